"""What each shipped model is trained on, stage by stage."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from boilover.scorer.training.examples import Dialogue, Example
from boilover.scorer.training.noise import with_noise
from boilover.scorer.training.public import READERS

_OURS = ("corpus", "singles")
_CHARGED = ("frustration", "pressure", "abuse", "sarcasm", "self_harm", "caves", "dismissive")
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
    shares: dict[str, float]  # A source that isn't named is used whole.
    charged: int = 1  # How many times each charged turn of the corpus is seen, with different noise.


class Recipe(NamedTuple):
    rank: int  # 0 leaves the base as it is and fits only the heads. At the English rates, the larger base collapses.
    languages: tuple[str, ...]
    stages: tuple[Stage, ...]


_ENGLISH = (
    Stage((2e-3, 1.3e-3), dict.fromkeys((*READERS, *_OURS), 0.55)),
    Stage((1.8e-3, 9e-4), {"goemotions": 0.9}),
    Stage((1.2e-3, 9e-4), dict.fromkeys(READERS, 0.25) | {"emobank": 0.5, "corpus": 0.5, "singles": 0.5}),
    Stage(
        (8e-4, 0),
        {"goemotions": 0.27, "emobank": 0.6, "brighter": 0.05, "selfharm": 0.25, "dbdc3": 0.25, "epitome": 0.4},
        charged=3,
    ),
)
_MULTILINGUAL = Stage(
    (0, 0),
    dict.fromkeys(READERS, 0.15) | {"goemotions": 0.03, "emobank": 0.06, "dbdc3": 0.04, "corpus": 0.1, "singles": 0.4},
)
RECIPES = {"english": Recipe(32, ("en",), _ENGLISH), "multilingual": Recipe(0, _MANY_LANGUAGES, (_MULTILINGUAL,))}


def _share(dialogue: Dialogue, stage: Stage) -> float:
    share = stage.shares.get(dialogue.source, 1.0)
    # Most of goemotions is neutral or glad, and teaches little.
    easy = dialogue.source == "goemotions" and not any(dialogue.turns[0].labels[name] for name in _RARE_EMOTIONS)
    return share * 0.6 if easy else share


def draw(dialogues: Sequence[Dialogue], stage: Stage, rng: random.Random) -> list[Example]:
    exact: list[Example] = []
    ours: list[Example] = []
    for dialogue in dialogues:
        if dialogue.source in _OURS and dialogue.language != "en":  # There are too few of these to leave any out.
            exact.extend(dialogue.examples() * stage.charged)
        elif rng.random() < _share(dialogue, stage):
            (ours if dialogue.source in _OURS else exact).extend(dialogue.examples())
    charged = [e for e in ours if any(e.labels.get(name, 0) > 0.8 for name in _CHARGED)]
    return exact + with_noise(ours + charged * (stage.charged - 1), rng)
