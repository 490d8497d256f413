"""Groups rows of like length, so that little of a batch is padding."""

import random
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def fill_batches(
    by_length: Iterable[T], length: Callable[[T], int], most_rows: int, most_tokens: int, rng: random.Random
) -> list[list[T]]:
    """Cut rows that are sorted by length into batches within both budgets, in random order."""
    batches: list[list[T]] = []
    for row in by_length:
        if not batches or len(batches[-1]) >= min(most_rows, most_tokens // length(row)):
            batches.append([])
        batches[-1].append(row)
    rng.shuffle(batches)
    return batches
