"""How the shipped context heads are fitted.

They learn from conversations that the encoder never saw, since it is surer of its own training text than of any other.
Written conversations are tidier than real ones, so most signals get only a small linear correction.
"""

from collections.abc import Mapping, Sequence
from math import log

import numpy as np

from boilover.core.conversation import Role
from boilover.scorer.model.circles import circle_features
from boilover.scorer.model.context import FEATURES, HISTORY, LOGIT_SCALE, VECTORS, Head, fading_mean
from boilover.scorer.model.folder import CIRCLES, Floats, Weights
from boilover.scorer.model.signals import AXES, BY_ROLE, EMOTIONS, REPLY, ROLES
from boilover.scorer.training.corpus import LOOPS, is_held_out
from boilover.scorer.training.examples import Dialogue
from boilover.scorer.training.heads import Encode, Schedule, Table, blank_head, fit, labelled_windows, tabulate
from boilover.scorer.training.regression import regress

# People's labels define these, so the corpus doesn't correct them.
_LEFT_ALONE = (*EMOTIONS, *AXES, "abuse", "self_harm")
# These belong to the message alone, and are only calibrated. The tracker is what remembers satisfaction.
_WITHOUT_CONTEXT = ("empathy", "satisfaction", "problem")
# Whether a reply fits depends on it and the turn before together, which only the hidden layer can see.
_WITH_HIDDEN_LAYER = ("breakdown",)
_SCHEDULE = Schedule(epochs=40, rate=0.002, pull=0.0003, vector_pull=0.01, dropout=0.08)
# For the turn's own signals, their history, the comparisons and the vectors. The signals overfit first.
_GROUP_SIZES = np.diff((0, HISTORY.start, HISTORY.stop, VECTORS.start, FEATURES))
_EMPHASIS = np.repeat(np.array((0.3, 0.05, 0.7, 2), np.float32), _GROUP_SIZES)
_WRITTEN_BREAKDOWN = 0.1  # The weight of the corpus's labels, beside 3 for those of real chats.
# Each of these is made afresh from its kin and the history. On real chats such a blend beats the signal's own head.
_BLENDS = {
    "upset": ("upset", "problem", "blames_us", "valence", "sadness", "anger", "resolved"),
    "frustration": ("frustration",),
}
# `risk` gives these an equal say, with these signs. Written customers react to the last reply far more surely than real
# ones, so weights fitted on the corpus forecast real chats worse.
_OMENS = {
    **{REPLY.index(name): 1 for name in ("risk", "dismissive", "bad_news")},
    **{fading_mean("user", name): 1 for name in ("frustration", "confusion")},
    **{fading_mean("user", name): -1 for name in ("valence", "satisfaction")},
    fading_mean("assistant", "risk"): 1,
}
# For each labelled row: on a signal's own logit, whose slope calibrates it, on its history, and on a blend's two parts.
_OWN_PENALTY, _HISTORY_PENALTY = 0.002, 0.05
_BLEND_PENALTIES = {"upset": (0.5, 3.5), "frustration": (0.2, 1.0)}
_CIRCLES_PENALTY = 5.0
_FEWEST_LABELS = 20
_HISTORY = list(range(HISTORY.start, VECTORS.start))


