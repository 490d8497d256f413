"""`boilover rescore`."""

from typing import Annotated

from cyclopts import Parameter
from rich.console import Console
from rich.progress import track

from boilover.core.errors import BoiloverError
from boilover.core.settings import StoreSettings
from boilover.scorer.model import load_model
from boilover.scorer.tracker import TRACKER_VERSION
from boilover.scorer.worker.recorder import Change, Recorder
from boilover.store.conversations import Selection, select_rows
from boilover.store.database import open_database

_BATCH_CONVERSATIONS = 100
_STORE = StoreSettings()


def _kept_old_signals(change: Change) -> bool:
    new_model = change.before is not None and change.before.model != change.after.model
    return new_model and any(turn.role == "user" and not turn.text for turn in change.turns)


def rescore(*, model: str = "english", store: Annotated[StoreSettings, Parameter(name="*")] = _STORE) -> None:
    """Score again each stored conversation that another model or tracker scored. It can be stopped and run again.

    A turn whose text has expired keeps its old signals. No alerts are raised.

    Parameters
    ----------
    model
        english, multilingual, or a model folder.
    """
    if not store.clickhouse and not store.data.is_dir():
        raise BoiloverError(f"There is no data in {store.data}. Give --data the folder that `boilover serve` uses.")
    scoring_model = load_model(model)
    current = (scoring_model.version, TRACKER_VERSION)
    console, textless = Console(stderr=True), 0
    with open_database(store) as database:
        rows = select_rows(database, Selection(include_bench=True))
        stale = [row.id for row in rows if (row.model, row.tracker) != current]
        recorder = Recorder(database, scoring_model, store.keep_text)
        starts = range(0, len(stale), _BATCH_CONVERSATIONS)
        for at in track(starts, "Scoring", console=console, transient=True, disable=not console.is_terminal):
            textless += sum(map(_kept_old_signals, recorder.rescore(stale[at : at + _BATCH_CONVERSATIONS]).changes))
    print(f"Scored {len(stale):,} conversations again with {scoring_model.version}.")
    if textless:
        print(f"{textless:,} of them have turns with no stored text. Those turns keep the earlier model's signals.")
