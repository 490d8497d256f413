"""What is kept of a turn's text, and its stored form."""

from typing import Any, NamedTuple

import numpy as np

from boilover.core.errors import BoiloverError
from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.folder import Floats
from boilover.scorer.model.signals import REPLY, USER

VERSION = 1
TOPIC_WIDTH = 128
WORDING_WIDTH = 128
SLOTS = max(len(USER), len(REPLY))

_STORED = np.dtype(
    [
        ("version", "u1"),
        ("language", "S3"),
        ("focus", "<u4", 2),
        ("length", "<u2"),
        ("question", "?"),
        ("logits", "<f2", SLOTS),
        ("scale", "<f2"),
        ("tone", "i1", WIDTH),
        ("topic", "i1", TOPIC_WIDTH),
        ("wording", "i1", WORDING_WIDTH),
    ]
)


class Encoding(NamedTuple):
    language: str  # Empty when the text is too short to tell.
    focus: tuple[int, int]
    length: int  # In tokens; 0 for a blank message.
    question: bool
    logits: Floats  # The signals of the turn's role, read with no context, and padded to SLOTS.
    tone: Floats  # The encoder's own vector.
    topic: Floats  # A unit vector of what the message is about.
    wording: Floats  # A unit vector of its hashed tokens.

    def pack(self) -> bytes:
        vectors = [np.rint(value * (127 / _peak(value))) for value in (self.tone, self.topic, self.wording)]
        header = (VERSION, self.language.encode(), self.focus, min(self.length, 2**16 - 1), self.question)
        return np.array((*header, self.logits, _peak(self.tone) / 127, *vectors), _STORED).tobytes()


def _peak(vector: Floats) -> float:
    return float(np.abs(vector).max()) or 1.0


def unit(vector: Floats) -> Floats:
    return vector / (float(vector @ vector) ** 0.5 or 1.0)


def unpack(stored: bytes) -> Encoding:
    if len(stored) != _STORED.itemsize or stored[0] != VERSION:
        raise BoiloverError("A stored encoding isn't one that this version of Boilover wrote. Run `boilover rescore`.")
    fields: Any = np.frombuffer(stored, _STORED).item()
    _, language, focus, length, question, logits, scale, tone, topic, wording = fields
    return Encoding(
        language.decode(),
        (int(focus[0]), int(focus[1])),
        length,
        question,
        logits.astype(np.float32),
        tone.astype(np.float32) * scale,
        unit(topic.astype(np.float32)),
        unit(wording.astype(np.float32)),
    )
