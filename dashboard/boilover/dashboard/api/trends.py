"""Figures over time, and causes."""

from datetime import datetime
from typing import get_args

from litestar import get
from msgspec import Struct

from boilover.core.clock import from_us
from boilover.dashboard.api.selection import operation, selected_scope
from boilover.dashboard.causes.ranking import Causes, find_causes
from boilover.dashboard.history import read_history
from boilover.dashboard.periods import Every
from boilover.dashboard.query import query_of, read_choice, read_zone
from boilover.dashboard.services import AnyRequest, services_of
from boilover.store.insight.catalogue import read_catalogue
from boilover.store.insight.estimates import Estimate
from boilover.store.insight.figures import Figure
from boilover.store.insight.scope import LABELS

_GROUPING = operation(
    every=f"One of {', '.join(get_args(Every))}. The default gives at most 64 periods.",
    by=f"One of {', '.join(LABELS)}.",
)


class Period(Struct):
    start: datetime
    label: str
    conversations: int
    turns: int
    figures: dict[Figure, Estimate]


class Trends(Struct):
    items: list[Period]


@get("/trends", summary="Figures for each period and label", operation_class=_GROUPING, sync_to_thread=True)
def trends(request: AnyRequest) -> Trends:
    query, database = query_of(request), services_of(request).database
    zone, scope = read_zone(query.get("tz")), selected_scope(request)
    every, by = read_choice(query, "every", get_args(Every), None), read_choice(query, "by", (*LABELS,), None)
    history = read_history(database, scope, read_catalogue(database), zone, every=every, by=by, outcomes=True)
    return Trends(
        [
            Period(from_us(cell.start_us).astimezone(zone), cell.label, *cell.tally[:2], cell.tally.figures())
            for cell in history.cells
        ]
    )


@get("/causes", summary="What comes before escalations", operation_class=operation(), sync_to_thread=True)
def causes(request: AnyRequest) -> Causes:
    services = services_of(request)
    return find_causes(services.database, selected_scope(request), services.topic_vector)
