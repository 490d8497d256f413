"""Forward-only migrations. Every statement is idempotent, so pods that start together need no lock."""

import re
from importlib.resources import files

import msgspec

from boilover.store.database.engine import Engine

_LEDGER = """
CREATE TABLE IF NOT EXISTS migrations (name String, applied DateTime('UTC') DEFAULT now())
ENGINE = ReplacingMergeTree ORDER BY name SETTINGS fsync_after_insert = {fsync}
"""


def migrate(engine: Engine, *, replicated: bool, embedded: bool) -> None:
    def run(statement: str) -> None:
        # A server has replicas to fall back on; the embedded database has only its disk.
        statement = statement.replace("{fsync}", str(int(embedded)))
        engine.execute(re.sub(r"\b(?=ReplacingMergeTree\b)", "Replicated", statement) if replicated else statement, {})

    run(_LEDGER)
    ledger = msgspec.json.Decoder().decode_lines(engine.query("SELECT name FROM migrations", {}))
    applied = {row["name"] for row in ledger}
    for file in sorted(files(__package__).joinpath("migrations").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".sql") and file.name not in applied:
            for statement in _statements(file.read_text(encoding="utf-8")):
                run(statement)
            engine.insert("migrations", msgspec.json.encode({"name": file.name}))


def _statements(script: str) -> list[str]:
    uncommented = re.sub(r"(?m)(^|\s)-- .*$", "", script)
    return [statement for statement in re.split(r"(?m);\s*$", uncommented) if statement.strip()]
