"""Time cut into periods by a zone's own clock, so that a day is a day even when the clocks change."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import count, takewhile
from typing import Literal
from zoneinfo import ZoneInfo

from boilover.core.clock import from_us, to_us
from boilover.core.errors import BoiloverError
from boilover.store.insight.scope import MINUTE_US

Every = Literal["minute", "5min", "15min", "hour", "6h", "day", "week", "month", "year"]
MINUTES: dict[Every, int] = {
    "minute": 1, "5min": 5, "15min": 15, "hour": 60, "6h": 360,
    "day": 1440, "week": 7 * 1440, "month": 30 * 1440, "year": 365 * 1440,
}  # fmt: skip
MAX_PERIODS = 4000
_MOST_ON_A_CHART = 64


def fitting(since_us: int, until_us: int) -> Every:
    minutes = (until_us - since_us) / MINUTE_US
    return next((every for every, length in MINUTES.items() if minutes / length <= _MOST_ON_A_CHART), "year")


def period_starts(since_us: int, until_us: int, every: Every, zone: ZoneInfo) -> list[int]:
    """The first is at or before `since_us`, and the last before `until_us`. Weeks begin on Monday."""
    if (until_us - since_us) / MINUTE_US / MINUTES[every] > MAX_PERIODS:
        raise BoiloverError(f"every: that makes over {MAX_PERIODS:,} periods. Choose longer ones, or a shorter time.")
    starts = _starts(from_us(since_us).astimezone(zone).date(), every, zone)
    found = list(takewhile(lambda start: start < max(until_us, since_us + 1), starts))
    return found[sum(start <= since_us for start in found) - 1 :]


def _starts(day: date, every: Every, zone: ZoneInfo) -> Iterator[int]:
    def midnight(of: date) -> int:
        return to_us(datetime.combine(of, time(), zone).astimezone(UTC))

    for at in count():
        if every == "year":
            yield midnight(date(day.year + at, 1, 1))
        elif every == "month":
            years, month = divmod(day.month - 1 + at, 12)
            yield midnight(date(day.year + years, month + 1, 1))
        elif every == "week":
            yield midnight(day + timedelta(7 * at - day.weekday()))
        elif every in ("day", "6h"):
            hours = range(0, 24, MINUTES[every] // 60)
            yield from (to_us(datetime.combine(day + timedelta(at), time(hour), zone)) for hour in hours)
        else:
            yield from range(
                midnight(day + timedelta(at)), midnight(day + timedelta(at + 1)), MINUTES[every] * MINUTE_US
            )
