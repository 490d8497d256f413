"""Which conversations a figure, a list or an export is about."""

from typing import Any, Literal, TypeVar, get_args

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.core.conversation import Source
from boilover.store.conversations import END_OF_TIME
from boilover.store.database import Database
from boilover.store.insight.search import has_word_index, is_one_token, search_parameters
from boilover.store.statements import statement

MINUTE_US = 60 * 10**6
HOUR_US = 60 * MINUTE_US
DAY_US = 24 * HOUR_US
IDLE_US = 30 * MINUTE_US  # A conversation this quiet has ended.
RETURN_WINDOW_US = 3 * DAY_US  # A customer who is back within this was not helped at first contact.

Label = Literal["bot", "version", "channel", "language", "tag"]
LABELS: tuple[Label, ...] = get_args(Label)
Subset = Literal[
    "counted", "escalated", "recovered", "handoff", "charged", "resolved", "unresolved", "rated", "unsupported",
    "support", "defense", "repair", "rapport",
]  # fmt: skip
NEED_OUTCOMES = ("charged", "resolved", "unresolved", "rated")

T = TypeVar("T")


class Scope(Struct, frozen=True, kw_only=True):
    """Conversations that began from `since_us` and before `until_us`. None matches all; "" matches the unlabelled."""

    since_us: int = 0
    until_us: int = END_OF_TIME
    bot: str | None = None
    version: str | None = None
    channel: str | None = None
    language: str | None = None
    tag: str | None = None
    customer: str | None = None  # The keyed hash.
    source: Source | None = None  # None leaves out the bench's traffic.
    only: Subset | None = None
    words: str | None = None  # That one turn holds, together and in this order.
    ids: tuple[str, ...] | None = None


def scoped_rows(
    database: Database, name: str, shape: type[T], scope: Scope, /, *switches: str, **parameters: Any
) -> list[T]:
    """Run sql/NAME.sql, which reads from the conversations that insight/scope.sql selects."""
    sql, scoped = scoped_statement(name, scope, *switches, *["word_index"] * has_word_index(database))
    return database.rows(sql, shape, **scoped | parameters)


def scoped_statement(name: str, scope: Scope, *switches: str) -> tuple[str, dict[str, Any]]:
    given = {field: value for field in scope.__struct_fields__ if (value := getattr(scope, field)) is not None}
    on = [*switches, *(f"has_{field}" for field in given), f"only_{scope.only}"]
    if scope.only in NEED_OUTCOMES:
        on.append("outcomes")
    if scope.ids is not None:
        given["ids"] = list(scope.ids)
    if scope.words is not None:
        given |= (search := search_parameters(scope.words))
        on += ["one_token"] * is_one_token(scope.words)
        on += ["indexed"] * bool(search["tokens"])
    times = {"ended_us": now_us() - IDLE_US, "return_us": RETURN_WINDOW_US}
    return statement(name, *on), given | times
