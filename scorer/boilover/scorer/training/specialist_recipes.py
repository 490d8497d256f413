"""Each shipped model's specialists: what they learn from, and which signals they have a say in."""

from typing import NamedTuple

from boilover.scorer.model.signals import AXES, EMOTIONS

GARBLED = "garbled"  # The corpus with its words disturbed. Without it, broken English passes for frustration.
BURIED = "buried"  # Lines put into long calm messages. Without it, length passes for frustration.
HOSTILE = "hostile"  # The corpus's abusive lines.
FOREIGN = "foreign"  # The corpus's lines in other languages.


class Specialist(NamedTuple):
    width: int
    hidden: int
    epochs: int
    shares: dict[str, float]  # How many times an epoch uses each source.
    signals: dict[str, float]  # Its part in each signal's logit. The encoder's own head has the rest.
    stress: dict[str, float]  # Labels that weigh more in its loss.
    others: float = 1.0  # The weight of every other label.
    thirds: int = 3  # How far up the encoder it reads.


# `upset`, `problem`, `satisfaction` and most of `blames_us` are left to the encoder, which reads real text better.
_CONDUCT = (
    *("fury", "wants_human", "blames_outside", "pressure", "threat", "repeats", "corrects", "resolved", "friendly"),
    *("confusion", "sarcasm"),
)
_RARE = {"sarcasm": 8.0, "pressure": 8.0, "frustration": 4.0, "self_harm": 3.0, "repeats": 2, "corrects": 2, "abuse": 2}
_WRITTEN = dict.fromkeys(("corpus", "singles", "selfharm", "convabuse"), 1.0)
_WRITTEN |= {GARBLED: 1.5, "goemotions": 0.2, "emobank": 0.3}
_RATED = {"goemotions": 1.0, "emobank": 1.5, "brighter": 0.5, "general": 0.6}
_ABUSIVE = {"convabuse": 2.5, "taunts": 1.2, HOSTILE: 0.3, "singles": 0.1, "corpus": 0.1, "goemotions": 0.1}
_FEELINGS = (*EMOTIONS, *AXES)
_ENGLISH_CONDUCT = dict.fromkeys(_CONDUCT, 1.0) | {"frustration": 0.7, "self_harm": 0.75, "blames_us": 0.3}
_ANY_CONDUCT = dict.fromkeys((*_CONDUCT, "upset", "frustration", "self_harm", "abuse"), 0.5)

SPECIALISTS = {
    "english": {
        "feelings": Specialist(64, 32, 3, _RATED, dict.fromkeys(_FEELINGS, 0.8), {}),
        "conduct": Specialist(
            96, 64, 11, _WRITTEN | {BURIED: 1.5, "taunts": 0.5}, _ENGLISH_CONDUCT, _RARE | {"self_harm": 5}
        ),
        # The encoder's top knows convabuse's training rows by heart, and would be trusted too far.
        "abuse": Specialist(40, 8, 6, _ABUSIVE, {"abuse": 0.7}, {"abuse": 1.0}, others=0.0, thirds=2),
    },
    "multilingual": {
        "feelings": Specialist(96, 32, 3, _RATED | {"brighter": 1.0}, dict.fromkeys(_FEELINGS, 0.6), {}),
        "conduct": Specialist(96, 64, 4, _WRITTEN | {FOREIGN: 3.0, BURIED: 2.0, "brighter": 0.2}, _ANY_CONDUCT, _RARE),
    },
}
