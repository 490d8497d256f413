"""Outcomes in, erasures, and the logs of alerts and of audited deeds."""

from datetime import datetime

from litestar import get, post
from litestar.params import JSONBody
from msgspec import Struct

from boilover.core.clock import from_us
from boilover.core.errors import BoiloverError
from boilover.core.exchanges import storable_id
from boilover.dashboard.api.selection import operation
from boilover.dashboard.privacy import Erasure, erase
from boilover.dashboard.query import query_of, read_count
from boilover.dashboard.services import AnyRequest, services_of
from boilover.store.alerts.log import State, newest_alerts
from boilover.store.audit import audit_entries
from boilover.store.outcomes import Outcome, record_outcomes
from boilover.store.tombstones import buried

_MAX_OUTCOMES = 10_000
_PAGING = operation(filtered=False, limit="Entries on a page: 100 by default.", cursor="The `next` of the page before.")


class Erased(Struct):
    erased: int


class AlertEntry(Struct):
    id: str
    time: datetime
    rule: str
    title: str
    reason: str
    conversation: str | None
    state: State
    attempts: int
    result: str


class AuditItem(Struct):
    time: datetime
    actor: str
    address: str
    action: str
    detail: str


class AlertList(Struct):
    items: list[AlertEntry]
    next: str | None


class AuditList(Struct):
    items: list[AuditItem]
    next: str | None


@post("/outcomes", summary="Report outcomes and ratings", status_code=204, sync_to_thread=True)
def outcomes(request: AnyRequest, data: JSONBody[Outcome | list[Outcome]]) -> None:
    """One outcome or a list. It may come before its conversation is scored."""
    database = services_of(request).database
    given = [Outcome(storable_id(each.conversation), each.resolved, each.rating) for each in _listed(data)]
    erased = buried(database, (("conversation", outcome.conversation) for outcome in given))
    record_outcomes(database, (outcome for outcome in given if ("conversation", outcome.conversation) not in erased))


def _listed(data: Outcome | list[Outcome]) -> list[Outcome]:
    listed = data if isinstance(data, list) else [data]
    if len(listed) > _MAX_OUTCOMES:
        raise BoiloverError(f"Send at most {_MAX_OUTCOMES:,} outcomes at a time.")
    if any(outcome.resolved is None and outcome.rating is None for outcome in listed):
        raise BoiloverError("An outcome needs `resolved`, `rating` or both.")
    return listed


@post("/erasures", summary="Erase a customer or a conversation", status_code=200, sync_to_thread=True)
def erasures(request: AnyRequest, data: JSONBody[Erasure]) -> Erased:
    return Erased(erase(request, data))


@get("/alerts", summary="Alerts and their delivery, newest first", operation_class=_PAGING, sync_to_thread=True)
def alerts(request: AnyRequest) -> AlertList:
    limit, skip = _paging(request)
    found = newest_alerts(services_of(request).database, limit + 1, skip)
    items = [
        AlertEntry(
            a.id,
            from_us(a.time_us),
            a.rule,
            a.title,
            a.reason,
            a.conversation_id or None,
            a.state,
            a.attempts,
            a.result,
        )
        for a in found[:limit]
    ]
    return AlertList(items, str(skip + limit) if found[limit:] else None)


@get("/audit", summary="Exports and erasures, newest first", operation_class=_PAGING, sync_to_thread=True)
def audit_log(request: AnyRequest) -> AuditList:
    limit, skip = _paging(request)
    found = audit_entries(services_of(request).database, limit + 1, skip)
    items = [AuditItem(from_us(e.time_us), e.actor, e.address, e.action, e.detail) for e in found[:limit]]
    return AuditList(items, str(skip + limit) if found[limit:] else None)


def _paging(request: AnyRequest) -> tuple[int, int]:
    query = query_of(request)
    return read_count(query, "limit", 100, 1, 1000), read_count(query, "cursor", 0, 0, 10**9)
