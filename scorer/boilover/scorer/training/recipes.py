"""What each shipped model is trained on, stage by stage."""

import random
from collections.abc import Sequence
from itertools import filterfalse
from typing import NamedTuple

from boilover.scorer.training.corpus import SOURCES, is_held_out
from boilover.scorer.training.examples import Dialogue, Example
from boilover.scorer.training.noise import with_noise
from boilover.scorer.training.public import READERS

_RARE_EMOTIONS = ("anger", "disgust", "fear", "sadness", "surprise")
# Those that the multilingual base was distilled on.
_MANY_LANGUAGES = (
    *("ar", "bg", "ca", "cs", "da", "de", "el", "en", "es", "et", "fa", "fi", "fr", "gl", "gu", "he", "hi", "hr"),
    *("hu", "hy", "id", "it", "ja", "ka", "ko", "ku", "lt", "lv", "mk", "mn", "mr", "ms", "my", "nl", "no", "pl"),
    *("pt", "ro", "ru", "sk", "sl", "sq", "sr", "sv", "th", "tr", "uk", "ur", "vi", "zh"),
)


class Stage(NamedTuple):
    """One pass over a share of each source, with the learning rate falling from the first figure to the second."""

    rates: tuple[float, float]
    shares: dict[str, float]  # A source that isn't named is used once, whole.
    # The share of the change to the base that is kept afterwards. The whole change fits the training text better, and
    # real customers worse.
    kept: float = 1.0


class Recipe(NamedTuple):
    rank: int  # 0 leaves the base as it is and fits only the heads. At the English rates, the larger base collapses.
    languages: tuple[str, ...]
    stages: tuple[Stage, ...]
    # The raw chance at which each of these signals is made to read 0.5, chosen on dev data.
    thresholds: dict[str, float]
    read_for_specialists: dict[str, float]  # The share of each source, where reading it all would take too long.


_LIGHT = {"goemotions": 0.5, "dbdc3": 0.3, "selfharm": 0.5, "brighter": 0.5, "general": 0.0}
_LAST = {
    "goemotions": 1,
    "emobank": 1.3,
    "convabuse": 2,
    "epitome": 1.3,
    "general": 0.2,
    "corpus": 0.6,
    "singles": 0.75,
}
_ENGLISH = (
    Stage((1.2e-3, 1.1e-3), dict.fromkeys(SOURCES, 0.0)),
    Stage((1.2e-3, 1.1e-3), _LIGHT | {"corpus": 0.5, "singles": 0.5}),
    Stage((1.1e-3, 9e-4), _LIGHT | {"corpus": 0.55, "singles": 0.55}, kept=0.55),
    Stage((4.5e-4, 3e-4), _LIGHT | {"goemotions": 0.7, "corpus": 0.8, "singles": 0.8}, kept=0.75),
    Stage((3.5e-4, 0), _LIGHT | _LAST, kept=0.75),
)
_MULTILINGUAL = Stage(
    (0, 0), dict.fromkeys((*READERS, *SOURCES), 0.15) | {"goemotions": 0.06, "brighter": 0.5, "selfharm": 0.5}
)
_SAMPLE = {"corpus": 0.3, "singles": 0.3, "goemotions": 0.2, "emobank": 0.3, "general": 0.1}
_THRESHOLDS = {
    **{"anger": 0.3, "disgust": 0.33, "fear": 0.27, "joy": 0.4, "sadness": 0.35, "surprise": 0.3},
    **{"upset": 0.7, "self_harm": 0.12, "pressure": 0.25, "breakdown": 0.42, "risk": 0.68},
}
RECIPES = {
    "english": Recipe(48, ("en",), _ENGLISH, _THRESHOLDS, {}),
    "multilingual": Recipe(0, _MANY_LANGUAGES, (_MULTILINGUAL,), _THRESHOLDS, _SAMPLE),
}


def _share(dialogue: Dialogue, stage: Stage) -> float:
    share = stage.shares.get(dialogue.source, 1.0)
    # Most of goemotions is neutral or glad, and teaches little.
    easy = dialogue.source == "goemotions" and not any(dialogue.turns[0].labels[name] for name in _RARE_EMOTIONS)
    return share * 0.6 if easy else share


def draw(dialogues: Sequence[Dialogue], stage: Stage, rng: random.Random) -> list[Example]:
    exact: list[Example] = []
    noisy: list[Example] = []
    for dialogue in filterfalse(is_held_out, dialogues):
        ours = dialogue.source in SOURCES
        if ours and dialogue.language != "en":  # There are too few of these to leave any out.
            exact += dialogue.examples()
        else:
            times = int(_share(dialogue, stage) + rng.random())
            (noisy if ours and dialogue.source != "general" else exact).extend(dialogue.examples() * times)
    return exact + with_noise(noisy, rng)
