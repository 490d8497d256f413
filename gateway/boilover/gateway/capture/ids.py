"""Ids for exchanges, which also name the conversations that they begin."""

import random

from boilover.core.clock import now_us

# Seeded by the system. Asking the system each time would give up the GIL on the capture thread.
_RANDOM = random.Random()


def new_id(time_us: int = 0) -> str:
    """Time first, so that recent conversations lie together in the tables."""
    return f"{(time_us or now_us()) // 1000:012x}{_RANDOM.getrandbits(72):018x}"
