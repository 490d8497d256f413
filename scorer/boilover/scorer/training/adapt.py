"""Adapts a model's context heads to a team's labels, and keeps only what wins on held-out conversations."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from boilover.core.conversation import Role
from boilover.core.errors import BoiloverError
from boilover.scorer.evaluation.metrics import Cases, auroc, brier, interval, on_unit_scale
from boilover.scorer.model.context import Head
from boilover.scorer.model.folder import Floats, Folder
from boilover.scorer.model.signals import BY_ROLE, ROLES
from boilover.scorer.training.examples import Dialogue
from boilover.scorer.training.heads import Schedule, Table, fit, predict, tabulate
from boilover.scorer.training.progress import Progress, quietly
from boilover.scorer.training.remembering import RememberingModel

FEWEST_CONVERSATIONS = 20
_FEWEST_OF_EACH_ANSWER = 5
_FOLDS = 3
_PULLS = (0.3, 0.05, 0.01)
_STEPS = 600
# A few hundred labels can't support more than a linear change.
_FROZEN = ("hidden", "hidden_bias", "output")


class Score(Struct, frozen=True):
    auroc: float | None
    brier: float


class Verdict(Struct, frozen=True):
    """One signal on the held-out conversations."""

    signal: str
    turns: int
    before: Score
    after: Score
    kept: bool
    why: str


def cases_of(role: Role, signal: str, said: Floats, table: Table) -> Cases:
    column = BY_ROLE[role].index(signal)
    rows = np.flatnonzero(table.weights[:, column])
    predicted, true = (on_unit_scale(signal, values[rows, column]) for values in (said, table.targets))
    return Cases(predicted, true, table.conversation[rows])


def _fit(role: Role, start: Head, table: Table, pull: float) -> Head:
    epochs = max(2, round(_STEPS * 64 / max(64, len(table.inputs))))
    return fit(role, start, table, Schedule(epochs, 0.01, pull / 3, pull, dropout=0.0), _FROZEN)


def _best_pull(role: Role, start: Head, table: Table, progress: Progress) -> float:
    """Chosen by cross-validation inside the training part, so that the held-out part stays unseen."""
    errors = dict.fromkeys(_PULLS, 0.0)
    for pull, fold in progress([(pull, fold) for pull in _PULLS for fold in range(_FOLDS)], f"Fitting {role} signals"):
        inside = table.conversation % _FOLDS == fold
        head, check = _fit(role, start, table.at(~inside), pull), table.at(inside)
        errors[pull] += float((check.weights * (predict(role, head, check) - check.targets) ** 2).sum())
    return min(errors, key=errors.__getitem__)


def _objection(before: Cases, after: Cases) -> str:
    positives = int((after.true >= 0.5).sum())
    if min(positives, len(after.true) - positives) < _FEWEST_OF_EACH_ANSWER:
        return f"needs {_FEWEST_OF_EACH_ANSWER} held-out labels of each answer"
    # Labels that are noise still lower the error, by teaching the model to give their average.
    ranking = interval(lambda rows: auroc(after.at(rows)), after.conversation)
    if not ranking or ranking[0] <= 0.5:
        return "no better than chance"
    if (auroc(after) or 0) < (auroc(before) or 0):
        return "ranks turns worse"
    # A model that is already well calibrated can gain much in ranking and little in error.
    gains = (
        interval(lambda rows: brier(before.at(rows)) - brier(after.at(rows)), after.conversation, level=0.8),
        interval(lambda rows: (auroc(after.at(rows)) or 0) - (auroc(before.at(rows)) or 0), after.conversation, 0.8),
    )
    return "" if brier(after) < brier(before) and any(gain and gain[0] > 0 for gain in gains) else "no clear gain"


def _adapt_head(role: Role, start: Head, train: Table, held: Table, progress: Progress) -> tuple[Head, list[Verdict]]:
    head = _fit(role, start, train, _best_pull(role, start, train, progress))
    # Judge the weights as they will be stored.
    head = Head(*(value.astype(np.float16).astype(np.float32) for value in head))
    said = predict(role, start, held), predict(role, head, held)
    verdicts = []
    for column, signal in enumerate(BY_ROLE[role]):
        before, after = (cases_of(role, signal, values, held) for values in said)
        why = _objection(before, after)
        if why:
            head.linear[:, column], head.bias[column] = start.linear[:, column], start.bias[column]
        if len(after.true):
            scores = (Score(auroc(cases), brier(cases)) for cases in (before, after))
            verdicts.append(Verdict(signal, len(after.true), next(scores), next(scores), not why, why))
    return head, verdicts


def adapt(
    folder: Folder, dialogues: Sequence[Dialogue], name: str, held_out: float, progress: Progress = quietly
) -> tuple[Folder | None, list[Verdict]]:
    """The adapted model, or None if no signal improved, and the evidence for each signal."""
    if len(dialogues) < FEWEST_CONVERSATIONS:
        raise BoiloverError(f"Only {len(dialogues)} conversations have labels. Label at least {FEWEST_CONVERSATIONS}.")
    is_held = np.array([dialogue.held_out(held_out) for dialogue in dialogues])
    if is_held.all() or not is_held.any():
        raise BoiloverError("These conversations can't be split in two, as copies stay together. Label varied ones.")
    model = RememberingModel(folder)
    model.study(dialogues, progress)
    context, verdicts = dict(folder.context), []
    for role in ROLES:
        table = tabulate(dialogues, role, model.encode)
        train, held = table.at(~is_held[table.conversation]), table.at(is_held[table.conversation])
        if len(train.inputs) and len(held.inputs):
            head, judged = _adapt_head(role, Head.of(role, context), train, held, progress)
            context |= head.weights(role)
            verdicts += judged
    adapted = replace(folder, manifest=replace(folder.manifest, name=name), context=context)
    return adapted if any(verdict.kept for verdict in verdicts) else None, verdicts
