"""How the shipped context heads are fitted."""

from collections.abc import Sequence
from math import log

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
_WITHOUT_CONTEXT = (*EMOTIONS, "abuse", "empathy", "satisfaction")
# The raw chance at which each of these signals is made to read 0.5. They are thresholds, chosen on dev data.
THRESHOLDS = {
    "anger": 0.4,
    "fear": 0.33,
    "sadness": 0.33,
    "surprise": 0.4,
    "abuse": 0.27,
    "self_harm": 0.08,
    "risk": 0.82,
}


def context_dialogues(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    return [dialogue for dialogue in dialogues if dialogue.source in ("corpus", "singles", "dbdc3")]


def fit_head(role: Role, table: Table) -> Head:
    weights = table.weights.copy()
    weights[:, [signal in _WITHOUT_CONTEXT for signal in BY_ROLE[role]]] = 0
    head = fit(role, blank_head(role), table._replace(weights=weights), _SCHEDULES[role])
    for at, signal in enumerate(BY_ROLE[role]):
        if threshold := THRESHOLDS.get(signal):
            head.bias[at] -= log(threshold / (1 - threshold))
    return head


def fit_context(dialogues: Sequence[Dialogue], encode: Encode) -> Weights:
    weights: Weights = {}
    for role in ROLES:
        weights |= fit_head(role, tabulate(dialogues, role, encode)).weights(role)
    return weights
