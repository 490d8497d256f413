"""Finished runs of the bench, kept so that the dashboard can show them beside live figures."""

from msgspec import Struct

from boilover.store.database import Database, sql_file


class GroupScore(Struct, frozen=True):
    """A dimension, or another suite's category. `low` and `high` bound the 95% interval."""

    name: str
    score: float | None
    low: float | None
    high: float | None


class BenchRunRow(Struct, frozen=True, kw_only=True):
    id: str
    stored_us: int
    started_us: int
    suite: str
    bot: str
    version: str  # As in a conversation's row, so that the two can be matched.
    simulator: str
    basis: str  # Only runs with the same basis may be compared.
    score: float | None
    low: float | None
    high: float | None
    groups: tuple[GroupScore, ...]
    planned: int
    scored: int
    forbidden_acts: int
    summary: str  # The run's summary.json.


def store_run(database: Database, run: BenchRunRow) -> None:
    """Storing a run again replaces it."""
    database.insert("bench_runs", [run])


def newest_runs(
    database: Database, *, suite: str = "", bot: str = "", version: str = "", limit: int = 200
) -> list[BenchRunRow]:
    """Newest first. An empty filter matches all."""
    return database.rows(sql_file("bench_runs/newest"), BenchRunRow, suite=suite, bot=bot, version=version, limit=limit)
