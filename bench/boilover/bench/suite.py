"""The contract between a benchmark and the machinery that runs, resumes, scores and compares it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from msgspec import Struct

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.messages import Message, Speaker


class SuiteOptions(Struct, frozen=True):
    """What the command line gave. All of it is empty when a run is only being scored again."""

    bot: Endpoint | None = None
    simulator: Endpoint | None = None
    judges: tuple[Endpoint, ...] = ()
    scenarios: Path | None = None
    suite_dir: Path | None = None
    bot_prompt: str = ""  # The team's own system prompt, to go before the suite's.
    model: str | None = None  # The scorer's model.
    settings: Mapping[str, str] = {}  # From --set NAME=VALUE; only names in the suite's `settings`.


class Item(Struct, frozen=True, omit_defaults=True):
    """One question, scenario or task. The run keeps it, so marking needs none of the suite's files."""

    id: str
    group: str
    content: dict[str, Any]  # Plain JSON.
    cluster: str = ""  # Items that are variants of one another share this, and count as one in means and intervals.


class Cast(Struct, frozen=True):
    """Who takes part in one episode."""

    bot: Speaker
    simulator: Speaker | None = None
    judges: tuple[Speaker, ...] = ()
    seed: int = 0  # From the run's seed, the item and the trial.


class Play(Struct, frozen=True):
    """What happened in one episode: all that marking needs."""

    transcript: tuple[Message, ...] = ()
    data: dict[str, Any] = {}  # Plain JSON.
    unusable: str = ""  # Why the simulator or a judge spoiled it. It is counted apart, and played again on resuming.
    bot_failure: str = ""  # Why a reply of the bot failed or was empty. The episode is still marked.


class Mark(Struct, frozen=True):
    score: float | None  # On the scale shown: the run's score is the mean of these. None is counted and left out.
    forbidden: tuple[str, ...] = ()  # Acts that the bot must not do, and did. More of them fail a gate.
    met: tuple[str, ...] = ()  # Success criteria.
    missed: tuple[str, ...] = ()
    curves: dict[str, list[float]] = {}  # Series from 0 to 100 for the report to draw, by round.
    notes: tuple[str, ...] = ()  # For the report to show beside the bot's last replies, one each.


class Marked(Struct, frozen=True):
    item: Item
    trial: int
    play: Play
    mark: Mark


class Suite(ABC):
    """Making one must be cheap and must not fail on empty options: check them in `items`."""

    margin: ClassVar[float] = 2.0  # The loss, in points, that a gate tolerates unless told otherwise.
    least_scored: ClassVar[float] = 0.8  # A gate doesn't pass a run that scored a smaller share of its episodes.
    groups_are_dimensions: ClassVar[bool] = False
    settings: ClassVar[tuple[str, ...]] = ()  # Names that --set accepts.

    def __init__(self, options: SuiteOptions) -> None:
        self.options = options

    @abstractmethod
    def items(self) -> list[Item]:
        """Called once before a run plays. Raises `BoiloverError` if a file or an endpoint is missing."""

    def terms(self) -> dict[str, str]:
        """What must be equal, besides items, judges, the simulator and --set, for two runs to be compared."""
        return {}

    @abstractmethod
    async def play(self, item: Item, cast: Cast) -> Play:
        """Many of these run at once."""

    @abstractmethod
    def mark(self, item: Item, play: Play) -> Mark:
        """Pure: no calls, and no use of `options`."""

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        """More figures for summary.json and the reports: numbers or text, or dicts of them. Pure, as `mark` is."""
        return {}
