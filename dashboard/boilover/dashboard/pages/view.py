"""What a page is looking at, all of which is in its address."""

from contextlib import suppress
from functools import cached_property
from urllib.parse import unquote, urlencode
from zoneinfo import ZoneInfo

from boilover.core.clock import from_us, now_us
from boilover.core.errors import BoiloverError
from boilover.dashboard.access import visitor_of
from boilover.dashboard.pages.wording import FIGURES, day
from boilover.dashboard.query import UNLABELLED, query_of, read_scope, read_zone
from boilover.dashboard.services import AnyRequest, services_of
from boilover.store.insight.catalogue import Catalogue, read_catalogue
from boilover.store.insight.figures import Figure
from boilover.store.insight.scope import DAY_US, LABELS, Scope

RANGES = {
    "1h": "Last hour",
    "24h": "Last 24 hours",
    "7d": "Last 7 days",
    "30d": "Last 30 days",
    "90d": "Last 90 days",
    "all": "All time",
}
_FILTERS = ("range", "since", "until", *LABELS, "source", "tz")
_NARROWERS = ("only", "q", "ids")  # These stay on their own page.


class View:
    def __init__(self, request: AnyRequest) -> None:
        self.services = services_of(request)
        self.database = self.services.database
        self.settings = self.services.settings
        self.visitor = visitor_of(request)
        self.is_admin = self.visitor is not None and self.visitor.role == "admin"
        self.path: str = request.scope["path"]
        self.address = request.scope["raw_path"].decode("latin-1").partition("?")[0]
        if request.url.query:
            self.address += f"?{request.url.query}"
        self.query = query_of(request)
        self.cookies = {name: unquote(value) for name, value in request.cookies.items()}

    @cached_property
    def zone(self) -> ZoneInfo:
        """The address's, or else the browser's own."""
        if "tz" not in self.query:
            with suppress(BoiloverError):
                return read_zone(self.cookies.get("boilover_tz"))
        return read_zone(self.query.get("tz"))

    @cached_property
    def catalogue(self) -> Catalogue:
        return read_catalogue(self.database)

    @cached_property
    def range(self) -> str:
        """Empty when the address gives its own times. With none given, old data is shown rather than nothing."""
        if "since" in self.query or ("until" in self.query and "range" not in self.query):
            return ""
        return self.query.get("range") or ("30d" if self.catalogue.last_us > now_us() - 29 * DAY_US else "all")

    @cached_property
    def scope(self) -> Scope:
        return read_scope(self.query | {"range": self.range or "all"}, self.zone)

    def options(self, label: str) -> list[str]:
        """A label's values, if it has any to choose between."""
        stored = [value or UNLABELLED for value in getattr(self.catalogue, label)]
        chosen = [self.query[label]] if label in self.query else []
        return list(dict.fromkeys(stored + chosen)) if chosen or len(stored) > (label != "tag") else []

    def link(self, path: str, **changes: object) -> str:
        """Another page under the same filters. A change to None drops its parameter."""
        return _address(path, {name: self.query.get(name) for name in _FILTERS} | changes)

    def here(self, **changes: object) -> str:
        return _address(self.path, {**self.query, "cursor": None, **changes})

    def api(self, path: str, **changes: object) -> str:
        """An API route on what this page shows."""
        shown = {"range": self.range, "tz": self.zone.key, **{name: self.query.get(name) for name in _NARROWERS}}
        return self.link(f"/api/v1/{path}", **shown | changes)

    def conversations(self, figure: Figure, since_us: int = 0, until_us: int = 0, **changes: object) -> str:
        """The conversations behind a figure, in one period if that is given."""
        if until_us:
            times = [from_us(at).astimezone(self.zone).isoformat() for at in (since_us, until_us)]
            changes |= {"range": None, "since": times[0], "until": times[1]}
        return self.link("/conversations", only=FIGURES[figure].subset, **changes)

    def when(self, time_us: int) -> str:
        moment, today = (from_us(at).astimezone(self.zone) for at in (time_us, now_us()))
        return f"{day(moment)}{f' {moment.year}' * (moment.year != today.year)}, {moment:%H:%M}"

    def clock(self, time_us: int, pattern: str = "%H:%M:%S") -> str:
        return from_us(time_us).astimezone(self.zone).strftime(pattern)


def _address(path: str, query: dict[str, object]) -> str:
    given = urlencode({name: value for name, value in query.items() if value})
    return f"{path}?{given}" if given else path
