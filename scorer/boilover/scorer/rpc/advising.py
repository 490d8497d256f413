"""The customer's state before the bot answers. Each request repeats the history, so what was read is remembered."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from hashlib import blake2b
from typing import Generic, TypeVar

from boilover.core.conversation import Turn
from boilover.core.scores import Reading, State
from boilover.scorer.scoring import Scorer, read_last
from boilover.scorer.tracker import fold

_REMEMBERED = 20_000  # Turns; about 50 MB.
# Well past a gateway's deadline, so that a history seen for the first time is known by its next turn.
_WORK_SECONDS = 1.0

T = TypeVar("T")


class _Recent(Generic[T]):
    """The values last asked for. Keys are digests, so no text is held."""

    def __init__(self) -> None:
        self._values: OrderedDict[bytes, T] = OrderedDict()
        self._guard = threading.Lock()

    def get(self, name: bytes, make: Callable[[], T]) -> T:
        key = blake2b(name, digest_size=16).digest()
        with self._guard:
            if key in self._values:
                self._values.move_to_end(key)
                return self._values[key]
        value = make()
        with self._guard:
            self._values[key] = value
            if len(self._values) > _REMEMBERED:
                self._values.popitem(last=False)
        return value


class Adviser:
    def __init__(self, scorer: Scorer) -> None:
        self._model = scorer.model
        self._redact = scorer.redactor.redact
        self._encodings = _Recent[bytes]()
        self._readings = _Recent[Reading]()

    def advise(
        self, stored: Sequence[tuple[Turn, bytes]], turns: Sequence[Turn], wanted: Callable[[], bool]
    ) -> tuple[Reading, State] | None:
        """For the last of `turns`, which follow the encoded `stored`. None if the caller left and it took long."""
        encoded = list(stored)
        give_up_at = time.monotonic() + _WORK_SECONDS
        for turn in turns:
            if time.monotonic() > give_up_at and not wanted():
                return None
            encoded.append((turn, self._encode(turn)))
        span = self._model.context_turns
        readings = [self._read(encoded[max(0, at - span) : at + 1]) for at in range(len(encoded))]
        return readings[-1], fold(readings).states[-1]

    def _encode(self, turn: Turn) -> bytes:
        name = f"{turn.role} {turn.text}".encode()
        return self._encodings.get(name, lambda: self._model.encode(Turn(turn.role, self._redact(turn.text))))

    def _read(self, window: Sequence[tuple[Turn, bytes]]) -> Reading:
        name = b"".join(f"{turn.role} {turn.status} {turn.latency_ms} ".encode() + code for turn, code in window)
        return self._readings.get(name, lambda: read_last(self._model, window))
