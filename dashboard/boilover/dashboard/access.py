"""Who may ask for what. It wraps every route, so a new one is closed unless it is listed here."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from litestar import Request
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.types import ASGIApp, Receive, Scope, Send

from boilover.core.settings import Settings
from boilover.dashboard.services import AnyRequest
from boilover.dashboard.sessions import COOKIE, Keys, Visitor

HEALTH_CHECKS = ("/healthz", "/readyz")
_SESSION_ROUTES = ("/login", "/logout")
_READS = ("GET", "HEAD", "OPTIONS")


class Access:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._keys = Keys(settings)
        self._public = urlsplit(settings.public_url)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] not in HEALTH_CHECKS:
            scope["user"] = self._admit(Request(scope))
        await self._app(scope, receive, send)

    def _admit(self, request: AnyRequest) -> Visitor | None:
        writes, path = request.method not in _READS, request.scope["path"]
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if self._settings.token and scheme.lower() == "bearer":
            role = self._keys.role_of(token.strip().encode("latin-1", "replace"))
            visitor = Visitor(role) if role else None
        else:
            # A browser sends a cookie, or nothing, on any site's behalf. It adds a token only for its owner.
            if writes and self._is_cross_site(request):
                raise PermissionDeniedException("Another site can't change anything here. Use the dashboard's pages.")
            visitor = self._by_cookie(request)
        if path == "/login":
            return visitor
        if visitor is None:
            raise NotAuthorizedException(
                "Send a token as `Authorization: Bearer TOKEN`, or sign in.", headers={"WWW-Authenticate": "Bearer"}
            )
        if writes and visitor.role != "admin" and path not in _SESSION_ROUTES:
            raise PermissionDeniedException("The viewer's token can't change, export or erase. Use the admin's.")
        return visitor

    def _by_cookie(self, request: AnyRequest) -> Visitor | None:
        if self._settings.token:
            return self._keys.visitor_of(request.cookies.get(COOKIE, ""))
        # A hostile page can point its own name at 127.0.0.1, but it can't send another name as the Host.
        host = re.sub(r":\d+$", "", request.headers.get("host", "localhost")).strip("[]").lower()
        if not _is_loopback(host) and host != self._public.hostname:
            raise PermissionDeniedException("With no token, only localhost is served. Set BOILOVER_TOKEN.")
        return Visitor("admin")

    def _is_cross_site(self, request: AnyRequest) -> bool:
        if site := request.headers.get("sec-fetch-site"):
            return site not in ("same-origin", "none")
        origin = request.headers.get("origin")  # Browsers send only this over plain HTTP; other clients, neither.
        ours = {request.headers.get("host"), self._public.netloc} - {""}
        return origin is not None and origin.partition("://")[2] not in ours


def visitor_of(request: AnyRequest) -> Visitor | None:
    visitor: Visitor | None = request.scope.get("user")
    return visitor


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
