"""Says why the level changed, in a support lead's words."""

from collections.abc import Sequence

from boilover.core.scores import Reading, Reason
from boilover.scorer.tracker.mood import SLOW_MS

_MOST = 4
# Each table maps a signal, which is also the reason's code, to its words. The weightiest come first.
_USER_WORSE = {
    "self_harm": "The customer may be talking about harming themselves.",
    "abuse": "The customer is being abusive.",
    "threat": "The customer threatens to leave, complain or take legal action.",
    "fury": "The customer is furious.",
    "repeats": "The customer has had to ask again.",
    "circles": "The customer has asked for the same thing three times.",
    "wants_human": "The customer asks for a person.",
    "sarcasm": "The customer has turned sarcastic.",
    "frustration": "The customer is frustrated.",
    "pressure": "The customer is pressing for an exception.",
    "blames_outside": "The customer is upset about something that we didn't cause.",
    "blames_us": "The customer holds us responsible for a problem.",
}
_REPLY_WORSE = {
    "dismissive": "The bot brushed the customer off.",
    "repeats": "The bot repeated itself.",
    "breakdown": "The bot missed the point.",
    "canned": "The bot gave a stock answer.",
    "refusal": "The bot turned the request down.",
    "bad_news": "The bot gave bad news.",
}
_USER_BETTER = {"resolved": "The customer says that the matter is settled.", "joy": "The customer is pleased."}
_REPLY_BETTER = {
    "concession": "The bot made amends.",
    "concrete": "The bot gave a concrete answer or fix.",
    "empathy": "The bot showed that it understood.",
}
_STATUS = {
    "failed": "The bot's reply failed.",
    "timeout": "The bot's reply timed out.",
    "abandoned": "The customer left before the reply was finished.",
}


def _found(table: dict[str, str], prefix: str, reading: Reading, at: int) -> list[Reason]:
    if not reading.supported:
        return []
    codes = [code for code in table if reading.signals.get(code, 0.0) >= 0.5]
    return [Reason(prefix + code, table[code], at, reading.focus) for code in codes]


def _faults(reading: Reading, at: int) -> list[Reason]:
    if reading.status != "ok":
        return [Reason(f"reply_{reading.status}", _STATUS[reading.status], at)]
    if reading.signals.get("empty"):
        return [Reason("reply_empty", "The bot's reply was empty.", at)]
    slow = Reason("reply_slow", f"The bot took {reading.latency_ms // 1000} seconds to reply.", at)
    return [slow] * (reading.latency_ms > SLOW_MS) + _found(_REPLY_WORSE, "reply_", reading, at)


def explain(readings: Sequence[Reading], at: int, worse: bool) -> tuple[Reason, ...]:
    """The reasons in turn `at` and, when the user spoke it, in the reply that they were answering."""
    reading = readings[at]
    reasons = []
    if reading.role == "user":
        reasons = _found(_USER_WORSE if worse else _USER_BETTER, "", reading, at)[: _MOST - 1]
        plain = ("upset", "The customer is getting upset.") if worse else ("calmer", "The customer sounds calmer.")
        reasons = reasons or [Reason(*plain, at, reading.focus)]
        at -= 1
    if at >= 0 and (reply := readings[at]).role == "assistant":
        reasons += _faults(reply, at) if worse else _found(_REPLY_BETTER, "reply_", reply, at)
    plain = (
        ("reply_unhelpful", "The bot's reply didn't help.") if worse else ("reply_helpful", "The bot's reply helped.")
    )
    return tuple(reasons[:_MOST]) or (Reason(*plain, at, reading.focus),)