def context_dialogues(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    return [dialogue for dialogue in dialogues if is_held_out(dialogue) or dialogue.source == "dbdc3"]


def _scales(inputs: Floats) -> Floats:
    """Brings the features to one size, but gives the few comparisons more say than the many signals and vectors."""
    scales: Floats = 1 / (inputs.std(axis=0) + 0.1)
    scales[HISTORY.stop : VECTORS.start] *= 2
    scales[VECTORS] = 0.3
    return scales


def _regress(
    table: Table, at: int, inputs: Floats, penalties: list[float], start: Floats | float
) -> tuple[Floats, float]:
    rows = np.ones(len(inputs), np.float32)
    penalty = np.array(penalties, np.float32) * len(rows)
    return regress(inputs, table.targets[:, at], rows, penalty, logistic=True, start=start)


def _correct(head: Head, at: int, table: Table, history: list[int]) -> None:
    penalties = [_OWN_PENALTY] + [_HISTORY_PENALTY] * len(history)
    columns = [at, *history]
    head.linear[columns, at], head.bias[at] = _regress(
        table, at, table.inputs[:, columns], penalties, table.logits[:, at]
    )


def _calibrate(head: Head, at: int, table: Table, columns: list[int], slopes: Floats) -> None:
    stretch, head.bias[at] = _regress(table, at, (table.inputs[:, columns] @ slopes)[:, None], [1e-6], 0.0)
    head.linear[columns, at] = slopes * stretch


def _blend(head: Head, at: int, table: Table, signals: Sequence[str]) -> None:
    kin = [signals.index(name) for name in _BLENDS[signals[at]]]
    on_kin, on_history = _BLEND_PENALTIES[signals[at]]
    inputs = table.inputs[:, kin + _HISTORY]
    slopes, _ = _regress(table, at, inputs, [on_kin] * len(kin) + [on_history] * len(_HISTORY), 0.0)
    # So heavy a penalty finds a good direction, but too timid a scale.
    _calibrate(head, at, table, kin + _HISTORY, slopes)


def _forecast(head: Head, at: int, table: Table) -> None:
    spreads = table.inputs[:, list(_OMENS)].std(axis=0) + 1e-3
    _calibrate(head, at, table, list(_OMENS), np.array(list(_OMENS.values()), np.float32) / spreads)


def _with_hidden_layer(role: Role, table: Table) -> Head:
    weights = table.weights * np.isin(BY_ROLE[role], _WITH_HIDDEN_LAYER)
    weights[weights == 1] = _WRITTEN_BREAKDOWN
    rows = table._replace(inputs=table.inputs * _EMPHASIS, weights=weights).at(np.flatnonzero(weights.any(axis=1)))
    head = fit(role, blank_head(role), rows, _SCHEDULE, frozen=("linear",))
    return head._replace(hidden=head.hidden * _EMPHASIS[:, None])


def fit_head(role: Role, table: Table, thresholds: Mapping[str, float]) -> Head:
    signals = BY_ROLE[role]
    centre = table.inputs.mean(axis=0) if len(table.inputs) else np.zeros(FEATURES, np.float32)
    scales = _scales(table.inputs) if len(table.inputs) else np.ones(FEATURES, np.float32)
    table = table._replace(inputs=(table.inputs - centre) * scales)
    head = _with_hidden_layer(role, table)
    blended: list[int] = []
    for at, signal in enumerate(signals):
        labelled = table.at(table.weights[:, at] > 0)
        if signal in (*_LEFT_ALONE, *_WITH_HIDDEN_LAYER) or len(labelled.inputs) < _FEWEST_LABELS:
            pass
        elif signal in _BLENDS:
            _blend(head, at, labelled, signals)
            blended.append(at)
        elif signal == "risk":
            _forecast(head, at, labelled)
            blended.append(at)
        else:
            _correct(head, at, labelled, [] if signal in _WITHOUT_CONTEXT else _HISTORY)
        if threshold := thresholds.get(signal):
            head.bias[at] -= log(threshold / (1 - threshold))
    # Fold the scaling into the weights, so that they read features as they come.
    hidden, linear = head.hidden * scales[:, None], head.linear * scales[:, None]
    head = Head(hidden, head.hidden_bias - centre @ hidden, head.output, linear, head.bias - centre @ linear)
    head.linear[blended, blended] -= LOGIT_SCALE  # A blend replaces the logit that it is added to.
    return head


def fit_circles(dialogues: Sequence[Dialogue], encode: Encode) -> Weights:
    rows, targets = [], []
    for dialogue in dialogues:
        earlier = 0.0
        for window, example in labelled_windows(dialogue, "user", encode):
            again = example.labels.get("repeats", 0.0)
            if "repeats" in example.labels and (inputs := circle_features(window)) is not None:
                rows.append(inputs[:-1])
                targets.append(again * earlier)
            earlier = again
    if len(rows) < _FEWEST_LABELS:
        return {}
    centre, spread = np.mean(rows, axis=0), np.std(rows, axis=0) + 1e-3
    weights, penalties = np.ones(len(rows), np.float32), np.full(len(centre), _CIRCLES_PENALTY, np.float32)
    slopes, bias = regress((rows - centre) / spread, np.array(targets, np.float32), weights, penalties, logistic=True)
    return {CIRCLES: np.append(slopes / spread, bias - centre @ (slopes / spread))}


def fit_context(dialogues: Sequence[Dialogue], encode: Encode, thresholds: Mapping[str, float]) -> Weights:
    weights = fit_circles(dialogues, encode)
    usual = [dialogue for dialogue in dialogues if dialogue.source != LOOPS]
    for role in ROLES:
        weights |= fit_head(role, tabulate(usual, role, encode), thresholds).weights(role)
    return weights
