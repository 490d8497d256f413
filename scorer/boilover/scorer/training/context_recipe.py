"""How the shipped context heads are fitted."""

from collections.abc import Sequence

from boilover.scorer.model.folder import Weights
from boilover.scorer.model.signals import BY_ROLE, EMOTIONS, ROLES
from boilover.scorer.training.examples import Dialogue
from boilover.scorer.training.heads import Encode, Schedule, blank_head, fit, tabulate

SCHEDULE = Schedule(epochs=12, rate=0.004, pull=0.001, vector_pull=0.05, dropout=0.1)
# These belong to the message alone, and were learned from far more text than the conversations hold.
_WITHOUT_CONTEXT = (*EMOTIONS, "self_harm", "abuse", "empathy")


def context_dialogues(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    return [dialogue for dialogue in dialogues if dialogue.source in ("corpus", "dbdc3")]


def fit_context(name: str, dialogues: Sequence[Dialogue], encode: Encode) -> Weights:
    weights: Weights = {}
    for role in ROLES:
        table = tabulate(dialogues, role, encode)
        table.weights[:, [signal in _WITHOUT_CONTEXT for signal in BY_ROLE[role]]] = 0
        weights |= fit(role, blank_head(role), table, SCHEDULE).weights(role)
    return weights
