"""Open conversations, the ones that most need a person first, and what a lead made of them."""

from typing import Literal

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.core.scores import LEVELS, Level
from boilover.store.database import Database, sql_file
from boilover.store.insight.scope import IDLE_US, Scope, scoped_rows
from boilover.store.rows import ConversationRow

Verdict = Literal["acknowledged", "false_alarm", "open"]
MAX_OPEN = 200
LIKELY = 0.5


class _Open(Struct, frozen=True):
    id: str
    bot: str
    version: str
    channel: str
    handoff: bool
    supported: bool
    started_us: int
    last_us: int
    turns: int
    level: Level
    anger: float
    risk: float
    reason: str
    open_in_all: int


class Course(Struct, frozen=True):
    """Positions count from 1, so that 0 is never."""

    conversation_id: str = ""
    angers: tuple[float, ...] = ()
    self_harm_at: int = 0
    wants_human_at: int = 0


class Triage(Struct, frozen=True):
    conversation_id: str
    verdict: Verdict
    level: Level
    turns: int
    time_us: int


class Waiting(Struct, frozen=True):
    row: _Open
    course: Course
    verdict: Verdict

    @property
    def is_troubled(self) -> bool:
        row, course = self.row, self.course
        return row.level == "escalated" or row.risk >= LIKELY or bool(course.self_harm_at or course.wants_human_at)

    @property
    def needs_person(self) -> bool:
        return self.is_troubled and self.verdict == "open" and not self.row.handoff


class VerdictCounts(Struct, frozen=True):
    acknowledged: int
    false_alarms: int


def open_conversations(database: Database, scope: Scope) -> list[Waiting]:
    """The `MAX_OPEN` most troubled live conversations that have not gone quiet."""
    rows = scoped_rows(database, "insight/open", _Open, scope, "open", "stale", most=MAX_OPEN, sure=LIKELY)
    if not rows:
        return []
    ids = [row.id for row in rows]
    since_us = min(row.started_us for row in rows)
    found = database.rows(sql_file("insight/courses"), Course, ids=ids, since_us=since_us, sure=LIKELY)
    courses = {course.conversation_id: course for course in found}
    triaged = load_triage(database, ids)
    waiting = [
        Waiting(row, course := courses.get(row.id, Course()), _standing(triaged.get(row.id), row, course))
        for row in rows
    ]
    return sorted(waiting, key=_urgency, reverse=True)


def load_triage(database: Database, ids: list[str]) -> dict[str, Triage]:
    return {each.conversation_id: each for each in database.rows(sql_file("insight/triage"), Triage, ids=ids)}


def record_verdict(database: Database, row: ConversationRow, verdict: Verdict) -> None:
    database.insert("triage", [Triage(row.id, verdict, row.level, row.turns, now_us())])


def verdict_counts(database: Database) -> VerdictCounts:
    return database.rows(sql_file("insight/verdicts"), VerdictCounts)[0]


def is_open(row: ConversationRow) -> bool:
    return row.source != "import" and row.last_us >= now_us() - IDLE_US


def _standing(triage: Triage | None, row: _Open, course: Course) -> Verdict:
    """A verdict stands until the conversation gets worse than the lead saw it."""
    if triage is None or LEVELS.index(row.level) > LEVELS.index(triage.level):
        return "open"
    return "open" if max(course.self_harm_at, course.wants_human_at) > triage.turns else triage.verdict


def _urgency(each: Waiting) -> tuple[bool, int, bool, float]:
    row, course = each.row, each.course
    escalated = row.level == "escalated"  # Anger is then a fact, and its risk no longer says much.
    return bool(course.self_harm_at), escalated, bool(course.wants_human_at), row.anger if escalated else row.risk
