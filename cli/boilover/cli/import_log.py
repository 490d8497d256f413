"""`boilover import`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from boilover.cli.log_input import conversations_in
from boilover.core.clock import now_us
from boilover.core.errors import BoiloverError
from boilover.core.exchanges import ExchangeWriter
from boilover.core.logs import LogOptions
from boilover.core.settings import StoreSettings
from boilover.scorer.model import load_model
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import open_database
from boilover.v1.turn_pb2 import Exchange

_BATCH_TURNS = 2000
_BATCH_CONVERSATIONS = 250
_OPTIONS, _STORE = LogOptions(), StoreSettings()


def import_log(
    file: Annotated[Path, Parameter(allow_leading_hyphen=True)],
    /,
    *,
    model: str = "english",
    options: Annotated[LogOptions, Parameter(name="*")] = _OPTIONS,
    store: Annotated[StoreSettings, Parameter(name="*")] = _STORE,
) -> None:
    """Score a log and store it. Importing a file again changes nothing, and it works while `serve` runs.

    Parameters
    ----------
    file
        The log, or - for standard input.
    model
        english, multilingual, or a model folder.
    """
    writer = ExchangeWriter.from_settings(store)
    read = stored = turns = escalated = 0
    scoring_model = load_model(model)
    with open_database(store) as database, closing(conversations_in(file, options)) as log:
        recorder = Recorder(database, scoring_model, store.keep_text)
        try:
            for batch in _batches(writer.from_conversation(chat, "import", now_us()).exchange for chat in log):
                changes = recorder.record(batch).changes
                read += len(batch)
                stored += len(changes)
                turns += sum(change.after.turns - (change.before.turns if change.before else 0) for change in changes)
                escalated += sum(change.after.escalated for change in changes)
        except BoiloverError as error:
            kept = f" The {read:,} conversations before it are stored, and won't be doubled by a second import."
            raise BoiloverError(f"{error}{kept if read else ''}") from error
    print(f"Read {read:,} conversations, {escalated:,} of them escalated, and stored {turns:,} new turns.")
    if read > stored:
        print(f"{read - stored:,} of them added nothing: erased earlier, empty, or the same as another.")


def _batches(exchanges: Iterable[Exchange]) -> Iterator[list[Exchange]]:
    batch: list[Exchange] = []
    try:
        for exchange in exchanges:
            batch.append(exchange)
            if len(batch) >= _BATCH_CONVERSATIONS or sum(len(each.turns) for each in batch) >= _BATCH_TURNS:
                yield batch
                batch = []
    except BoiloverError:
        yield batch  # What came before a bad line is still stored.
        raise
    yield batch
