"""Templates and static files."""

from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from litestar import MediaType, Response, get
from litestar.exceptions import NotFoundException

from boilover.core.scores import DIMENSIONS
from boilover.dashboard.charts.geometry import sparkline
from boilover.dashboard.pages import wording
from boilover.dashboard.pages.view import RANGES, View
from boilover.dashboard.query import UNLABELLED
from boilover.dashboard.services import AnyRequest
from boilover.store.insight.paths import conversation_path
from boilover.store.insight.scope import LABELS

Page = Response[str]

_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_STYLES = ("tokens", "layout", "parts", "charts", "pages")
_TITLES = {403: "That isn't allowed", 404: "Nothing is here", 503: "The database is away", 500: "Something broke"}


@cache
def static_files() -> dict[str, bytes]:
    stored = {file.name: file.read_bytes() for file in files("boilover.dashboard").joinpath("static").iterdir()}
    return stored | {"boilover.css": b"\n".join(stored[f"{name}.css"] for name in _STYLES)}


@cache
def static_link(name: str) -> str:
    return f"/static/{name}?v={blake2b(static_files()[name], digest_size=4).hexdigest()}"


@get("/static/{name:str}", sync_to_thread=False)
def static(request: AnyRequest) -> Response[bytes]:
    if (name := request.path_params["name"]) not in static_files():
        raise NotFoundException
    headers = {"cache-control": "private, max-age=31536000, immutable"}
    return Response(static_files()[name], media_type=_TYPES[name.rpartition(".")[2]], headers=headers)


_TEMPLATES = Environment(
    loader=PackageLoader("boilover.dashboard"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals |= {
    "say": wording,
    "static": static_link,
    "path_of": conversation_path,
    "sparkline": sparkline,
    "paired": lambda values: [(value, value) for value in values],
    "DIMENSIONS": DIMENSIONS,
    "LABELS": LABELS,
    "RANGES": RANGES,
    "UNLABELLED": UNLABELLED,
}
_TEMPLATES.filters |= {"thousands": "{:,.0f}".format, "percent": "{:.0%}".format}


@cache
def compile_templates() -> None:
    for name in _TEMPLATES.list_templates():
        _TEMPLATES.get_template(name)


def page(view: View, template: str, status: int = 200, **shown: Any) -> Page:
    text = _TEMPLATES.get_template(f"{template}.html").render(view=view, **shown)
    return Response(text, status_code=status, media_type=MediaType.HTML)


def go_to(address: str) -> Page:
    """Only to one of our own pages, whatever a form or a link asked for."""
    is_ours = (
        address.startswith("/") and address[1:2] not in ("/", "\\") and address.isprintable() and address.isascii()
    )
    return Response("", status_code=303, media_type=MediaType.HTML, headers={"location": address if is_ours else "/"})


def error_page(request: AnyRequest, status: int, detail: str, headers: dict[str, str]) -> Page:
    view = View(request)
    if status == 401:
        return go_to("/login" + (f"?{urlencode({'next': view.address})}" if request.method == "GET" else ""))
    answer = page(view, "error", status, title=_TITLES.get(status, "That didn't work"), detail=detail, code=status)
    answer.headers |= headers
    return answer
