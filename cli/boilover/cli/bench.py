"""`boilover bench`: run, compare and gate bots."""

import asyncio
import math
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter
from cyclopts.validators import Number

from boilover.bench import comparison
from boilover.bench.gate import EXIT_CODES, decide
from boilover.bench.reports.findings import Findings
from boilover.bench.runs.folder import RunFolder
from boilover.bench.runs.plan import plan_run
from boilover.bench.runs.summary import Run, load_run
from boilover.bench.suite import SuiteOptions
from boilover.cli.bench_flags import TABLES_ONLY, Endpoints, Reports, named_values, progress_bar
from boilover.core.errors import BoiloverError
from boilover.core.settings import StoreSettings

app = App(name="bench", help="Run, compare and gate bots.")

Store = Annotated[StoreSettings, Parameter(name="*", group="Storing for the dashboard")]
_DEFAULT_STORE = StoreSettings()


@app.command(sort_key=0)
def run(
    *,
    endpoints: Annotated[Endpoints, Parameter(name="*", group="Bot, simulator and judges")],
    out: Path,
    suite: str = "scenarios",
    scenarios: Path | None = None,
    suite_dir: Path | None = None,
    settings: Annotated[tuple[str, ...], Parameter(name="--set")] = (),
    limit: Annotated[int | None, Parameter(validator=Number(gte=1))] = None,
    trials: Annotated[int, Parameter(validator=Number(gte=1, lte=1000))] = 1,
    seed: int = 0,
    concurrency: Annotated[int, Parameter(validator=Number(gte=1, lte=1000))] = 8,
    retries: Annotated[int, Parameter(validator=Number(gte=0))] = 5,
    timeout: Annotated[float, Parameter(validator=Number(gt=0, lte=86_400))] = 120,
    model: str = "english",
    outputs: Reports = TABLES_ONLY,
    store: Store = _DEFAULT_STORE,
) -> None:
    """Play a suite against a bot. The same command again goes on from where it stopped.

    Args:
        out: The run's folder.
        suite: scenarios, or an outside suite such as eqbench2, eqbench3 or emobench.
        scenarios: A scenario file or a folder of them; else the built-in scenarios.
        suite_dir: The folder with an outside suite's files.
        settings: A suite's own setting, as NAME=VALUE.
        limit: Play only this many items, spread over the groups. They are the same ones for every seed.
        trials: Play each item this many times.
        seed: Seeds the local simulator, and is passed on to the endpoints.
        concurrency: Episodes at once.
        retries: More tries for an endpoint that is busy or can't be reached.
        timeout: Seconds to wait for one reply.
        model: The scorer's model: english, multilingual, or a model folder.
    """
    from boilover.bench.chat.client import Patience
    from boilover.bench.runs.runner import play_run

    options = SuiteOptions(
        bot=endpoints.of_bot(),
        simulator=endpoints.of_simulator(),
        judges=endpoints.of_judges(),
        scenarios=scenarios,
        suite_dir=suite_dir,
        bot_prompt=endpoints.prompt(),
        model=model,
        settings=named_values("--set", settings),
    )
    plan = plan_run(
        suite,
        options,
        name=endpoints.bot_name,
        bot_version=endpoints.bot_version,
        limit=limit,
        trials=trials,
        seed=seed,
    )
    with progress_bar() as progress:
        patience = Patience(retries, timeout)
        finished = asyncio.run(play_run(plan, out, concurrency=concurrency, patience=patience, progress=progress))
    outputs.emit(Findings([finished]))
    # A CI job that has no dashboard should not be left with a database.
    if store.clickhouse or store.data != _DEFAULT_STORE.data or store.data.is_dir():
        try:
            _store(finished, store)
        except BoiloverError as error:
            print(f"The run is saved, but not stored. {error} Then try `boilover bench store {out}`.", file=sys.stderr)


@app.command(sort_key=1)
def score(run: Path, /, *, outputs: Reports = TABLES_ONLY, config: Path | None = None) -> None:
    """Score a run again from its saved episodes, with no calls, and report it.

    Args:
        run: The run's folder.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    scored = load_run(run)
    if not scored.summary.episodes.not_played:
        RunFolder(run).write_summary(scored.summary)
    outputs.emit(Findings([scored]))


@app.command(sort_key=2)
def compare(baseline: Path, /, *others: Path, outputs: Reports = TABLES_ONLY, config: Path | None = None) -> None:
    """Compare two or more runs, each with the first, pair by pair.

    Args:
        baseline: The run that the others are measured against.
        others: One run or more.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    if not others:
        raise BoiloverError("A comparison takes two runs or more. For one run, use `boilover bench score`.")
    runs = [load_run(path) for path in (baseline, *others)]
    outputs.emit(Findings(runs, [comparison.compare(runs[0], other) for other in runs[1:]]))


@app.command(sort_key=3)
def gate(
    baseline: Path,
    candidate: Path,
    /,
    *,
    margin: float | None = None,
    floor: tuple[str, ...] = (),
    outputs: Reports = TABLES_ONLY,
    config: Path | None = None,
) -> int:
    """Decide whether a candidate may ship. Exits with 0 for pass, 1 for fail and 3 for inconclusive.

    Args:
        baseline: The run of the bot that is live.
        candidate: The run of the bot that would replace it.
        margin: The loss in points that you would tolerate; 5 for scenarios.
        floor: The least score for a dimension or for overall, as defense=10. Repeat for several.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    floors = {group: _points(group, value) for group, value in named_values("--floor", floor).items()}
    compared = comparison.compare(load_run(baseline), load_run(candidate))
    decision = decide(compared, margin, floors)
    outputs.emit(Findings([compared.baseline, compared.candidate], [compared], decision))
    return EXIT_CODES[decision.verdict]


@app.command(name="store", sort_key=4)
def store_runs(run: Path, /, *more: Path, store: Store = _DEFAULT_STORE) -> None:
    """Store finished runs, such as those made in CI, for the dashboard.

    Args:
        run: A run's folder.
        more: More of them.
    """
    for each in map(load_run, (run, *more)):
        if each.summary.episodes.not_played:
            raise BoiloverError(f"{each.path} is unfinished. Repeat its `bench run` command first.")
        _store(each, store)


def _store(run: Run, settings: StoreSettings) -> None:
    from boilover.bench.runs.storing import run_row
    from boilover.store.bench_runs import store_run
    from boilover.store.database import open_database

    with open_database(settings) as database:
        store_run(database, run_row(run))
    print(f"Stored {run.path} for the dashboard.", file=sys.stderr)


def _points(group: str, value: str) -> float:
    try:
        if math.isfinite(points := float(value)):
            return points
    except ValueError:
        pass
    raise BoiloverError(f"--floor {group}={value} is not a number. Write it as --floor {group}=10.")


for _order, (_name, _target, _help) in enumerate(
    (
        ("fetch", "bench_suites:fetch", "Download outside suites from their makers."),
        ("rate", "bench_suites:rate", "Judge EQ-Bench 3 runs against each other, and rate them."),
        ("import-tau", "bench_suites:import_tau", "Read a run of the makers' tau-emotion harness."),
        ("scorecard", "bench_suites:scorecard", "Show runs of any suites and bots in one table."),
        ("export", "bench_training:export", "Write training data from finished runs."),
        ("tune", "bench_training:tune", "Train a LoRA adapter against the simulator."),
    ),
    start=10,
):
    app.command(f"boilover.cli.{_target}", name=_name, help=_help, sort_key=_order)
