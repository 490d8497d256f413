"""ASGI's types as plain dictionaries, for code that passes messages on without looking into them."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


def request_target(scope: Scope, prefix: bytes) -> bytes:
    """The path and query as the caller spelled them."""
    path: bytes = prefix + scope["raw_path"]
    query: bytes = scope["query_string"]
    return path + b"?" + query if query else path
