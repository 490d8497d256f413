"""How often a rule would have fired in the last week. Imports count, so a log can be tried before going live."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from boilover.store.alerts.log import is_cool
from boilover.store.alerts.rates import TICK_US, rate_findings
from boilover.store.alerts.rules import SIGNALS, Rule
from boilover.store.database import Database
from boilover.store.insight.scope import DAY_US, scoped_rows

DAYS = 7
_EXAMPLES = 5


class Preview(Struct, frozen=True):
    alerts: int
    by_day: list[int]  # For each 24 hours, oldest first.
    conversations: list[str]  # The newest that it would have named.


class _Trigger(Struct):
    subject: str
    time_us: int


def preview(database: Database, rule: Rule, now_us: int) -> Preview:
    since_us = now_us - DAYS * DAY_US
    raised: dict[str, list[int]] = defaultdict(list)
    by_day = [0] * DAYS
    for trigger in _triggers(database, rule, since_us, now_us):
        if is_cool(trigger.time_us, raised[trigger.subject][-1:], rule):
            raised[trigger.subject].append(trigger.time_us)
            by_day[min(DAYS - 1, (trigger.time_us - since_us) // DAY_US)] += 1
    newest = [] if rule.watches_rate else list(raised)[: -_EXAMPLES - 1 : -1]
    return Preview(sum(by_day), by_day, newest)


def _triggers(database: Database, rule: Rule, since_us: int, now_us: int) -> Iterator[_Trigger]:
    if rule.watches_rate:
        ticks = range(since_us - since_us % TICK_US + TICK_US, now_us + 1, TICK_US)
        yield from (_Trigger(found.subject, found.time_us) for found in rate_findings(database, rule, ticks, None))
        return
    yield from scoped_rows(
        database,
        "alerts/triggers",
        _Trigger,
        rule.scope(0, now_us),
        "open",
        "stale",
        "by_signal" if rule.when in SIGNALS else f"by_{rule.when}",
        ended_us=since_us,
        signal=SIGNALS.get(rule.when, ""),
        threshold=rule.limit,
        phrases=[phrase.lower() for phrase in rule.phrases],
        speaker=rule.speaker,
    )
