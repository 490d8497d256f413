"""Trade a token for a session cookie."""

from base64 import b64encode
from hashlib import sha256

from litestar import get, post
from litestar.params import RawBody
from markupsafe import Markup

from boilover.dashboard.headers import POLICY
from boilover.dashboard.pages.rendering import Page, go_to, page, static_files
from boilover.dashboard.pages.view import View
from boilover.dashboard.query import form_of
from boilover.dashboard.services import AnyRequest
from boilover.dashboard.sessions import COOKIE, SESSION_SECONDS, Keys, Visitor

_MAX_FORM_BYTES = 16_384
_MAX_NAME_CHARS = 60


@get("/login", sync_to_thread=False)
def login(request: AnyRequest) -> Page:
    view = View(request)
    return _form(view, view.query) if view.settings.token else go_to("/")


@post("/login", request_max_body_size=_MAX_FORM_BYTES, sync_to_thread=False)
def sign_in(request: AnyRequest, body: RawBody) -> Page:
    view, form = View(request), form_of(body)
    keys = Keys(view.settings)
    if (role := keys.role_of(form.get("token", "").strip().encode())) is None:
        return _form(view, form, refused=True)
    answer = go_to(form.get("next", "/"))
    answer.set_cookie(
        COOKIE,
        keys.open_session(Visitor(role, form.get("name", "").strip()[:_MAX_NAME_CHARS])),
        max_age=SESSION_SECONDS,
        httponly=True,
        secure=request.headers.get("origin", request.url.scheme).startswith("https"),
        samesite="lax",  # Strict would ask for the token again at every link from an alert.
    )
    return answer


@post("/logout", sync_to_thread=False)
def sign_out() -> Page:
    answer = go_to("/login")
    answer.delete_cookie(COOKIE)
    return answer


def _form(view: View, fields: dict[str, str], refused: bool = False) -> Page:
    # Static files need a token too, so this page carries its own styles.
    styles = static_files()["boilover.css"]
    answer = page(
        view, "login", 401 if refused else 200, styles=Markup(styles.decode()), fields=fields, refused=refused
    )
    allowed = f"'sha256-{b64encode(sha256(styles).digest()).decode()}'"
    answer.headers["content-security-policy"] = POLICY.format(styles=allowed, framers="'none'")
    return answer
