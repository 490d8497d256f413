"""The model as its callers see it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from boilover.core.conversation import Turn
from boilover.core.scores import Reading
from boilover.scorer.model.circles import circles
from boilover.scorer.model.context import CONTEXT_TURNS, Head, Window, activate, echo, features, terseness
from boilover.scorer.model.encoder import Encoder
from boilover.scorer.model.encoding import SLOTS, Encoding, unpack
from boilover.scorer.model.folder import Floats, Folder, digest, read_folder
from boilover.scorer.model.signals import BY_ROLE, REPLY, ROLES

_NO_REPLY = np.full(SLOTS, -6, np.float32)
_NO_REPLY[[REPLY.index("breakdown"), REPLY.index("helpful"), REPLY.index("risk")]] = (4, -3, 0)
# Each turn is in the windows of the next eight too.
_unpack_recent = lru_cache(4 * CONTEXT_TURNS)(unpack)


class Model:
    """Reads turns. Every method is safe to call from several threads."""

    context_turns: int = CONTEXT_TURNS

    def __init__(self, folder: Folder, threads: int = 1, quantised: bool = True) -> None:
        self.version: str = f"{folder.manifest.name}-{digest(folder.encoder, folder.context, folder.specialists)}"
        self.languages = frozenset(folder.manifest.languages)
        self._context = folder.context
        self._heads = {role: Head.of(role, folder.context) for role in ROLES}
        self._encoder = Encoder(folder.manifest.base, folder.encoder, threads, quantised, folder.specialists)

    def encode(self, turn: Turn) -> bytes:
        """All that `read` needs of this turn's text. It depends on the role and the text alone."""
        return self._encoder.encode(turn.role, turn.text).pack()

    def read(self, window: Sequence[tuple[Turn, bytes]]) -> Reading:
        """Read the last turn in the light of those before it. No turn's text is looked at."""
        turns = as_window(window)
        role, own = turns[-1]
        names = BY_ROLE[role]
        logits = own.logits[: len(names)] + self._heads[role].correction(features(turns))
        signals = dict(zip(names, activate(role, logits).tolist(), strict=True))
        signals["echo"] = echo(turns)
        if role == "user":
            signals["circles"], signals["terse"] = circles(turns, self._context), terseness(own)
        signals["repeats"] = max(signals.get("repeats", 0.0), signals["echo"])
        turn = window[-1][0]
        if role == "assistant" and _unanswered(turn, own):
            signals = dict.fromkeys(signals, 0.0) | {"breakdown": 1.0, "risk": signals["risk"]}
        if role == "assistant":
            signals["empty"] = float(own.length == 0)
        language = _language(turns)
        rounded = {name: round(value, 3) + 0.0 for name, value in signals.items()}  # Adding 0.0 clears a negative zero.
        return Reading(role, rounded, turn.status, turn.latency_ms, language, language in self.languages, own.focus)

    def vector(self, encoding: bytes) -> Floats:
        """A unit vector of what the turn is about, for clustering and finding near-duplicates."""
        return unpack(encoding).topic


def _unanswered(turn: Turn, encoding: Encoding) -> bool:
    return turn.status in ("failed", "timeout") or encoding.length == 0


def as_window(window: Sequence[tuple[Turn, bytes]]) -> Window:
    turns = []
    for turn, stored in window[-CONTEXT_TURNS - 1 :]:
        encoding = _unpack_recent(stored)
        if turn.role == "assistant" and _unanswered(turn, encoding):
            encoding = encoding._replace(logits=_NO_REPLY, language="")
        turns.append((turn.role, encoding))
    return turns


def _language(window: Window) -> str:
    """A turn too short to tell is in its speaker's usual language, or else the other side's."""
    role, own = window[-1]
    if own.language:
        return own.language
    known = [(by, turn.language) for by, turn in window if turn.language]
    languages = [language for by, language in known if by == role] or [language for _, language in known]
    # A foreign name or address is no change of language, so a tie goes to the one used first.
    return max(languages, key=languages.count, default="en")


def load_model(name: str = "english", threads: int = 1, *, quantised: bool = True) -> Model:
    """Load `english`, `multilingual` or a model folder. The first use downloads the base and builds the encoder."""
    return Model(read_folder(name), threads, quantised)
