"""A run as the row that the dashboard reads."""

import hashlib
import time

import msgspec

from boilover.bench.runs.summary import Run
from boilover.store.bench_runs import BenchRunRow, GroupScore


def run_row(run: Run) -> BenchRunRow:
    manifest, summary = run.manifest, run.summary
    basis = msgspec.json.encode([manifest.suite, manifest.digest, manifest.trials, manifest.terms], order="sorted")
    low, high = summary.interval or (None, None)
    return BenchRunRow(
        id=manifest.id,
        stored_us=time.time_ns() // 1000,
        started_us=int(manifest.started.timestamp() * 1e6),
        suite=manifest.suite,
        bot=manifest.bot.name,
        # Live traffic that names no version is filed under its model's name too.
        version=manifest.bot.version or manifest.bot.model,
        simulator=manifest.terms.get("simulator", ""),
        basis=hashlib.sha256(basis).hexdigest()[:16],
        score=summary.score,
        low=low,
        high=high,
        groups=tuple(GroupScore(name, g.score, *(g.interval or (None, None))) for name, g in summary.groups.items()),
        planned=summary.episodes.planned,
        scored=summary.episodes.scored,
        forbidden_acts=summary.forbidden_acts,
        summary=msgspec.json.encode(summary).decode(),
    )
