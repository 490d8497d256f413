"""Times as exports spell them."""

import calendar
import math
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from dateutil import parser

from boilover.core.clock import to_us
from boilover.core.logs.context import BadRecordError, LogContext, quoted
from boilover.core.protocols.text import label

_EXCEL_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001 (Excel knows no zones)
_NUMBER = re.compile(r"\d{1,20}(?:[.,]\d+)?(?:[eE][+-]?\d{1,2})?", re.ASCII)
_COMPACT = re.compile(r"(?:19|20)\d\d[01]\d[0-3]\d(?:\d{6})?", re.ASCII)
_NUMERIC_DATE = re.compile(r"(?:[^\W\d]+\.?,? )?(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)[ T,]*(?:at |- )?(.*)")
_CLOCK = re.compile(r"\d{1,2}:\d\d(?::\d\d)?(?:\.\d+)?(?: ?[ap]\.?m\.?)?", re.IGNORECASE)
_GMT_OFFSET = re.compile(r"(?:GMT|UTC) ?(?=[+-])")
_ZONE_HOURS = {"UTC": 0, "GMT": 0, "Z": 0, "CET": 1, "CEST": 2, "EST": -5, "EDT": -4, "PST": -8, "PDT": -7}
_MISSING = frozenset({"", "-", "--", "?", "n/a", "#n/a", "na", "nan", "nat", "null", "none", "\\n", "unknown"})
_SERIAL_DAYS = (20_000, 80_000)  # Excel's numbers for 1954 to 2119.
_DAY_US = 86_400 * 10**6
_MAX_CHARS = 100


class Stamp(NamedTuple):
    """Microseconds since 1970 with the day first and with the month first. Most spellings give both the same."""

    dmy: int
    mdy: int
    dated: bool = True  # False for a time of day or a count of seconds, which only shows the order.


class Clock:
    """Reads one log's times, and learns from them which of day and month comes first."""

    def __init__(self, context: LogContext, serial_offset_days: int = 0) -> None:
        self._context = context
        self._serial_epoch = _EXCEL_EPOCH + timedelta(days=serial_offset_days)
        self._order: str | None = context.options.date_order
        self._doubt: tuple[str, re.Match[str]] | None = None
        try:
            self._zone = ZoneInfo(context.options.timezone)
        except (KeyError, ValueError, OSError):
            name = quoted(context.options.timezone)
            raise context.error(f"--timezone {name} is not known. Give one such as Europe/Berlin.") from None

    def read(self, text: str, date: str = "") -> Stamp | None:
        """None for a blank. `date` is the cell of a separate date column, used if `text` has only a time of day."""
        text = " ".join(text[:_MAX_CHARS].split()).lstrip("'")
        if text.lower() in _MISSING:
            return self.read(date) if date else None
        try:
            stamp = self._parse(text)
        except (ValueError, ArithmeticError):
            raise BadRecordError(
                f"{quoted(text)} is not a time. Pass --time-column to use another column, or --time-column none."
            ) from None
        day = self.read(date) if date and not stamp.dated and stamp.dmy < _DAY_US else None
        return Stamp(day.dmy + stamp.dmy, day.mdy + stamp.mdy) if day else stamp

    def day_first(self) -> bool:
        """The order that the dates so far have shown. Raises if it matters and they have not."""
        if self._order or not self._doubt:
            return self._order != "mdy"
        place, date = self._doubt
        if date[2] == ".":
            return True
        one, other = int(date[1]), int(date[3])
        readings = f"{calendar.month_name[one]} {other} or {calendar.month_name[other]} {one}"
        text = quoted(date.string[date.start(1) : date.end(4)])
        raise self._context.error(f"{text} could be {readings}. Pass --date-order dmy or mdy.", place)

    def moment(self, value: Any) -> int:
        """For formats that give the order themselves, and so can do without a time: 0 if there is none."""
        try:
            stamp = self.read(label(value))
        except BadRecordError:
            self._context.count("times left unknown, as they can't be read")
            return 0
        if stamp is None or not stamp.dated:
            return 0
        return stamp.dmy if self.day_first() else stamp.mdy

    def _parse(self, text: str) -> Stamp:
        if _NUMBER.fullmatch(text) and not _COMPACT.fullmatch(text):
            return self._from_number(float(text.replace(",", ".")))
        if date := _NUMERIC_DATE.fullmatch(text):
            return self._from_numeric_date(date)
        if _CLOCK.fullmatch(text):
            time = self._datetime(f"1970-01-01 {text}").replace(tzinfo=UTC)
            return Stamp(self._microseconds(time), self._microseconds(time), dated=False)
        moment = self._microseconds(self._datetime(text))
        return Stamp(moment, moment)

    def _from_number(self, number: float) -> Stamp:
        if _SERIAL_DAYS[0] < number < _SERIAL_DAYS[1]:
            moment = self._microseconds(self._serial_epoch + timedelta(milliseconds=round(number * 86_400_000)))
        elif number < 1e8:
            # Taken as days, which is right for Excel's time of day and keeps the order of any other count.
            count = round(number * 86_400_000) * 1000
            return Stamp(count, count, dated=False)
        else:
            # Seconds, milliseconds, microseconds or nanoseconds: only one gives a year from 1973 to 5138.
            moment = round(next((number * scale for scale in (1e6, 1e3, 1, 1e-3) if number * scale < 1e17), math.inf))
        return Stamp(moment, moment)

    def _from_numeric_date(self, date: re.Match[str]) -> Stamp:
        one, other, year = int(date[1]), int(date[3]), int(date[4])
        if self._context.options.date_order == "ymd":
            one, year = year, one
        year += 2000 * (year < 100)
        time = self._datetime(f"2000-01-01 {date[5]}".strip())
        readings: dict[str, int] = {}
        for order, (day, month) in (("dmy", (one, other)), ("mdy", (other, one))):
            with suppress(ValueError):
                readings[order] = self._microseconds(time.replace(year=year, month=month, day=day))
        if not readings:
            raise ValueError
        if len(readings) == 2:
            if one != other and not self._doubt:
                self._doubt = self._context.place, date
            return Stamp(readings["dmy"], readings["mdy"])
        ((order, moment),) = readings.items()
        self._order = self._order or order
        if (order == "mdy") != (self._order == "mdy"):
            raise BadRecordError(
                f"{quoted(date.string)} doesn't fit the order {self._order}, of earlier dates or of --date-order. "
                "Pass the right --date-order, or --time-column none."
            )
        return Stamp(moment, moment)

    def _datetime(self, text: str) -> datetime:
        with suppress(ValueError):
            return datetime.fromisoformat(text)
        # dateutil takes GMT+1 to be an hour behind, as POSIX does, and trips over JavaScript's "(Zone Name)".
        text = _GMT_OFFSET.sub("", text.partition(" (")[0])
        time = parser.parse(text, default=_EXCEL_EPOCH, tzinfos=self._named_zone)
        if time.year == _EXCEL_EPOCH.year:
            raise ValueError
        return time

    def _named_zone(self, name: str | None, offset: int | None) -> tzinfo:
        if offset is None and name in _ZONE_HOURS:
            offset = _ZONE_HOURS[name] * 3600
        return self._zone if offset is None else timezone(timedelta(seconds=offset))

    def _microseconds(self, time: datetime) -> int:
        return to_us(time if time.tzinfo else time.replace(tzinfo=self._zone))
