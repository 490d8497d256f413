"""Everything that `boilover model evaluate` prints."""

from collections.abc import Sequence

from msgspec import Struct

from boilover.core.conversation import Conversation, Turn
from boilover.scorer.evaluation.behaviour import Kind, cases, check_behaviour
from boilover.scorer.evaluation.fairness import Gap, check_fairness
from boilover.scorer.evaluation.metrics import Quality, quality
from boilover.scorer.model.context import Head
from boilover.scorer.model.folder import Folder
from boilover.scorer.model.signals import BY_ROLE, ROLES
from boilover.scorer.scoring import Scorer
from boilover.scorer.training.adapt import cases_of
from boilover.scorer.training.examples import Dialogue
from boilover.scorer.training.heads import predict, tabulate
from boilover.scorer.training.progress import Progress, quietly
from boilover.scorer.training.remembering import RememberingModel

_MOST_SWAPPED = 300  # Each conversation is scored once for each group.


class Report(Struct, frozen=True):
    model: str
    quality: list[Quality]
    behaviour: list[Kind]
    fairness: list[Gap]


def evaluate(folder: Folder, dialogues: Sequence[Dialogue], progress: Progress = quietly) -> Report:
    """With no labelled conversations there is no quality to report, and fairness is measured on the behaviour cases."""
    model = RememberingModel(folder)
    model.study(dialogues, progress)
    qualities = []
    for role in ROLES:
        table = tabulate(dialogues, role, model.encode)
        said = predict(role, Head.of(role, folder.context), table)
        labelled = {signal: cases_of(role, signal, said, table) for signal in BY_ROLE[role]}
        qualities += [quality(signal, some) for signal, some in labelled.items() if len(some.true)]
    swapped = [
        Conversation("", tuple(Turn(turn.role, turn.text) for turn in dialogue.turns))
        for dialogue in dialogues[:: 1 + len(dialogues) // _MOST_SWAPPED]
    ] or [conversation for kind in cases().values() for conversation in kind]
    scorer = Scorer(model)
    return Report(model.version, qualities, check_behaviour(scorer), check_fairness(scorer, swapped, progress))
