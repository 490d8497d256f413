"""`boilover bench fetch`, `rate`, `import-tau` and `scorecard`."""

import asyncio
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from boilover.bench.reports.findings import Findings, printable
from boilover.bench.runs.summary import load_run
from boilover.bench.suite import SuiteOptions
from boilover.bench.suites.fetching import MAKERS_HOST, fetch_files, source_of, sources
from boilover.bench.suites.files import default_folder, read_text
from boilover.bench.suites.scorecard import Scorecard
from boilover.cli.bench_flags import TABLES_ONLY, Endpoints, Outputs, Reports, progress_bar
from boilover.core.errors import BoiloverError


def fetch(*suites: str, suite_dir: Path | None = None, mirror: str = MAKERS_HOST, config: Path | None = None) -> None:
    """Download outside suites from their makers, at a pinned commit, and show their licences.

    Args:
        suites: eqbench2, eqbench3 or emobench; else all three.
        suite_dir: Each suite gets a folder in this one; else in the cache, where `bench run` looks by itself.
        mirror: A host that serves OWNER/REPOSITORY/COMMIT/PATH. The checksums hold for it too.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    for name, source in {name: source_of(name) for name in suites or sources()}.items():
        folder = (suite_dir or default_folder()) / name
        print(f"{name}: {source.repository} at {source.commit[:12]}, under this {source.licence} licence:\n")
        for file in fetch_files(source, folder, mirror):
            if file.name == "LICENSE":
                print(read_text(file), flush=True)
        print(f"{len(source.files)} files in {printable(str(folder))} match their checksums.\n")


def rate(
    first: Path,
    /,
    *others: Path,
    out: Path,
    judge: tuple[str, ...] = (),
    judge_model: tuple[str, ...] = (),
    judge_tokens: Annotated[int | None, Parameter(validator=Number(gte=1))] = None,
    limit: Annotated[int | None, Parameter(validator=Number(gte=1))] = None,
    concurrency: Annotated[int, Parameter(validator=Number(gte=1, lte=1000))] = 8,
    retries: Annotated[int, Parameter(validator=Number(gte=0))] = 5,
    timeout: Annotated[float, Parameter(validator=Number(gt=0, lte=86_400))] = 120,
    outputs: Reports = TABLES_ONLY,
    config: Path | None = None,
) -> None:
    """Judge EQ-Bench 3 runs against each other in both orders, and rate them. The same command again resumes.

    Args:
        first: A run of --suite eqbench3.
        others: One more or several.
        out: A folder for the verdicts.
        judge: An OpenAI base URL for a judge; repeat for several. Keys: BOILOVER_JUDGE_API_KEY and so on.
        judge_model: Each judge's model, in the same order. Several models may share one --judge.
        judge_tokens: The most tokens in a verdict; else 8,000.
        limit: Judge only this many pairs of transcripts.
        concurrency: Pairs at once.
        retries: More tries for a judge that is busy or can't be reached.
        timeout: Seconds to wait for one verdict.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    from boilover.bench.chat.client import Patience
    from boilover.bench.runs.runner import play_run
    from boilover.bench.suites.eqbench3.pairwise import plan_pairs

    if not others:
        raise BoiloverError("Rating takes two runs or more. For one run, use `boilover bench score`.")
    judges = Endpoints(bot="", judge=judge, judge_model=judge_model).of_judges()
    options = SuiteOptions(judges=judges, settings={"judge_tokens": str(judge_tokens)} if judge_tokens else {})
    plan = plan_pairs([load_run(path) for path in (first, *others)], options, limit)
    with progress_bar() as progress:
        patience = Patience(retries, timeout)
        rated = asyncio.run(play_run(plan, out, concurrency=concurrency, patience=patience, progress=progress))
    outputs.emit(Findings([rated]))


def import_tau(
    results: Path,
    /,
    *,
    out: Path,
    neutral: Path | None = None,
    bot_name: str = "",
    outputs: Reports = TABLES_ONLY,
    config: Path | None = None,
) -> None:
    """Read a run of the makers' tau-emotion harness, for our reports, comparisons and gate.

    Args:
        results: Their results.json, or its folder.
        out: A new folder for the run.
        neutral: The results of the same run made with --no-emotion, as the control.
        bot_name: What reports call this bot; else its model.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    from boilover.bench.suites.tau.makers_results import import_results

    outputs.emit(Findings([import_results(results, neutral, out, bot_name)]))
    print(f"Wrote {out}.", file=sys.stderr)


def scorecard(
    first: Path,
    /,
    *others: Path,
    json: Annotated[bool, Parameter(negative=())] = False,
    markdown: Path | None = None,
    config: Path | None = None,
) -> None:
    """Show runs of any suites and bots in one table.

    Args:
        first: A run's folder, or a folder of runs.
        others: More of them.
        json: Print JSON in place of the tables.
        markdown: Write the tables to this file too.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    folders = {run.resolve(): run for path in (first, *others) for run in _runs_in(path)}
    Outputs(json=json, markdown=markdown).emit(Scorecard([load_run(path) for path in folders.values()]))


def _runs_in(path: Path) -> list[Path]:
    return sorted(manifest.parent for manifest in path.glob("*/manifest.json")) or [path]
