"""The scorer, from the spool to the table, beside a PyTorch pipeline on the same core."""

import argparse
import json
import os
import random
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from statistics import median

from benchmarks import peers
from benchmarks.pinned import MEASURED_CORE
from boilover.core.settings import StoreSettings
from boilover.core.telemetry import Telemetry
from boilover.scorer.model import load_model
from boilover.scorer.worker.loop import BATCH_RECORDS, Worker
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import Database, open_database
from boilover.store.queue.spool import Spool
from boilover.v1.turn_pb2 import Envelope
from tests.support.traffic import alternating, envelope, records

_PIPELINE_STEP = 5  # The pipeline gets one text in five, evenly by length.
_LIVE_ROUNDS = 15


class Bench:
    def __init__(self, spool: Spool, database: Database) -> None:
        recorder = Recorder(database, load_model(), keep_text=True)
        self._spool = spool
        self._worker = Worker(spool, database, lambda: recorder, Telemetry("benchmark"))

    def seconds_to_store(self, envelopes: Sequence[Envelope]) -> float:
        self._spool.publish(records(envelopes))
        started = time.perf_counter()
        while self._worker.step():
            pass
        return time.perf_counter() - started


def round_of(texts: Sequence[str], at: int, named: str = "") -> Envelope:
    return envelope(alternating(*texts[:at]), [texts[at]], texts[at + 1], named=named)


def side_by_side(chats: Sequence[Sequence[str]]) -> list[Envelope]:
    """With no ids, and interleaved as live traffic is, so that every batch links and refolds many conversations."""
    starts = zip_longest(*(range(0, len(chat), 2) for chat in chats))
    return [round_of(chat, at) for row in starts for chat, at in zip(chats, row, strict=True) if at is not None]


def rates(bench: Bench, envelopes: Sequence[Envelope]) -> tuple[float, float]:
    """Turns a second, ours and the pipeline's. They take turns on each batch, so a slow moment falls on both."""
    command = [peers.pytorch_python(), "-P", Path(__file__).parent / "load" / "pipeline.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    ours = theirs = stored = classified = 0
    with subprocess.Popen(command, text=True, **pipes) as pipeline:

        def seconds_to_classify(texts: Sequence[str]) -> float:
            print(json.dumps(texts), file=pipeline.stdin, flush=True)
            return float(pipeline.stdout.readline())

        seconds_to_classify(["Warming up."] * 5)
        for at in range(0, len(envelopes), BATCH_RECORDS):
            batch = envelopes[at : at + BATCH_RECORDS]
            texts = [turn.text for each in batch for turn in each.exchange.turns]
            sample = sorted(texts, key=len)[_PIPELINE_STEP // 2 :: _PIPELINE_STEP]
            ours, stored = ours + bench.seconds_to_store(batch), stored + len(texts)
            theirs, classified = theirs + seconds_to_classify(sample), classified + len(sample)
    return stored / ours, classified / theirs


def long_conversation(bench: Bench, texts: Sequence[str], turns: int) -> tuple[float, float]:
    """Milliseconds a turn: working through a backlog of it, and then for each new exchange as it comes."""
    texts = (texts * turns)[: turns + 2 * _LIVE_ROUNDS]
    rounds = [round_of(texts, at, named=f"long-{turns}") for at in range(0, len(texts), 2)]
    backlog = bench.seconds_to_store(rounds[:-_LIVE_ROUNDS]) / turns
    live = median(bench.seconds_to_store([each]) for each in rounds[-_LIVE_ROUNDS:]) / 2
    return 1000 * backlog, 1000 * live


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the folder that holds maia/")
    rows = filter(None, (parser.parse_args().data / "maia" / "dev.jsonl").read_text().split("\n"))
    chats = [
        [turn["text"] for turn in row["turns"]] for row in map(json.loads, rows) if row["turns"][0]["role"] == "user"
    ]
    chats = [chat[: len(chat) // 2 * 2] for chat in chats]
    texts = [text for chat in chats for text in chat]
    sample = random.Random(0).sample(texts, 200)
    os.sched_setaffinity(0, {MEASURED_CORE})
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Spool(Path(folder))) as spool,
        open_database(StoreSettings(data=Path(folder))) as database,
    ):
        bench = Bench(spool, database)
        ours, theirs = rates(bench, side_by_side(chats))
        (stored,) = database.rows("SELECT count() AS chats, sum(turns) AS turns FROM conversations FINAL", dict)
        assert stored == {"chats": len(chats), "turns": len(texts)}, stored
        print(f"turns a second: Boilover {ours:.0f}  pipeline {theirs:.1f}  |  {ours / theirs:.1f} x the pipeline")
        database.execute("OPTIMIZE TABLE signals FINAL")
        (size,) = database.rows("SELECT sum(bytes_on_disk) AS bytes FROM system.parts WHERE active", dict)
        print(f"bytes a turn in ClickHouse: {size['bytes'] / len(texts):.0f}")
        short, long = (long_conversation(bench, sample, turns) for turns in (200, 2000))
        for name, at_200, at_2000 in zip(("in a backlog", "as it comes"), short, long, strict=True):
            print(f"ms a turn, {name}: {at_200:.1f} at 200 turns  {at_2000:.1f} at 2,000  |  {at_2000 / at_200:.2f} x")


if __name__ == "__main__":
    main()
