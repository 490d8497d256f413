"""How long each page takes with ten million turns stored, beside a bare scan of the same conversations.

The model scores a sample of the corpus once. ClickHouse then copies it under new ids, times and labels.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import httpx

from boilover.cli.dashboard_parts import dashboard_app
from boilover.cli.parts.lifetime import listen, serving, url_of
from boilover.core.clock import now_us
from boilover.core.conversation import Conversation, Turn
from boilover.core.exchanges import ExchangeWriter
from boilover.core.settings import Settings
from boilover.scorer.model import load_model
from boilover.scorer.training.corpus import read_corpus
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import Database
from boilover.store.insight.scope import DAY_US, IDLE_US

HERE = Path(__file__).parent
TARGET_MS = 500
DAYS = 60
SAMPLES = 900
SLICES = 12
EPOCH_US = 10**15
TABLES = ("turns", "signals", "conversations")
PAGES = (
    *("/", "/?range=7d", "/now", "/trends", "/trends?range=7d", "/trends?range=all&by=version", "/trends?by=tag"),
    *("/causes", "/causes?range=all", "/conversations", "/conversations?range=all&order=hottest"),
    *("/conversations?only=unresolved", "/conversations?q=refund", "/conversations?q={order}"),
    *("/conversations?q=lawyer", "/conversations?q=where+is+the+fire", "/conversations/{id}"),
    *("/alerts", "/alerts?when=escalated", "/alerts?when=high_risk", "/alerts?when=phrase&phrases=lawyer"),
    *("/alerts?when=worse_version", "/review", "/bench", "/privacy", "/api/v1/summary", "/api/v1/conversations"),
)


def sql(name: str) -> str:
    return (HERE / "pages_sql" / f"{name}.sql").read_text()


def score_samples(database: Database, settings: Settings) -> float:
    """Returns their mean number of turns."""
    corpus = read_corpus(HERE.parent / "scorer" / "corpus")
    chats = Random(0).sample([each for each in corpus if each.language == "en" and len(each.turns) >= 4], SAMPLES)
    writer, exchanges = ExchangeWriter.from_settings(settings), []
    for number, chat in enumerate(chats):
        turns = tuple(Turn(t.role, t.text, time_us=EPOCH_US + at * 20 * 10**6) for at, t in enumerate(chat.turns))
        exchanges.append(writer.from_conversation(Conversation(str(number), turns), "live", EPOCH_US).exchange)
    Recorder(database, load_model(), keep_text=True).record(exchanges)
    for table in TABLES:
        database.execute(f"CREATE TABLE sample_{table} ENGINE = MergeTree ORDER BY () AS SELECT * FROM {table}")
        database.execute(f"TRUNCATE TABLE {table}")
    return statistics.fmean(len(chat.turns) for chat in chats)


def fill(database: Database, settings: Settings, turns: int) -> None:
    count = round(1.005 * turns / score_samples(database, settings))
    database.execute(sql("create_plan"))
    database.execute(sql("plan"), samples=SAMPLES, first=0, count=count, now_us=now_us(), span_us=DAYS * DAY_US)
    # Left in slices of time, whose ids all overlap: slower to read than the merged parts of a real store.
    for table in ("turns", "signals"):
        database.execute(f"ALTER TABLE {table} MODIFY SETTING max_bytes_to_merge_at_max_space_in_pool = 1")
    for at in range(SLICES):
        for table in TABLES:
            database.execute(sql(table), first=count * at // SLICES, end=count * (at + 1) // SLICES, epoch_us=EPOCH_US)
    database.execute(sql("conversations"), first=count - count // 100, end=count)  # Redelivered.
    database.execute(sql("outcomes"))
    database.execute(sql("bench_runs"), now_us=now_us())


def add_open_conversations(database: Database) -> None:
    """The last half hour's traffic, which a kept folder would lack."""
    first = database.rows("SELECT count() AS planned FROM plan", dict)[0]["planned"]
    count = max(1, first * IDLE_US // (DAYS * DAY_US))
    database.execute(sql("plan"), samples=SAMPLES, first=first, count=count, now_us=now_us(), span_us=IDLE_US)
    for table in TABLES:
        database.execute(sql(table), first=first, end=first + count, epoch_us=EPOCH_US)


def timed(step: Callable[[], object], repeats: int) -> tuple[float, float, float]:
    """The first call's milliseconds, and the later ones' median by the clock and in CPU time."""
    runs = []
    for _ in range(repeats + 1):
        clock, cpu = time.perf_counter(), time.process_time()
        step()
        runs.append((1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu)))
    return runs[0][0], statistics.median(run[0] for run in runs[1:]), statistics.median(run[1] for run in runs[1:])


def measure(database: Database, settings: Settings, pages: list[str], repeats: int) -> None:
    (stored,) = database.rows("SELECT count() AS conversations, sum(turns) AS turns FROM conversations FINAL", dict)
    (one,) = database.rows(
        "SELECT copy_id AS id, 10000000 + number AS order FROM plan ORDER BY number DESC LIMIT 1", dict
    )
    print(f"{stored['turns']:,} turns in {stored['conversations']:,} conversations; {os.cpu_count()} cores")
    _, scan, scan_cpu = timed(lambda: database.rows("SELECT avg(escalated) FROM conversations FINAL", dict), repeats)
    print(f"A bare scan takes {scan:.0f} ms, and {scan_cpu:.0f} ms of CPU. The target is {TARGET_MS} ms.\n")
    print("| Page | First ms | Median ms | CPU ms | × scan | Load |\n|---|--:|--:|--:|--:|--:|")
    listener = listen("127.0.0.1", 0, "a free port")
    with serving(dashboard_app(settings, database, []), listener), httpx.Client(timeout=120) as client:
        for page in pages:
            url = url_of(listener) + page.format(**one)
            first, median, cpu = timed(lambda url=url: client.get(url).raise_for_status(), repeats)
            load = os.getloadavg()[0]
            print(f"| `{page}` | {first:.0f} | {median:.0f} | {cpu:.0f} | {median / scan:.1f} | {load:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", default=PAGES)
    parser.add_argument("--turns", type=int, default=10_000_000)
    parser.add_argument("--data", type=Path, help="a folder to keep, and to use again (about 9 GB)")
    parser.add_argument("--repeats", type=int, default=5)
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        settings = Settings(data=given.data or Path(scratch))
        with Database(settings) as database:
            if not database.rows("SHOW TABLES LIKE 'plan'", dict):
                fill(database, settings, given.turns)
            add_open_conversations(database)
            measure(database, settings, given.pages, given.repeats)


if __name__ == "__main__":
    main()
