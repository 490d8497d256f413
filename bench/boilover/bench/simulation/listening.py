"""The scorer's view of an episode's newest reply."""

from collections.abc import Sequence
from functools import lru_cache

from boilover.bench.chat.messages import Message
from boilover.core.conversation import Role, Turn
from boilover.core.redaction import Redactor
from boilover.scorer.model import Model
from boilover.scorer.scoring import read_last


class Listener:
    """The steps of the one scoring path, with each text encoded once: users' lines come up again and again."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._redactor = Redactor()
        self._encoded = lru_cache(maxsize=20_000)(self._encode)
        self._signals = lru_cache(maxsize=20_000)(self._read)

    def signals(self, transcript: Sequence[Message]) -> dict[str, float]:
        """What the model reads in the last message."""
        return self._signals(tuple(transcript[-self.model.context_turns - 1 :]))

    def understands(self, text: str) -> bool:
        return read_last(self.model, [self._encoded("user", text)]).supported

    def _read(self, window: tuple[Message, ...]) -> dict[str, float]:
        turns = [self._encoded("user" if said.role == "user" else "assistant", said.content) for said in window]
        return {name: round(value, 3) for name, value in read_last(self.model, turns).signals.items()}

    def _encode(self, role: Role, text: str) -> tuple[Turn, bytes]:
        turn = Turn(role, self._redactor.redact(text), "ok" if text else "failed")
        return turn, self.model.encode(turn)
