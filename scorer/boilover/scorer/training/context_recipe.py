"""How the shipped context heads are fitted.

They learn from conversations that the encoder never saw, since it is surer of its own training text than of any other.
Written conversations are tidier than real ones, so most signals get only a small linear correction.
"""

from collections.abc import Sequence
from math import log

import numpy as np

from boilover.core.conversation import Role
from boilover.scorer.model.context import FEATURES, HISTORY, LOGIT_SCALE, VECTORS, Head
from boilover.scorer.model.folder import Floats, Weights
from boilover.scorer.model.signals import AXES, BY_ROLE, EMOTIONS, ROLES
from boilover.scorer.training.corpus import is_held_out
from boilover.scorer.training.examples import Dialogue
from boilover.scorer.training.heads import Encode, Schedule, Table, blank_head, fit, tabulate
from boilover.scorer.training.regression import regress

# These belong to the message alone. Satisfaction is among them because the tracker is what remembers it.
_WITHOUT_CONTEXT = (*EMOTIONS, *AXES, "abuse", "self_harm", "empathy", "satisfaction", "problem")
# Whether a reply fits depends on it and the turn before together, which only the hidden layer can see.
_WITH_HIDDEN_LAYER = ("breakdown",)
_SCHEDULE = Schedule(epochs=20, rate=0.004, pull=0.002, vector_pull=0.01, dropout=0.1)
# For each labelled row. With less, the signals named here do worse on real chats.
_PENALTIES = {"upset": 1.0, "frustration": 0.5, "risk": 1.5}
_USUAL_PENALTY = 0.05
_OWN_PENALTY = 0.002  # On the signal's own logit, whose slope calibrates it.
_FEWEST_LABELS = 20
# The raw chance at which each of these signals is made to read 0.5. They are thresholds, chosen on dev data.
THRESHOLDS: dict[str, float] = {}


def context_dialogues(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    return [dialogue for dialogue in dialogues if is_held_out(dialogue) or dialogue.source == "dbdc3"]


def _scales(inputs: Floats) -> Floats:
    """Brings the features to one size, but gives the few comparisons more say than the many signals and vectors."""
    scales: Floats = 1 / (inputs.std(axis=0) + 0.1)
    scales[HISTORY.stop : VECTORS.start] *= 2
    scales[VECTORS] = 0.3
    return scales


def _fit_linear(head: Head, at: int, signal: str, table: Table) -> None:
    table = table.at(table.weights[:, at] > 0)
    if len(table.inputs) < _FEWEST_LABELS:
        return
    # A reply read alone says little of what comes next, so `risk` starts afresh from all its signals.
    afresh = signal == "risk"
    columns = [*(range(HISTORY.start) if afresh else [at]), *range(HISTORY.start, VECTORS.start)]
    penalties = np.full(len(columns), _PENALTIES.get(signal, _USUAL_PENALTY), np.float32)
    if not afresh:
        penalties[0] = _OWN_PENALTY
    head.linear[columns, at], head.bias[at] = regress(
        table.inputs[:, columns],
        table.targets[:, at],
        np.ones(len(table.inputs), np.float32),
        penalties * len(table.inputs),
        logistic=True,
        start=0.0 if afresh else table.logits[:, at],
    )


def fit_head(role: Role, table: Table) -> Head:
    signals, head = BY_ROLE[role], blank_head(role)
    centre = table.inputs.mean(axis=0) if len(table.inputs) else np.zeros(FEATURES, np.float32)
    scales = _scales(table.inputs) if len(table.inputs) else np.ones(FEATURES, np.float32)
    table = table._replace(inputs=(table.inputs - centre) * scales)
    flexible = table.weights * [signal in _WITH_HIDDEN_LAYER for signal in signals]
    if flexible.any():
        rows = table._replace(weights=flexible.astype(np.float32)).at(flexible.any(axis=1))
        head = fit(role, head, rows, _SCHEDULE, frozen=("linear",))
    for at, signal in enumerate(signals):
        if signal not in (*_WITHOUT_CONTEXT, *_WITH_HIDDEN_LAYER):
            _fit_linear(head, at, signal, table)
        if threshold := THRESHOLDS.get(signal):
            head.bias[at] -= log(threshold / (1 - threshold))
    # Fold the scaling into the weights, so that they read features as they come.
    hidden, linear = head.hidden * scales[:, None], head.linear * scales[:, None]
    head = Head(hidden, head.hidden_bias - centre @ hidden, head.output, linear, head.bias - centre @ linear)
    if "risk" in signals:  # Cancel the logit that the correction is added to.
        head.linear[signals.index("risk"), signals.index("risk")] -= LOGIT_SCALE
    return head


def fit_context(dialogues: Sequence[Dialogue], encode: Encode) -> Weights:
    weights: Weights = {}
    for role in ROLES:
        weights |= fit_head(role, tabulate(dialogues, role, encode)).weights(role)
    return weights
