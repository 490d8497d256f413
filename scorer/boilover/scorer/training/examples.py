"""Labelled turns and conversations, whatever their source."""

from collections.abc import Sequence
from hashlib import blake2b

from msgspec import Struct, field
from msgspec.structs import replace

from boilover.core.conversation import Role

Labels = dict[str, float]


class Example(Struct, frozen=True):
    """One turn. A signal with no label is not learned from it, and a label that `weights` leaves out weighs 1."""

    role: Role
    text: str
    labels: Labels = field(default_factory=dict)
    weights: Labels = field(default_factory=dict)


class Dialogue(Struct, frozen=True):
    source: str
    turns: tuple[Example, ...]
    # Other replies to the same history, each with the index of the turn that it replaces.
    alternatives: tuple[tuple[int, Example], ...] = ()
    language: str = "en"

    def examples(self) -> list[Example]:
        return [turn for turn in (*self.turns, *(turn for _, turn in self.alternatives)) if turn.labels]

    def held_out(self, share: float) -> bool:
        """Decided by the text, so that a conversation stays on its side as the data grows, and copies share a side."""
        text = "\n".join(turn.text for turn in self.turns).encode(errors="replace")
        return int.from_bytes(blake2b(text, digest_size=4).digest()) < share * 2**32


def with_risk(turns: Sequence[Example]) -> tuple[Example, ...]:
    """Where the labels tell, add to each reply whether the user is frustrated in one of their next two turns."""
    labelled = []
    ahead: list[float | None] = []
    for turn in reversed(turns):
        if turn.role == "user":
            ahead = [turn.labels.get("frustration"), *ahead[:1]]
        elif ahead and None not in ahead:
            turn = replace(turn, labels={"risk": max(label or 0.0 for label in ahead)} | turn.labels)
        labelled.append(turn)
    return tuple(reversed(labelled))
