"""Labelled turns and conversations, whatever their source."""

from hashlib import blake2b

from msgspec import Struct, field

from boilover.core.conversation import Role

Labels = dict[str, float]


class Example(Struct, frozen=True):
    """One turn. A signal with no label is not learned from it; a label's weight is 1 unless `weights` says otherwise."""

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
