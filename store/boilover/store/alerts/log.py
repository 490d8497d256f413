"""The alerts table: an outbox that several scorers share, and afterwards the delivery log."""

from collections.abc import Collection, Sequence
from hashlib import blake2b
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from boilover.store.alerts.rules import Rule
from boilover.store.database import Database, sql_file

State = Literal["pending", "delivered", "failed", "logged"]
_TIME_BITS = 55


class Finding(Struct, frozen=True, kw_only=True):
    """A rule's condition held. `subject` is what it cools down for; `occasion` tells its findings apart."""

    subject: str
    occasion: str
    time_us: int
    title: str
    reason: str
    path: str  # The page to look at.
    conversation_id: str = ""
    facts: dict[str, str] = {}


class Alert(Struct, frozen=True, kw_only=True):
    id: str
    revision: int = 0  # Raising it again therefore never undoes a delivery.
    rule: str
    kind: str
    subject: str
    conversation_id: str
    time_us: int
    title: str
    reason: str
    path: str
    facts: dict[str, str]
    state: State
    attempts: int = 0
    due_us: int = 0
    result: str = ""


class _Raised(Struct):
    subject: str
    times: list[int]


def alert_of(rule: Rule, finding: Finding) -> Alert:
    """Its id depends only on the rule and the finding, so every scorer and every retry gives the same one."""
    digest = blake2b(f"{rule.name}\n{finding.subject}\n{finding.occasion}".encode(), digest_size=16).hexdigest()
    copied = {name: getattr(finding, name) for name in finding.__struct_fields__ if name != "occasion"}
    state: State = "pending" if rule.is_sent else "logged"
    return Alert(id=f"alert_{digest}", rule=rule.name, kind=rule.when, state=state, **copied)


def is_cool(time_us: int, raised_us: Sequence[int], rule: Rule) -> bool:
    return all(abs(time_us - other) >= rule.cooldown_us for other in raised_us)


def raise_alerts(database: Database, rule: Rule, findings: Sequence[Finding]) -> bool:
    """Store those findings that the cool-down lets through. True if there was one."""
    if not findings:
        return False
    subjects = list({finding.subject for finding in findings})
    since_us = min(finding.time_us for finding in findings) - rule.cooldown_us
    earlier = database.rows(sql_file("alerts/raised"), _Raised, rule=rule.name, subjects=subjects, since_us=since_us)
    raised = {each.subject: each.times for each in earlier}
    alerts = []
    for finding in findings:
        if is_cool(finding.time_us, times := raised.setdefault(finding.subject, []), rule):
            times.append(finding.time_us)
            alerts.append(alert_of(rule, finding))
    database.insert("alerts", alerts)
    return bool(alerts)


def claim_due(database: Database, rule: Rule, now_us: int, until_us: int, most: int) -> list[Alert]:
    """Ask to send the oldest due alerts, which are due again at `until_us` if nothing more is heard of them."""
    due = database.rows(sql_file("alerts/due"), Alert, rule=rule.name, now_us=now_us, most=most)
    claims = [
        # Of two claims to one attempt the earlier has the higher revision, so a late one can't take it over.
        replace(alert, attempts=alert.attempts + 1, due_us=until_us, revision=_revision(alert.attempts + 1, now_us))
        for alert in due
    ]
    database.insert("alerts", claims)
    return claims


def granted(database: Database, claims: Sequence[Alert]) -> list[Alert]:
    standing = {alert.id: alert.revision for alert in _by_id(database, [claim.id for claim in claims])}
    return [claim for claim in claims if standing.get(claim.id) == claim.revision]


def record_attempt(database: Database, claim: Alert, state: State, result: str, due_us: int = 0) -> None:
    if _by_id(database, [claim.id]):  # Unless its conversation was erased meanwhile.
        revision = claim.revision | 1 << _TIME_BITS
        database.insert("alerts", [replace(claim, revision=revision, state=state, result=result, due_us=due_us)])


def newest_alerts(database: Database, most: int, skip: int = 0) -> list[Alert]:
    return database.rows(sql_file("alerts/newest"), Alert, most=most, skip=skip)


def _by_id(database: Database, ids: Collection[str]) -> list[Alert]:
    return database.rows(sql_file("alerts/by_id"), Alert, ids=list(ids))


def _revision(attempt: int, now_us: int) -> int:
    return min(attempt, 255) << _TIME_BITS + 1 | (1 << _TIME_BITS) - 1 - now_us
