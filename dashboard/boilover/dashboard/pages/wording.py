"""Numbers and times in a support lead's words."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from boilover.core.clock import now_us
from boilover.store.insight.estimates import Estimate, differs
from boilover.store.insight.figures import Figure
from boilover.store.insight.scope import DAY_US, Subset


class Meaning(NamedTuple):
    title: str
    says: str
    subset: Subset  # The conversations behind it.
    is_rate: bool = False
    better: int = 1  # Which way is good: 1 up, -1 down, 0 neither.


FIGURES: dict[Figure, Meaning] = {
    "escalation_rate": Meaning(
        "Escalation rate", "The customer boiled over, or left far angrier than they came.", "escalated", True, -1
    ),
    "recovery_rate": Meaning("Recovery rate", "Of those that escalated, the ones that ended calm.", "recovered", True),
    "first_contact_resolution": Meaning(
        "Charged first-contact resolution",
        "Of ended conversations that were ever tense: resolved, with no hand-off and no return within 3 days.",
        "resolved",
        True,
    ),
    "handoff_rate": Meaning("Hand-offs", "The bot passed the customer to a person.", "handoff", True, 0),
    "rating": Meaning("Customer rating", "From 1 to 5, as your systems reported it.", "rated"),
    "support": Meaning("Support", "In distress over something you didn't cause", "support"),
    "defense": Meaning("Defense", "Pressing for an exception, or abusive", "defense"),
    "repair": Meaning("Repair", "Upset about something you got wrong", "repair"),
    "rapport": Meaning("Rapport", "A calm start, to be kept warm", "rapport"),
}
SUBSETS: dict[Subset, str] = {
    "escalated": "Escalated",
    "recovered": "Escalated, then recovered",
    "handoff": "Handed off",
    "charged": "Charged and ended",
    "resolved": "Charged, resolved at first contact",
    "unresolved": "Charged, not resolved",
    "rated": "Rated",
    "support": "Support arose",
    "defense": "Defense arose",
    "repair": "Repair arose",
    "rapport": "Rapport arose",
    "counted": "In a language that is read",
    "unsupported": "In a language that is not read",
}
UNSCORED = {
    "not_understood": "in no protocol that Boilover knows",
    "too_large": "too large to read (see --max-body-mb)",
    "unreadable": "malformed or undecodable",
    "overloaded": "dropped while the gateway was busy",
    "spool_full": "dropped by a full spool (see --spool-max-mb)",
    "error": "lost to a fault in the gateway",
}
# The signals worth a word beside a turn, weightiest first.
SIGNALS = {
    "user": {
        "self_harm": "self-harm", "abuse": "abusive", "threat": "threatens to leave", "wants_human": "wants a person",
        "fury": "furious", "frustration": "frustrated", "repeats": "asks again", "sarcasm": "sarcastic",
        "pressure": "pressing", "anger": "angry", "disgust": "disgusted", "fear": "worried", "sadness": "sad",
        "confusion": "confused", "surprise": "surprised", "resolved": "settled", "joy": "pleased",
    },
    "assistant": {
        "dismissive": "brushes off", "repeats": "repeats itself", "breakdown": "misses the point",
        "canned": "stock answer", "caves": "gives in", "refusal": "refuses", "bad_news": "bad news",
        "handoff": "hands off", "empathy": "shows understanding", "concession": "makes amends", "concrete": "concrete",
    },
}  # fmt: skip


class Change(NamedTuple):
    text: str
    verdict: str  # "better", "worse", "changed", or "" when chance could explain it.


def show(figure: Figure, value: float | None, short: bool = False) -> str:
    if value is None:
        return "–"
    if FIGURES[figure].is_rate:
        return f"{round(100 * value, 1):g}%" if short else f"{value:.1%}"
    if figure == "rating":
        return f"{value:g}" if short else f"{value:.2f}"
    return signed(value)


def signed(value: float | None, digits: int = 0) -> str:
    if value is None:
        return "–"
    return f"{value:+.{digits}f}".replace("-", "−") if round(value, digits) else "0"


def basis(estimate: Estimate) -> str:
    return f"n = {estimate.of:,}" if estimate.count is None else f"{estimate.count:,} of {estimate.of:,}"


def span(figure: Figure, estimate: Estimate) -> str:
    if not estimate.interval:
        return ""
    low, high = (show(figure, end) for end in estimate.interval)
    return f"{low.rstrip('%')}–{high}" if FIGURES[figure].is_rate else f"{low} to {high}"


def change(figure: Figure, now: Estimate, before: Estimate) -> Change | None:
    if now.value is None or before.value is None:
        return None
    meaning, gap = FIGURES[figure], now.value - before.value
    text = f"{signed(100 * gap, 1)} pts" if meaning.is_rate else signed(gap, 2 if figure == "rating" else 0)
    verdict = "changed" if not meaning.better else "better" if gap * meaning.better > 0 else "worse"
    return Change(text, verdict if differs(now, before) else "")


def counted(number: float, noun: str) -> str:
    return f"{number:,.0f} {noun}{'s' * (round(number) != 1)}"


def ago(time_us: int) -> str:
    minutes = (now_us() - time_us) // 60_000_000
    if minutes < 1:
        return "just now"
    return f"{minutes} min ago" if minutes < 120 else f"{minutes // 60} h ago"


def day(moment: datetime) -> str:
    return f"{moment.day} {moment:%b}"


def clock_format(span_us: int, periods: int) -> tuple[Callable[[datetime], str], Callable[[datetime], str]]:
    """How a chart names a period's start on its axis, and in full."""
    if span_us <= 2 * DAY_US:
        return (lambda at: f"{at:%H:%M}"), (lambda at: f"{at:%a} {day(at)}, {at:%H:%M}")
    if span_us < 0.9 * DAY_US * periods:
        return (lambda at: f"{at:%a %H:%M}" if span_us < 6 * DAY_US else day(at)), (lambda at: f"{day(at)}, {at:%H:%M}")
    prefix = "From " * (span_us > 1.1 * DAY_US * periods)
    return (day if span_us < 366 * DAY_US else lambda at: f"{at:%b %Y}"), (
        lambda at: f"{prefix}{at:%a} {day(at)} {at:%Y}"
    )
