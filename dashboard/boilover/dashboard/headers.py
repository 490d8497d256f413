"""The headers that keep a customer's words from becoming a script, a frame's content or a cached copy."""

from litestar.types import Message, Scope

POLICY = (
    "default-src 'none'; script-src 'self'; style-src {styles}; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors {framers}"
)
LOOPBACK = "http://127.0.0.1:* http://localhost:*"
_DEFAULTS = {
    b"content-security-policy": POLICY.format(styles="'self'", framers="'none'").encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


async def add_headers(message: Message, scope: Scope) -> None:
    if message["type"] == "http.response.start":
        own = list(message.get("headers", ()))
        given = {name.lower() for name, _ in own}
        message["headers"] = own + [header for header in _DEFAULTS.items() if header[0] not in given]
