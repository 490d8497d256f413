"""`boilover rescore`."""

from typing import Annotated

from cyclopts import Parameter
from rich.console import Console
from rich.progress import track

from boilover.core.settings import StoreSettings
from boilover.scorer.model import load_model
from boilover.scorer.tracker import TRACKER_VERSION
from boilover.scorer.worker.recorder import Recorder
from boilover.store.conversations import Selection, select_rows
from boilover.store.database import open_database

_BATCH_CONVERSATIONS = 100
_STORE = StoreSettings()


def rescore(*, model: str = "english", store: Annotated[StoreSettings, Parameter(name="*")] = _STORE) -> None:
    """Score again each stored conversation that another model or tracker scored. It can be stopped and run again.

    A turn whose text has expired keeps its old signals. No alerts are raised.

    Parameters
    ----------
    model
        english, multilingual, or a model folder.
    """
    scoring_model = load_model(model)
    current = (scoring_model.version, TRACKER_VERSION)
    console = Console(stderr=True)
    with open_database(store) as database:
        rows = select_rows(database, Selection(include_bench=True))
        stale = [row.id for row in rows if (row.model, row.tracker) != current]
        recorder = Recorder(database, scoring_model, store.keep_text)
        starts = range(0, len(stale), _BATCH_CONVERSATIONS)
        for at in track(starts, "Scoring", console=console, transient=True, disable=not console.is_terminal):
            recorder.rescore(stale[at : at + _BATCH_CONVERSATIONS])
    print(f"Scored {len(stale):,} conversations again with {scoring_model.version}.")
