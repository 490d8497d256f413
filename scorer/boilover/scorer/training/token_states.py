"""Keeps the encoder's token states for many messages in a file, since they are read many times and run to gigabytes."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.encoder import Encoder
from boilover.scorer.training.examples import Example
from boilover.scorer.training.progress import Progress

_TOKEN = np.dtype([("id", "<u4"), ("shouted", "<f2", 1), ("thirds", "<f2", 3 * WIDTH)])


class Row(NamedTuple):
    example: Example
    start: int
    length: int


class TokenStates:
    def __init__(self, encoder: Encoder, texts: Sequence[str], file: IO[bytes], progress: Progress) -> None:
        self._words = encoder.words
        self._places: dict[str, tuple[int, int]] = {}
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            encoded = pool.map(encoder.states, texts)
            for text, states in zip(progress(texts, "Reading for the specialists"), encoded, strict=True):
                tokens = np.empty(len(states.ids), _TOKEN)
                tokens["id"], tokens["shouted"], tokens["thirds"] = states.ids, states.shouted, states.thirds
                self._places[text] = file.tell() // _TOKEN.itemsize, len(tokens)
                file.write(tokens.tobytes())
        file.flush()
        self._tokens = np.asarray(np.memmap(file, _TOKEN, "r"))

    def row(self, example: Example) -> Row:
        return Row(example, *self._places[example.text])

    def padded(self, rows: Sequence[Row]) -> tuple[NDArray[Any], ...]:
        """The word vectors, the states, the capitals, and which tokens are real."""
        steps = np.arange(max(row.length for row in rows))
        seen = steps < np.array([[row.length] for row in rows])
        tokens = self._tokens[np.array([[row.start] for row in rows]) + steps * seen]
        return self._words[tokens["id"]], tokens["thirds"], tokens["shouted"], seen[..., None]
