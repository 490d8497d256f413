"""The query parameters that choose conversations, the same for pages and the API."""

import re
from collections.abc import Mapping
from datetime import datetime, time, timedelta
from difflib import get_close_matches
from typing import Any, TypeVar, get_args
from urllib.parse import parse_qsl, unquote
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from boilover.core.clock import now_us, to_us
from boilover.core.conversation import Source
from boilover.core.errors import BoiloverError
from boilover.dashboard.services import AnyRequest
from boilover.store.conversations import END_OF_TIME
from boilover.store.insight.scope import DAY_US, HOUR_US, LABELS, MINUTE_US, Scope, Subset

UNLABELLED = "(none)"  # An empty parameter means any value, as forms send it.
FILTERS = ("since", "until", "range", "tz", *LABELS, "source", "only", "q", "ids")
_SPAN = re.compile(r"([1-9][0-9]{0,3})([mhd])")
_UNITS = {"m": MINUTE_US, "h": HOUR_US, "d": DAY_US}

T = TypeVar("T")


def read_scope(query: Mapping[str, str], zone: ZoneInfo) -> Scope:
    for name in sorted(query.keys() - FILTERS):  # A misspelt filter would quietly match everything.
        if close := get_close_matches(name.lower(), FILTERS, n=1, cutoff=0.8):
            raise BoiloverError(f"{name}: there is no such filter. Did you mean {close[0]}?")
    since_us, until_us = _read_times(query, zone)
    labels: dict[str, Any] = {
        name: "" if query[name] == UNLABELLED else query[name] for name in LABELS if query.get(name)
    }
    return Scope(
        since_us=since_us,
        until_us=until_us,
        source=read_choice(query, "source", get_args(Source), None),
        only=read_choice(query, "only", get_args(Subset), None),
        words=query.get("q", "").strip() or None,
        ids=tuple(map(unquote, query["ids"].split())) if query.get("ids") else None,
        **labels,
    )


def read_zone(name: str | None) -> ZoneInfo:
    try:
        return ZoneInfo(name or "UTC")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise BoiloverError("tz: give a time zone's IANA name, such as Europe/Lisbon.") from None


def read_choice(query: Mapping[str, str], name: str, choices: tuple[T, ...], default: T) -> T:
    given = query.get(name)
    chosen = [choice for choice in choices if choice == given]
    if given and not chosen:
        raise BoiloverError(f"{name}: choose one of {', '.join(map(str, choices))}.")
    return chosen[0] if chosen else default


def read_count(query: Mapping[str, str], name: str, default: int, least: int, most: int) -> int:
    given = query.get(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,19}", given) or not least <= int(given) <= most:
        raise BoiloverError(f"{name}: give a whole number from {least} to {most}.")
    return int(given)


def query_of(request: AnyRequest) -> dict[str, str]:
    return {name: str(value) for name, value in request.query_params.items() if value}


def form_of(body: bytes) -> dict[str, str]:
    return dict(parse_qsl(body.decode(errors="replace")))


def id_in_path(request: AnyRequest, prefix: str) -> str:
    """The router tidies slashes, which an id may hold; and clients tidy `..`, for which there is `?id=`."""
    raw = request.scope["raw_path"].decode("latin-1").partition("?")[0]
    return query_of(request).get("id") or unquote(raw.partition(prefix)[2])


def _read_times(query: Mapping[str, str], zone: ZoneInfo) -> tuple[int, int]:
    since, until, span = query.get("since"), query.get("until"), query.get("range", "all")
    until_us = _read_time("until", until, zone) if until else END_OF_TIME
    if since:
        since_us = _read_time("since", since, zone)
    elif match := _SPAN.fullmatch(span):
        since_us = max(0, (until_us if until else now_us()) - int(match[1]) * _UNITS[match[2]])
    elif span == "all":
        since_us = 0
    else:
        raise BoiloverError("range: give `all`, or a span such as 90m, 24h or 7d.")
    if since_us >= until_us:
        raise BoiloverError("since must come before until.")
    return since_us, until_us


def _read_time(name: str, given: str, zone: ZoneInfo) -> int:
    try:
        # An unescaped + in a query arrives as a space.
        moment = datetime.fromisoformat(re.sub(r"(?<=:\d\d) (?=\d\d:?\d\d$)", "+", given))
        if name == "until" and len(given) <= len("2026-01-31"):  # A range of days includes its last.
            moment = datetime.combine(moment.date() + timedelta(days=1), time())
        if moment.year > 2200:
            raise ValueError
        return max(0, to_us(moment if moment.tzinfo else moment.replace(tzinfo=zone)))
    except (ValueError, OverflowError):
        raise BoiloverError(f"{name}: give a day or a time, such as 2026-03-01 or 2026-03-01T09:30:00Z.") from None
