"""Tokens, and the signed cookie that a login trades one for. Nothing is stored, so any replica can check it."""

import hmac
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Literal

import msgspec
from msgspec import Struct

from boilover.core.settings import Settings

COOKIE = "boilover_session"
SESSION_SECONDS = 12 * 3600

Role = Literal["admin", "viewer"]


class Visitor(Struct, frozen=True):
    role: Role
    name: str = ""  # As typed at the login. It tells colleagues apart and proves nothing.


class _Session(Struct):
    visitor: Visitor
    expires: int


class Keys:
    def __init__(self, settings: Settings) -> None:
        tokens: dict[Role, str] = {"admin": settings.token, "viewer": settings.viewer_token}
        self._tokens = {role: token.encode() for role, token in tokens.items() if token}

    def role_of(self, token: bytes) -> Role | None:
        return next((role for role, known in self._tokens.items() if hmac.compare_digest(known, token)), None)

    def open_session(self, visitor: Visitor) -> str:
        claim = urlsafe_b64encode(msgspec.json.encode(_Session(visitor, int(time.time()) + SESSION_SECONDS)))
        return f"{claim.decode().rstrip('=')}.{self._sign(claim.rstrip(b'='), visitor.role)}"

    def visitor_of(self, cookie: str) -> Visitor | None:
        claim, _, signature = cookie.encode().partition(b".")
        for role in self._tokens:
            if hmac.compare_digest(signature, self._sign(claim, role).encode()):
                session = msgspec.json.decode(urlsafe_b64decode(claim + b"=="), type=_Session)
                return session.visitor if session.expires > time.time() else None
        return None

    def _sign(self, claim: bytes, role: Role) -> str:
        # The admin's token is in both keys, so a viewer can sign nothing, and a new token ends its sessions.
        key = b"session\n" + self._tokens["admin"] + b"\n" + self._tokens[role]
        return hmac.new(key, claim, "sha256").hexdigest()
