"""The names of what the model reads. Their order is part of the model and encoding formats."""

from boilover.core.conversation import Role

ROLES: tuple[Role, ...] = ("user", "assistant")
EMOTIONS = ("anger", "disgust", "fear", "joy", "sadness", "surprise")
AXES = ("valence", "arousal", "dominance")  # These run from -1 to 1; every other signal from 0 to 1.
USER = (
    *("upset", "frustration", "fury", "problem", "satisfaction"),
    *EMOTIONS,
    *AXES,
    *("abuse", "self_harm", "wants_human", "blames_us", "blames_outside", "pressure", "threat"),
    *("repeats", "corrects", "resolved", "friendly", "confusion", "sarcasm"),
)
REPLY = (
    *("empathy", "breakdown", "risk", "helpful", "apology", "refusal", "concession", "caves"),
    *("canned", "dismissive", "concrete", "bad_news", "handoff"),
)
BY_ROLE = {"user": USER, "assistant": REPLY}

# These describe a long message as a whole. The rest are true of it when they are true of any part.
AVERAGED = frozenset({*AXES, "satisfaction", "resolved", "friendly", "joy", "helpful", "breakdown", "canned", "risk"})
