"""Many conversations as a set of scenarios: the worst first, and no two alike."""

import zlib
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from boilover.bench.replay.choosing import Choice, as_scored
from boilover.bench.replay.distilling import distil
from boilover.bench.scenarios.files import scenario_text
from boilover.bench.scenarios.scenario import Mode, Scenario
from boilover.bench.simulation import wording
from boilover.core.redaction import Redactor
from boilover.scorer.scoring import ScoredConversation
from boilover.store.conversations import StoredConversation

_BUCKETS = 2048
_ALIKE = 0.85


class Collected(Struct, frozen=True):
    scenarios: list[Scenario]
    left_out: Counter[str]  # By reason.


class _Candidate(Struct, frozen=True):
    peak_anger: float
    user_words: str
    scenario: Scenario


def collect(
    conversations: Iterable[ScoredConversation], choice: Choice, mode: Mode, redactor: Redactor, limit: int
) -> Collected:
    left_out: Counter[str] = Counter()
    candidates = []
    for scored in conversations:
        if not choice.admits_scored(scored.trajectory):
            left_out["not chosen"] += 1
        elif not scored.trajectory.supported:
            left_out["in a language that the model can't read"] += 1
        elif scenario := distil(scored, mode, redactor, choice.dimension):
            words = " ".join(turn.text for turn in scored.conversation.turns if turn.role == "user")
            candidates.append(
                _Candidate(max(state.anger for state in scored.trajectory.states), words[:4000], scenario)
            )
        else:
            left_out["with no text to replay"] += 1
    candidates.sort(key=lambda candidate: -candidate.peak_anger)
    kept: dict[str, Scenario] = {}
    prints = np.zeros((min(limit, len(candidates)), _BUCKETS), np.float32)
    for candidate in candidates:
        if len(kept) == limit:
            left_out["past --limit"] += 1
        elif (prints[: len(kept)] @ (fingerprint := _fingerprint(candidate.user_words)) >= _ALIKE).any():
            left_out["near-duplicates"] += 1
        else:
            prints[len(kept)] = fingerprint
            name = candidate.scenario.id
            while name in kept:  # A log may use one id twice.
                name = f"{name[:280]}-{len(kept)}"
            kept[name] = replace(candidate.scenario, id=name)
    return Collected(list(kept.values()), left_out)


def stored_as_yaml(stored: Iterable[StoredConversation], limit: int = 500) -> str:
    """A scenario file for the dashboard to offer. It needs no model, and is empty if nothing can be replayed."""
    return scenario_text(collect(map(as_scored, stored), Choice(), "scenario", Redactor(), limit).scenarios, "yaml")


def _fingerprint(text: str) -> NDArray[np.float32]:
    """The words and pairs of words, hashed into a unit vector. Numbers are all alike: orders differ only in those."""
    words = ["0" if any(map(str.isdigit, word)) else word for word in wording.words(text)] or [text]
    vector = np.zeros(_BUCKETS, np.float32)
    for feature in {*words, *map(" ".join, pairwise(words))}:
        digest = zlib.crc32(feature.encode())
        vector[digest % _BUCKETS] += 1 if digest >> 31 else -1
    return vector / np.float32(np.linalg.norm(vector) or 1)
