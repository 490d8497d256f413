"""Where a conversation boiled over, and the reply that came just before."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from boilover.core.conversation import Role
from boilover.core.scores import Level


class Tracked(Protocol):
    @property
    def role(self) -> Role: ...
    @property
    def level(self) -> Level: ...
    @property
    def anger(self) -> float: ...


class TurningPoint(NamedTuple):
    boiled: int
    reply: int | None  # None when the customer arrived that way.


def turning_point(turns: Sequence[Tracked]) -> TurningPoint:
    """The first turn at the escalated level; if there is none, the one where anger rose most. Needs a turn."""
    rises = [turn.anger - turns[max(0, at - 1)].anger for at, turn in enumerate(turns)]
    boiled = next((at for at, turn in enumerate(turns) if turn.level == "escalated"), rises.index(max(rises)))
    # A greeting is not to blame for what the customer came with.
    opened = next((at for at, turn in enumerate(turns) if turn.role == "user"), 0)
    return TurningPoint(boiled, next((at for at in range(boiled, opened, -1) if turns[at].role == "assistant"), None))
