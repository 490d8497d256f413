"""The protocols that a bot may speak. Requests are built here; replies are read by the gateway's own readers."""

import json
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from boilover.bench.chat.dialect import Call, Dialect, Post, bearer, given
from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.messages import Completion, Usage
from boilover.bench.chat.openai import OPENAI
from boilover.core.errors import BoiloverError
from boilover.core.protocols.anthropic import Anthropic
from boilover.core.protocols.contract import BotProtocol
from boilover.core.protocols.dialogflow import Dialogflow
from boilover.core.protocols.documents import dig, try_json
from boilover.core.protocols.gemini import Gemini
from boilover.core.protocols.mapping import MappedProtocol, Mapping
from boilover.core.protocols.ollama import Ollama
from boilover.core.protocols.openai_responses import OpenAIResponses
from boilover.core.protocols.rasa import Rasa

_TOKEN_COUNTS = (
    (("usage", "input_tokens"), ("usage", "output_tokens")),
    (("usageMetadata", "promptTokenCount"), ("usageMetadata", "candidatesTokenCount")),
    (("prompt_eval_count",), ("eval_count",)),
)


def _system(call: Call) -> str:
    return "\n\n".join(message.content for message in call.messages if message.role == "system")


def _turns(call: Call) -> list[dict[str, str]]:
    return [{"role": message.role, "content": message.content} for message in call.messages if message.role != "system"]


def _responses(call: Call) -> Post:
    choices = given(temperature=call.sampling.temperature, max_output_tokens=call.sampling.max_tokens)
    body = given(model=call.endpoint.model, instructions=_system(call), input=_turns(call), store=False, **choices)
    return Post(call.endpoint.url_ending("/responses"), body, bearer(call.endpoint))


def _anthropic(call: Call) -> Post:
    choices = given(temperature=call.sampling.temperature, max_tokens=call.sampling.max_tokens or 1024)
    body = given(model=call.endpoint.model or "default", system=_system(call), messages=_turns(call), **choices)
    headers = {"anthropic-version": "2023-06-01", **given(**{"x-api-key": call.endpoint.key})}
    return Post(call.endpoint.url_ending("/messages"), body, headers)


def _gemini(call: Call) -> Post:
    roles = {"user": "user", "assistant": "model"}
    body = given(
        systemInstruction={"parts": [{"text": _system(call)}]} if _system(call) else None,
        contents=[{"role": roles.get(t["role"], "user"), "parts": [{"text": t["content"]}]} for t in _turns(call)],
        generationConfig=given(
            temperature=call.sampling.temperature, maxOutputTokens=call.sampling.max_tokens, seed=call.seed
        ),
    )
    endpoint = call.endpoint
    whole = endpoint.public_url.endswith(":generateContent")
    url = endpoint.url if whole else endpoint.url_ending(f"/models/{endpoint.model or 'default'}:generateContent")
    return Post(url, body, given(**{"x-goog-api-key": endpoint.key}))


def _ollama(call: Call) -> Post:
    messages = [{"role": message.role, "content": message.content} for message in call.messages]
    options = given(temperature=call.sampling.temperature, num_predict=call.sampling.max_tokens, seed=call.seed)
    body = {"model": call.endpoint.model or "default", "messages": messages, "stream": False, "options": options}
    return Post(call.endpoint.url_ending("/api/chat"), body, bearer(call.endpoint))


def _rasa(call: Call) -> Post:
    body = {"sender": call.conversation_id, "message": call.messages[-1].content}
    return Post(call.endpoint.url_ending("/webhooks/rest/webhook"), body, bearer(call.endpoint))


def _dialogflow(call: Call) -> Post:
    body = {"queryInput": {"text": {"text": call.messages[-1].content}, "languageCode": "en"}}
    # Dialogflow takes a session id of at most 36 characters.
    url = call.endpoint.url_ending(f"/sessions/{call.conversation_id[:36]}:detectIntent")
    return Post(url, body, bearer(call.endpoint))


def _any_json(call: Call) -> Post:
    values = {"$message": call.messages[-1].content, "$conversation": call.conversation_id}

    def filled(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: filled(value) for key, value in part.items()}
        if isinstance(part, list):
            return [filled(value) for value in part]
        return values.get(part, part) if isinstance(part, str) else part

    parts = urlsplit(call.endpoint.url)
    url = urlunsplit(parts._replace(path=parts.path.replace("$conversation", call.conversation_id)))
    return Post(url, filled(json.loads(call.endpoint.body_template)), bearer(call.endpoint))


def _reader(protocol: BotProtocol) -> Callable[[str, bytes], Completion]:
    def read(content_type: str, body: bytes) -> Completion:
        reader = protocol.reply_reader(content_type)
        reader.feed(body)
        reply = reader.finish()
        if reply.failed or not reply.complete or not reply.understood:
            return Completion(failure=f"the reply is an error, or is not a whole {protocol.name} reply")
        return Completion(reply.text, usage=_usage(try_json(body)))

    return read


def _usage(document: Any) -> Usage:
    for input_path, output_path in _TOKEN_COUNTS:
        counts = dig(document, *input_path), dig(document, *output_path)
        if all(type(count) is int for count in counts):
            return Usage(1, *counts)
    return Usage(1)


DIALECTS = {
    "openai": OPENAI,
    "openai-responses": Dialect(_responses, _reader(OpenAIResponses())),
    "anthropic": Dialect(_anthropic, _reader(Anthropic())),
    "gemini": Dialect(_gemini, _reader(Gemini())),
    "ollama": Dialect(_ollama, _reader(Ollama())),
    "rasa": Dialect(_rasa, _reader(Rasa()), takes_history=False),
    "dialogflow": Dialect(_dialogflow, _reader(Dialogflow()), takes_history=False),
}


def dialect_of(endpoint: Endpoint) -> Dialect:
    if endpoint.protocol in DIALECTS:
        return DIALECTS[endpoint.protocol]
    if endpoint.protocol != "json":
        raise BoiloverError(f"There is no protocol {endpoint.protocol!r}. Choose one of: {', '.join(DIALECTS)}, json.")
    if '"$message"' not in endpoint.body_template or not endpoint.reply_path or not _is_json(endpoint.body_template):
        raise BoiloverError(
            'The json protocol needs --bot-body, JSON such as {"text": "$message", "session": "$conversation"}, '
            "and --bot-reply, a JMESPath to the answer."
        )
    mapping = Mapping(path="/--bot-reply", user="@", reply=endpoint.reply_path, name="json")
    return Dialect(_any_json, _reader(MappedProtocol(mapping)), takes_history=False)


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True
