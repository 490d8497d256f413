"""The filters that the API's routes share, and their description in the schema."""

from dataclasses import dataclass

from litestar.openapi.spec import OpenAPIType, Operation, Parameter, Schema

from boilover.dashboard.query import query_of, read_scope, read_zone
from boilover.dashboard.services import AnyRequest
from boilover.store.insight.scope import LABELS, Scope

_FILTERS: dict[str, str] = {
    "since": "Conversations that began at this ISO day or time, or later.",
    "until": "Conversations that began before this ISO time, or by the end of this day.",
    "range": "In place of `since`: a span such as 24h or 7d. The default is all time.",
    "tz": "The IANA time zone of days and of times with no offset. The default is UTC.",
    **dict.fromkeys(map(str, LABELS), "An exact value, or `(none)` for conversations without one."),
    "source": "live, import or bench. The default is all but bench.",
    "only": "The conversations behind one figure, such as escalated, recovered, handoff or repair.",
    "q": "Words that one turn holds, together and in this order.",
}


def operation(filtered: bool = True, **more: str) -> type[Operation]:
    """Describes query parameters that a route reads for itself, so that pages and the API share one reader."""

    @dataclass
    class Described(Operation):
        def __post_init__(self) -> None:
            self.parameters = list(self.parameters or ()) + [
                Parameter(name, "query", Schema(type=OpenAPIType.STRING), description)
                for name, description in ((_FILTERS if filtered else {}) | more).items()
            ]

    return Described


def selected_scope(request: AnyRequest) -> Scope:
    query = query_of(request)
    return read_scope(query, read_zone(query.get("tz")))
