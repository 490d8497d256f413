"""How the shipped context heads are fitted."""

from collections.abc import Sequence

from boilover.core.conversation import Role
from boilover.scorer.model.context import Head
from boilover.scorer.model.folder import Weights
from boilover.scorer.model.signals import BY_ROLE, EMOTIONS, ROLES
from boilover.scorer.training.examples import Dialogue
from boilover.scorer.training.heads import Encode, Schedule, Table, blank_head, fit, tabulate

_SCHEDULES = {
    "user": Schedule(epochs=8, rate=0.004, pull=0.0005, vector_pull=0.02, dropout=0.05),
    "assistant": Schedule(epochs=12, rate=0.004, pull=0.0002, vector_pull=0.01, dropout=0.05),
}
# These belong to the message alone. Satisfaction is among them because the tracker is what remembers it.
_WITHOUT_CONTEXT = (*EMOTIONS, "self_harm", "abuse", "empathy", "satisfaction")


def context_dialogues(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    return [dialogue for dialogue in dialogues if dialogue.source in ("corpus", "singles", "dbdc3")]


def fit_head(role: Role, table: Table) -> Head:
    weights = table.weights.copy()
    weights[:, [signal in _WITHOUT_CONTEXT for signal in BY_ROLE[role]]] = 0
    return fit(role, blank_head(role), table._replace(weights=weights), _SCHEDULES[role])


def fit_context(dialogues: Sequence[Dialogue], encode: Encode) -> Weights:
    weights: Weights = {}
    for role in ROLES:
        weights |= fit_head(role, tabulate(dialogues, role, encode)).weights(role)
    return weights
