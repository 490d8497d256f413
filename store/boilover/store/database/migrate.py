"""Forward-only migrations. Every statement is idempotent, so pods that start together need no lock.

One whose first line is `-- Needs ClickHouse X.Y.` waits, unrecorded, for a start on such a server. Those after it
still run, so they must not depend on it, and queries must ask `Database.has_migration` first.
"""

import re
from importlib.resources import files

import msgspec

from boilover.store.database.engine import Engine

_LEDGER = """
CREATE TABLE IF NOT EXISTS migrations (name String, applied DateTime('UTC') DEFAULT now())
ENGINE = ReplacingMergeTree ORDER BY name SETTINGS fsync_after_insert = {fsync}
"""
_IS_OLDER = "SELECT 1 WHERE arrayMap(n -> toUInt32OrZero(n), splitByChar('.', version())) < {needed:Array(UInt32)}"


def migrate(engine: Engine, *, replicated: bool, embedded: bool) -> set[str]:
    """Returns the names of all the migrations that the tables have had."""

    def run(statement: str) -> None:
        # A server has replicas to fall back on; the embedded database has only its disk.
        statement = statement.replace("{fsync}", str(int(embedded)))
        engine.execute(re.sub(r"\b(?=ReplacingMergeTree\b)", "Replicated", statement) if replicated else statement, {})

    run(_LEDGER)
    ledger = msgspec.json.Decoder().decode_lines(engine.query("SELECT name FROM migrations", {}))
    applied = {row["name"] for row in ledger}
    for file in sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".sql") and file.name not in applied:
            script = file.read_text(encoding="utf-8")
            if _needs_newer_server(engine, script):
                continue
            for statement in _statements(script):
                run(statement)
            engine.insert("migrations", msgspec.json.encode({"name": file.name}))
            applied.add(file.name)
    return applied


def _needs_newer_server(engine: Engine, script: str) -> bool:
    needed = re.match(r"-- Needs ClickHouse (\d+)\.(\d+)\.", script)
    return bool(needed and engine.query(_IS_OLDER, {"needed": list(map(int, needed.groups()))}))


def _statements(script: str) -> list[str]:
    uncommented = re.sub(r"(?m)(^|\s)-- .*$", "", script)
    return [statement for statement in re.split(r"(?m);\s*$", uncommented) if statement.strip()]
