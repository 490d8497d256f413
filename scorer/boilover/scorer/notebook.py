"""Score conversations from Python. docs/python.md has examples."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import nan
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from boilover.core.errors import BoiloverError
from boilover.core.logs import LogOptions, read_log, read_records
from boilover.core.protocols.documents import load_json
from boilover.core.redaction import Redactor
from boilover.scorer.model import load_model
from boilover.scorer.scoring import ScoredConversation, Scorer

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["BoiloverError", "LogOptions", "ScoredConversation", "score_conversation", "score_file", "score_frame"]

_log = logging.getLogger(__name__)
_load_model = lru_cache(maxsize=2)(load_model)
_DEFAULTS = LogOptions()
_COLUMNS = ("conversation", "turn", "role", "text", "time", "anger", "trust", "level", "reasons", "escalated")


def score_conversation(
    messages: Iterable[Mapping[str, Any]], *, model: str = "english", options: LogOptions = _DEFAULTS
) -> ScoredConversation:
    """Score messages such as {"role": "user", "content": "Hi"}, oldest first."""
    try:
        record = msgspec.to_builtins({"messages": list(messages)}, str_keys=True, enc_hook=_plain_value)
    except (TypeError, UnicodeError) as error:
        raise BoiloverError('Give a list of messages such as {"role": "user", "content": "Hi"}.') from error
    (conversation,) = read_records([record], options, _log.warning)
    return _scorer(model).score(conversation)


def score_file(
    path: str | PathLike[str], *, model: str = "english", options: LogOptions = _DEFAULTS
) -> Iterator[ScoredConversation]:
    """Score a log in any format that `boilover score` reads, one conversation at a time."""
    return map(_scorer(model).score, read_log(Path(path), options, note=_log.warning))


def score_frame(frame: pd.DataFrame, *, model: str = "english", options: LogOptions = _DEFAULTS) -> pd.DataFrame:
    """Score a table of messages, whose columns are found as a CSV file's are. Gives a new table with a row a turn."""
    import pandas as pd

    if not isinstance(frame, pd.DataFrame):
        raise BoiloverError(f"score_frame takes a pandas DataFrame, not a {type(frame).__name__}.")
    conversations = read_records(_records(frame), options, _log.warning)
    rows = [row for each in map(_scorer(model).score, conversations) for row in _rows(each)]
    scored = pd.DataFrame(rows, columns=None if rows else _COLUMNS)
    scored["time"] = pd.to_datetime(scored["time"].astype("Int64"), unit="us", utc=True)
    return scored


def _scorer(model: str) -> Scorer:
    return Scorer(_load_model(model), Redactor.from_config(None))


def _plain_value(value: Any) -> Any:
    """The SDKs' message objects, as a chat loop leaves them in its history."""
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json", exclude_none=True)
    return dict(value) if isinstance(value, Mapping) else str(value)


def _records(frame: pd.DataFrame) -> list[Any]:
    named_index = any(name is not None and name not in frame.columns for name in frame.index.names)
    frame = frame.reset_index() if named_index else frame
    if not frame.columns.is_unique:
        raise BoiloverError("Two of the DataFrame's columns have the same name. Rename or drop one.")
    # Times go as text: as JSON they would all become UTC, and the `timezone` option could no longer apply.
    times = frame.select_dtypes(["datetime", "datetimetz", "timedelta"]).columns
    frame = frame.astype(dict.fromkeys(times, "string"))
    return list(load_json(frame.to_json(orient="records", date_format="iso", default_handler=str)))


def _rows(scored: ScoredConversation) -> Iterator[dict[str, Any]]:
    conversation, trajectory = scored.conversation, scored.trajectory
    turns = zip(conversation.turns, scored.readings, trajectory.states, strict=True)
    for at, (turn, reading, state) in enumerate(turns):
        reasons = " ".join(reason.text for reason in state.reasons)
        own = (conversation.id, at, turn.role, turn.text, turn.time_us or None, state.anger, state.trust, state.level)
        row = dict(zip(_COLUMNS, (*own, reasons, trajectory.escalated), strict=True))
        dimensions = {str(name): nan if score is None else score for name, score in trajectory.dimensions.items()}
        # The prefix keeps the signal `anger` apart from the tracked state.
        signals = {f"signal_{name}": value for name, value in reading.signals.items()}
        yield {**row, "supported": trajectory.supported, **dimensions, **signals}
