"""Run folders for results that `bench run` did not play, so that every report and the gate can read them."""

import uuid
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from boilover.bench.runs.folder import Bot, Manifest, Record, RunFolder, digest_of
from boilover.bench.runs.summary import Run, load_run
from boilover.bench.suite import Item
from boilover.core.errors import BoiloverError


def manifest_of(
    suite: str, items: Sequence[Item], bot: Bot, terms: dict[str, str], trials: int = 1, seed: int = 0
) -> Manifest:
    return Manifest(
        id=uuid.uuid4().hex,
        started=datetime.now(UTC),
        boilover=version("boilover"),
        suite=suite,
        items=len(items),
        digest=digest_of(items),
        trials=trials,
        seed=seed,
        bot=bot,
        terms=terms,
    )


def save_run(out: Path, manifest: Manifest, items: Sequence[Item], records: Iterable[Record]) -> Run:
    folder = RunFolder(out)
    if folder.holds_results():
        raise BoiloverError(f"{out} already holds a run. Pass another --out.")
    try:
        out.mkdir(parents=True, exist_ok=True)
        folder.create(manifest, items)
        for record in records:
            folder.append(record)
        run = load_run(out)
        folder.write_summary(run.summary)
    except OSError as error:
        raise BoiloverError(f"{out} can't be written: {error.strerror}. Pass another --out.") from None
    return run
