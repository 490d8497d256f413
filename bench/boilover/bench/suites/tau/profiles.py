"""The 594 emotion profiles, the neutral control, and dealing them out over tasks."""

import random
import tomllib
from collections.abc import Collection
from functools import cache
from itertools import product, zip_longest
from pathlib import Path
from typing import Any

from msgspec import Struct

from boilover.bench.suite import SuiteOptions
from boilover.bench.suites.settings import whole_number
from boilover.core.errors import BoiloverError

FACETS = ("family", "emotion", "politeness", "urgency", "trust")
_MANNER, _LINE = 0, 1


class Profile(Struct, frozen=True):
    family: str
    emotion: str = ""
    politeness: str = ""
    urgency: str = ""
    trust: str = ""

    @property
    def name(self) -> str:
        return "/".join((self.emotion, self.politeness, self.urgency, self.trust)) if self.emotion else self.family

    @property
    def manner(self) -> str:
        """For a language model that plays the user."""
        return " ".join(self._words(_MANNER)) if self.emotion else "You are calm and matter-of-fact."

    def colour(self, message: str) -> str:
        """A first message as this user would put it. What it asks for stays the same."""
        if not self.emotion:
            return message
        feeling, greeting, hurry, faith = self._words(_LINE)
        return " ".join(filter(None, (greeting, feeling, message, hurry, faith)))

    def tinge(self, message: str) -> str:
        """A later message."""
        return f"{message} {self._words(_LINE)[0]}" if self.emotion else message

    def _words(self, kind: int) -> list[str]:
        table = _table()
        entries = [table["families"][self.family][self.emotion], *(table[f][getattr(self, f)] for f in FACETS[2:])]
        return [entry[kind] for entry in entries]


NEUTRAL = Profile("neutral")


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "profiles.toml").read_text(encoding="utf-8"))


@cache
def profiles() -> dict[str, Profile]:
    """All but the control, by name."""
    table = _table()
    emotions = [(family, emotion) for family, members in table["families"].items() for emotion in members]
    every = (Profile(*feeling, *rest) for feeling, *rest in product(emotions, *(table[f] for f in FACETS[2:])))
    return {profile.name: profile for profile in every}


def deal(tasks: int, options: SuiteOptions) -> list[list[Profile]]:
    """For each task, the control and its own profiles. The families take turns, and the seed plays no part."""
    only = {word.strip().lower() for word in options.settings.get("only", "").split(",") if word.strip()}
    pool = [profile for profile in profiles().values() if _has(profile, only)]
    if not pool:
        raise BoiloverError(f"No profile is all of {options.settings['only']!r}. Try such as --set only=anger,cold.")
    if options.settings.get("profiles") == "all":
        return [[NEUTRAL, *pool]] * tasks
    count = min(whole_number(options, "profiles", 5, least=0, most=len(profiles())), len(pool))
    families = [[each for each in pool if each.family == family] for family in _table()["families"]]
    # Sorted by random(), whose sequence is the one that Python keeps the same from version to version.
    chance = random.Random(0)
    shuffled = [sorted(members, key=lambda _: chance.random()) for members in families if members]
    deck = [profile for row in zip_longest(*shuffled) for profile in row if profile]
    if count <= (even := len(shuffled) * min(map(len, shuffled))):
        deck = deck[:even]  # Beyond this, the smaller families have run out.
    return [[NEUTRAL, *(deck[(task * count + n) % len(deck)] for n in range(count))] for task in range(tasks)]


def _has(profile: Profile, words: Collection[str]) -> bool:
    return {getattr(profile, facet) for facet in FACETS}.issuperset(words)
