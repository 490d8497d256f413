"""Rules that watch the escalation rate. The scorer and the preview run the same test at the same ticks."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import log
from typing import NamedTuple
from urllib.parse import urlencode

from msgspec import Struct
from msgspec.structs import replace

from boilover.core.clock import from_us
from boilover.core.conversation import Source
from boilover.store.alerts.log import Finding
from boilover.store.alerts.rules import Rule
from boilover.store.database import Database, sql_file
from boilover.store.insight.scope import MINUTE_US, scoped_rows

TICK_US = 5 * MINUTE_US
_FALSE_ALARM_CHANCE = 0.01
_USUAL_GAP = 0.1  # The size of change that the test is quickest to find.

_Version = tuple[str, str]  # A bot and its version.


class Count(NamedTuple):
    escalated: int
    of: int

    @property
    def rate(self) -> float:
        return self.escalated / self.of

    def __str__(self) -> str:
        return f"{self.rate:.0%} ({self.escalated:,} of {self.of:,})"


class _Tick(Struct):
    bot: str
    version: str
    start_us: int
    escalated_count: int
    counted: int


class _Release(Struct):
    bot: str
    version: str


class _Series:
    def __init__(self, ticks: Sequence[_Tick]) -> None:
        self._starts = [tick.start_us for tick in ticks]
        self._escalated = [0, *accumulate(tick.escalated_count for tick in ticks)]
        self._counted = [0, *accumulate(tick.counted for tick in ticks)]

    def between(self, since_us: int, until_us: int) -> Count:
        first, end = bisect_left(self._starts, since_us), bisect_left(self._starts, until_us)
        return Count(self._escalated[end] - self._escalated[first], self._counted[end] - self._counted[first])


def is_worse(new: Count, old: Count) -> bool:
    """A mixture sequential probability ratio test: unlike a p-value, it may be looked at every five minutes."""
    pooled = (new.escalated + old.escalated) / (new.of + old.of)
    variance, prior = pooled * (1 - pooled) * (1 / new.of + 1 / old.of), _USUAL_GAP**2
    if (gap := new.rate - old.rate) <= 0:
        return False
    evidence = log(variance / (variance + prior)) / 2 + prior * gap**2 / (2 * variance * (variance + prior))
    return evidence >= -log(_FALSE_ALARM_CHANCE)


def rate_findings(database: Database, rule: Rule, ticks: range, source: Source | None) -> Iterator[Finding]:
    """What the rule finds at each tick, among the conversations that began in the window before it."""
    scope = replace(rule.scope(ticks[0] - rule.window_us, ticks[-1]), source=source)
    rows = scoped_rows(database, "alerts/ticks", _Tick, scope, tick_us=TICK_US)
    if rule.when == "rate":
        yield from _high_rates(rule, _Series(rows), ticks)
    elif rows:
        by_version: dict[_Version, list[_Tick]] = defaultdict(list)
        for row in rows:
            by_version[row.bot, row.version].append(row)
        by_bot: dict[str, dict[str, _Series]] = defaultdict(dict)
        for release in database.rows(sql_file("alerts/releases"), _Release):
            if own := by_version.get((release.bot, release.version)):
                by_bot[release.bot][release.version] = _Series(own)
        for bot, versions in by_bot.items():
            yield from _worse_versions(rule, bot, versions, ticks)


def _high_rates(rule: Rule, series: _Series, ticks: range) -> Iterator[Finding]:
    for tick in ticks:
        count = series.between(tick - rule.window_us, tick)
        if count.of >= rule.min_conversations and count.rate > rule.limit:
            minutes = rule.window_us // MINUTE_US
            yield Finding(
                subject="",
                occasion=str(tick),
                time_us=tick,
                title="The escalation rate is high",
                reason=f"{count} of the conversations in the last {minutes} minutes escalated; "
                f"the limit is {rule.limit:.0%}.",
                path=_page("/conversations", rule, tick, only="escalated"),
                facts={"rate": f"{count.rate:.4f}", "conversations": str(count.of)},
            )


def _worse_versions(rule: Rule, bot: str, versions: dict[str, _Series], ticks: range) -> Iterator[Finding]:
    """`versions` are in the order of their first conversations."""
    for tick in ticks:
        counts = ((name, series.between(tick - rule.window_us, tick)) for name, series in versions.items())
        busy = [(name, count) for name, count in counts if count.of >= rule.min_conversations]
        if len(busy) < 2:
            continue
        (old_name, old), (new_name, new) = busy[-2:]
        if new.rate - old.rate >= rule.limit and is_worse(new, old):
            yield Finding(
                subject=f"{bot}\n{new_name}",
                occasion=str(tick),
                time_us=tick,
                title="A new bot version is doing worse",
                reason=f"{new} of conversations escalated with {new_name}, against {old} with {old_name}.",
                path=_page("/trends", rule, tick, by="version", bot=bot),
                facts={"bot": bot, "version": new_name, "previous_version": old_name, "rate": f"{new.rate:.4f}"},
            )


def _page(path: str, rule: Rule, tick: int, **more: str) -> str:
    times = {"since": from_us(tick - rule.window_us), "until": from_us(tick)}
    labels = {"bot": rule.bot, "version": rule.version, "channel": rule.channel, "tag": rule.tag} | more
    query = {name: f"{time:%Y-%m-%dT%H:%MZ}" for name, time in times.items()} | labels
    return f"{path}?{urlencode({name: value for name, value in query.items() if value})}"
