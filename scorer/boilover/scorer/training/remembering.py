"""A model that encodes each distinct message once, for work that reads the same messages many times."""

from collections.abc import Sequence

from boilover.core.conversation import Role, Turn
from boilover.scorer.model import Model
from boilover.scorer.model.folder import Folder
from boilover.scorer.training.examples import Dialogue
from boilover.scorer.training.progress import Progress


class RememberingModel(Model):
    def __init__(self, folder: Folder, threads: int = 1) -> None:
        super().__init__(folder, threads)
        self._known: dict[tuple[Role, str], bytes] = {}

    def encode(self, turn: Turn) -> bytes:
        key = turn.role, turn.text
        if key not in self._known:
            self._known[key] = super().encode(turn)
        return self._known[key]

    def study(self, dialogues: Sequence[Dialogue], progress: Progress) -> None:
        """Encode everything now, so that the slow part has a progress bar."""
        for dialogue in progress(dialogues, "Reading conversations"):
            for example in (*dialogue.turns, *dialogue.examples()):
                self.encode(Turn(example.role, example.text))
