"""Any other bot: JMESPath expressions in the config say where its words are."""

import hashlib
import re
from contextlib import suppress
from fnmatch import translate
from typing import Any, Literal
from urllib.parse import parse_qsl

import jmespath
from jmespath.exceptions import JMESPathError
from jmespath.functions import Functions
from msgspec import Struct

from boilover.core.conversation import Origin
from boilover.core.errors import BoiloverError
from boilover.core.protocols.contract import Ask, Reply, ReplyReader, Request
from boilover.core.protocols.events import BufferedReader, Events, value_or_text
from boilover.core.protocols.messages import read_tags
from boilover.core.protocols.text import bot_lines, bot_text, clean, label

_MAX_FORM_FIELDS = 1000


class Mapping(Struct, frozen=True, forbid_unknown_fields=True):
    """One `[[mappings]]` table. docs/protocols/mappings.md describes each key."""

    path: str
    user: str
    reply: str
    name: str = "mapping"
    conversation: str = ""
    conversation_header: str = ""
    conversation_cookie: str = ""
    reply_conversation: str = ""
    join: Literal["auto", "pieces", "messages"] = "auto"
    error: str = ""
    handoff: str = ""
    bot: str = ""
    version: str = ""
    channel: str = ""
    customer: str = ""
    tags: str = ""


_LABELS = ("bot", "version", "channel", "customer")
_EXPRESSIONS = ("user", "conversation", *_LABELS, "tags", "reply", "reply_conversation", "error", "handoff")


class MappedProtocol:
    def __init__(self, mapping: Mapping) -> None:
        self.name = mapping.name
        self._mapping = mapping
        self._path = re.compile(translate(mapping.path.rstrip("/")))
        self._expressions = {key: _compile(mapping, key) for key in _EXPRESSIONS if getattr(mapping, key)}
        if not mapping.user or not mapping.reply or not mapping.path.startswith(("/", "*")):
            raise BoiloverError(
                f"The mapping for {mapping.path!r} needs a `path` that starts with / and both `user` and `reply`."
            )

    def read_request(self, request: Request) -> Ask | None:
        if request.method in ("OPTIONS", "HEAD") or not self._path.match(request.path.rstrip("/")):
            return None
        body = request_fields(request)
        said = [text for text in map(clean, _texts(self._find("user", body))) if text]
        if not said:
            return None
        bot, version, channel, customer = (label(self._find(key, body)) for key in _LABELS)
        origin = Origin(bot, version, channel, customer, read_tags(self._find("tags", body)))
        return Ask(tuple(said), conversation_id=self._conversation_id(request, body), origin=origin)

    def reply_reader(self, content_type: str) -> ReplyReader:
        return BufferedReader(lambda events: self._read_reply(events, content_type == "websocket"), content_type)

    def _read_reply(self, events: Events, framed: bool) -> Reply:
        found = [self._find("reply", value) for value in events.values]
        if not events.streamed and all(each is None for each in found):
            # The body was an array, and the expression may start from the array rather than from each item.
            found = [self._find("reply", events.values)]
        join = self._mapping.join
        pieces = join == "pieces" or (join == "auto" and events.streamed and not framed)
        texts = [text for each in found for text in _texts(each)]
        failed = events.error or bool(self._first("error", events))
        return Reply(
            bot_text("".join(texts)) if pieces else bot_lines(texts),
            tools=("handoff",) if self._first("handoff", events) else (),
            complete=not events.cut,
            failed=failed,
            conversation_id=label(self._first("reply_conversation", events)),
            understood=failed or events.cut or not events.values or any(each is not None for each in found),
        )

    def _conversation_id(self, request: Request, body: Any) -> str:
        mapping = self._mapping
        found = self._find("conversation", body)
        if found is None and mapping.conversation:
            found = self._find("conversation", _form(request.query))
        return label(
            label(found)
            or request.headers.get(mapping.conversation_header.lower())
            or _cookie_digest(request.headers.get("cookie", ""), mapping.conversation_cookie)
        )

    def _first(self, key: str, events: Events) -> Any:
        return next(filter(None, (self._find(key, value) for value in events.values)), None)

    def _find(self, key: str, value: Any) -> Any:
        if key not in self._expressions:
            return None
        try:
            return self._expressions[key].search(value)
        except (ValueError, TypeError, ArithmeticError, RecursionError):
            # A function in the expression met a value of another type: this message is not the one it describes.
            return None


def request_fields(request: Request) -> Any:
    """A request's JSON, its form, its plain text, or the query of one that has no body."""
    if not request.body:
        return _form(request.query)
    value = value_or_text(request.body)
    if type(value) is str and "x-www-form-urlencoded" in request.headers.get("content-type", ""):
        return _form(value)
    return value


def _form(encoded: str) -> dict[str, str]:
    try:
        return dict(parse_qsl(encoded, max_num_fields=_MAX_FORM_FIELDS))
    except ValueError:
        return {}


def _texts(found: Any) -> list[str]:
    return [item for item in (found if type(found) is list else [found]) if type(item) is str]


def _cookie_digest(header: str, name: str) -> str:
    """A session cookie is a credential, so only its digest may name a conversation."""
    cookies = dict(pair.strip().partition("=")[::2] for pair in header.split(";")) if name else {}
    value = cookies.get(name)
    return "cookie-" + hashlib.sha256(clean(value).encode()).hexdigest()[:24] if value else ""


def _compile(mapping: Mapping, key: str) -> jmespath.parser.ParsedResult:
    expression = getattr(mapping, key)
    with suppress(JMESPathError, RecursionError):
        compiled = jmespath.compile(expression)
        if _functions_exist(compiled.parsed):
            return compiled
    raise BoiloverError(
        f"The mapping for {mapping.path}: {key} = {expression!r} is not a JMESPath expression. "
        'Write a path such as "message.text"; see docs/protocols/mappings.md.'
    )


def _functions_exist(node: Any) -> bool:
    """JMESPath itself looks a function up only when it is called."""
    if type(node) is not dict:
        return True
    known = node["type"] != "function_expression" or node["value"] in Functions.FUNCTION_TABLE
    return known and all(map(_functions_exist, node["children"]))
