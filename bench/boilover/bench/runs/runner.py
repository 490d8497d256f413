"""Playing a plan into a run folder: many episodes at once, each saved as it ends."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import filelock

from boilover.bench.chat.client import ChatClient, Line, Patience, open_session
from boilover.bench.runs.folder import Record, RunFolder
from boilover.bench.runs.plan import Plan, episode_seed, unlike_runs
from boilover.bench.runs.summary import Run, load_run
from boilover.bench.suite import Cast, Item, Play
from boilover.core.errors import BoiloverError, UnavailableError

Progress = Callable[[int, int], None]  # Episodes done, and planned.
_OUTAGE = 5  # This many unreachable episodes in a row stop the run.
_RESUME = "Finished episodes are saved: run the same command again to go on."
_PATIENCE = Patience()


async def play_run(
    plan: Plan,
    out: Path,
    *,
    concurrency: int = 8,
    patience: Patience = _PATIENCE,
    progress: Progress = lambda done, planned: None,
) -> Run:
    """Play whatever the folder still lacks, then write its summary."""
    folder = RunFolder(out)
    with _sole_use(folder):
        _start_or_resume(folder, plan)
        done = {(record.item, record.trial) for record in folder.records() if record.finished}
        trials = range(plan.manifest.trials)
        todo = [(item, trial) for trial in trials for item in plan.items if (item.id, trial) not in done]
        async with open_session() as session:
            clients = [ChatClient(session, endpoint, patience) for endpoint in plan.endpoints]
            await _Players(plan, folder, clients, todo, progress).play_all(concurrency)
        run = load_run(out)
        folder.write_summary(run.summary)
        return run


class _Players:
    def __init__(
        self,
        plan: Plan,
        folder: RunFolder,
        clients: Sequence[ChatClient],
        todo: Sequence[tuple[Item, int]],
        progress: Progress,
    ) -> None:
        self._plan, self._folder, self._clients, self._progress = plan, folder, clients, progress
        self._todo = iter(todo)
        self._planned = len(plan.items) * plan.manifest.trials
        self._done = self._planned - len(todo)
        self._outage = min(_OUTAGE, len(todo))
        self._unreachable_in_a_row = 0

    async def play_all(self, concurrency: int) -> None:
        self._progress(self._done, self._planned)
        try:
            async with asyncio.TaskGroup() as players:
                for _ in range(concurrency):
                    players.create_task(self._keep_playing())
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def _keep_playing(self) -> None:
        for item, trial in self._todo:
            record = await self._play(item, trial)
            self._folder.append(record)
            self._done += 1
            self._progress(self._done, self._planned)
            self._unreachable_in_a_row = self._unreachable_in_a_row + 1 if record.unreachable else 0
            if self._unreachable_in_a_row >= self._outage:
                raise UnavailableError(f"{record.unreachable} {_RESUME}")

    async def _play(self, item: Item, trial: int) -> Record:
        seed = episode_seed(self._plan.manifest.seed, item.id, trial)
        lines = {client.endpoint.role: Line(client, seed) for client in self._clients}
        judges = tuple(line for role, line in lines.items() if role.startswith("judge"))
        started, play, unreachable = time.monotonic(), Play(), ""
        try:
            play = await self._plan.suite.play(item, Cast(lines["bot"], lines.get("simulator"), judges, seed))
        except UnavailableError as error:
            unreachable = str(error)
        usage = {role: line.usage for role, line in lines.items() if line.usage.calls}
        return Record(item.id, trial, play, usage, round(time.monotonic() - started, 3), unreachable)


@contextmanager
def _sole_use(folder: RunFolder) -> Iterator[None]:
    try:
        folder.path.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(folder.path / ".lock", timeout=0):
            yield
    except filelock.Timeout:
        raise BoiloverError(f"Another run is writing to {folder.path}. Wait for it, or pass another --out.") from None
    except OSError as error:
        raise BoiloverError(f"{folder.path} can't be written: {error.strerror}. Fix that, or change --out.") from None


def _start_or_resume(folder: RunFolder, plan: Plan) -> None:
    if not folder.manifest_file.exists():
        if folder.holds_results():
            raise BoiloverError(f"{folder.path} holds results but no manifest.json. Pass another --out.")
        folder.create(plan.manifest, plan.items)
    elif reasons := unlike_runs(folder.manifest(), plan.manifest):
        # A run that never got going, say for a mistyped URL, is not worth protecting.
        if any(record.finished for record in folder.records()):
            raise BoiloverError(f"{folder.path} holds another run: {'; '.join(reasons)}. Pass another --out.")
        folder.create(plan.manifest, plan.items)
    folder.reopen()
