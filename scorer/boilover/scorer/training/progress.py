"""How long work reports its progress, without knowing about terminals."""

from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

Item = TypeVar("Item")


class Progress(Protocol):
    """Yields the items while showing how far the named step has come."""

    def __call__(self, items: Sequence[Item], step: str, /) -> Iterable[Item]: ...


def quietly(items: Sequence[Item], step: str, /) -> Iterable[Item]:
    return items
