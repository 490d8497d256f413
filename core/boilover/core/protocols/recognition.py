"""Finds the protocol that a request speaks."""

from collections.abc import Sequence

from boilover.core.protocols.anthropic import Anthropic
from boilover.core.protocols.any_chat import AnyChat
from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, BotProtocol, Request
from boilover.core.protocols.dialogflow import Dialogflow
from boilover.core.protocols.documents import try_json
from boilover.core.protocols.gemini import Gemini
from boilover.core.protocols.mapping import MappedProtocol, Mapping
from boilover.core.protocols.ollama import Ollama
from boilover.core.protocols.openai_chat import OpenAIChat
from boilover.core.protocols.openai_responses import OpenAIResponses
from boilover.core.protocols.rasa import Rasa

# In the order in which shapes are tried: the most telling first.
BUILT_IN: tuple[JsonProtocol, ...] = (
    OpenAIChat(),
    OpenAIResponses(),
    Anthropic(),
    Gemini(),
    Ollama(),
    Rasa(),
    Dialogflow(),
    AnyChat(),
)

# These take a chat's body, but no customer is waiting for their answer.
_NOT_CHATS = (
    *("/count_tokens", ":countTokens", "/input_tokens", "/tokenize", "/token_counter", "/apply-template"),
    *(":computeTokens", "/cachedContents", "/compact", "/embeddings", "/moderations", ":matchIntent"),
)


class Protocols:
    """The configured mappings, then the built-in protocols by path, then by shape."""

    def __init__(self, mappings: Sequence[Mapping] = ()) -> None:
        self._mapped = [MappedProtocol(mapping) for mapping in mappings]

    def recognise(self, request: Request) -> tuple[BotProtocol, Ask] | None:
        for mapped in self._mapped:
            if ask := mapped.read_request(request):
                return mapped, ask
        path = request.path.rstrip("/").replace("%3A", ":")
        if request.method not in ("POST", "WEBSOCKET") or path.endswith(_NOT_CHATS):
            return None
        body = try_json(request.body)
        if type(body) is not dict:
            return None
        for protocol in BUILT_IN:
            if path.endswith(protocol.path_endings) and (ask := protocol.read_ask(request, body)):
                return protocol, ask
        for protocol in BUILT_IN:
            if protocol.has_shape(body) and (ask := protocol.read_ask(request, body)):
                return protocol, ask
        return None
