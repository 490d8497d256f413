"""How long each page takes with ten million turns stored, beside a bare scan of the same conversations.

The model scores a sample of the corpus once. ClickHouse then copies it under new ids, times and labels.
The dashboard does its start-up work, half an hour's traffic follows, so that its snapshot is as stale as it gets,
and the worker writes more before every request.
"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

import httpx
from msgspec.structs import replace

from boilover.cli.dashboard_parts import dashboard_app, dashboard_upkeep
from boilover.cli.parts.lifetime import listen, serving, url_of
from boilover.core.clock import from_us, now_us
from boilover.core.conversation import Conversation, Origin, Turn
from boilover.core.exchanges import ExchangeWriter
from boilover.core.settings import Settings
from boilover.scorer.model import load_model
from boilover.scorer.training.corpus import read_corpus
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import Database
from boilover.store.insight.scope import DAY_US, IDLE_US
from boilover.store.outcomes import Outcome, record_outcomes
from boilover.store.snapshots import drop_snapshots

HERE = Path(__file__).parent
TARGET_MS = 500
DAYS = 60
SAMPLES = 900
SLICES = 12
MERGED_BYTES = 16 * 2**20  # Less than a slice, but the worker's small parts still merge.
EPOCH_US = 10**15
TABLES = ("turns", "signals", "conversations")
PAGES = (
    *("/", "/?range=7d", "/now", "/trends", "/trends?range=7d", "/trends?range=all&by=version", "/trends?by=tag"),
    *("/trends?range=all&by=tag", "/causes", "/causes?range=all", "/causes?range=all&channel=web"),
    *("/conversations", "/conversations?range=all&order=hottest"),
    *("/conversations?only=unresolved", "/conversations?q=refund", "/conversations?q={order}"),
    *("/conversations?q=lawyer", "/conversations?q=lawyer&range=all", "/conversations?q=where+is+the+fire"),
    *("/conversations?q=where+is+the+fire&range=all", "/conversations?q=this+is+not+it", "/conversations/{id}"),
    *("/alerts", "/alerts?when=escalated", "/alerts?when=high_risk", "/alerts?when=phrase&phrases=lawyer"),
    *("/alerts?when=worse_version", "/review", "/bench", "/privacy", "/api/v1/summary", "/api/v1/conversations"),
)


class Timing(NamedTuple):
    clock: float
    cpu: float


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
    size = round(1.005 * turns / score_samples(database, settings))
    database.execute(sql("create_plan"))
    database.execute(sql("plan"), samples=SAMPLES, first=0, count=size, now_us=now_us(), span_us=DAYS * DAY_US)
    # Left in slices of time, whose ids all overlap: slower to read than the merged parts of a real store.
    for table in ("turns", "signals"):
        database.execute(f"ALTER TABLE {table} MODIFY SETTING max_bytes_to_merge_at_max_space_in_pool = {MERGED_BYTES}")
    for at in range(SLICES):
        copy(database, TABLES, size * at // SLICES, size * (at + 1) // SLICES)
    copy(database, ["conversations"], size - size // 100, size)  # Redelivered.
    copy(database, ["outcomes"], 0, size)
    database.execute(sql("bench_runs"), now_us=now_us())


def copy(database: Database, tables: Iterable[str], first: int, end: int, written_us: int = 0) -> None:
    for table in tables:
        database.execute(sql(table), first=first, end=end, epoch_us=EPOCH_US, written_us=written_us)


def add_open_conversations(database: Database) -> None:
    """The last half hour's traffic, which a kept folder would lack."""
    first = database.rows("SELECT count() AS planned FROM plan", dict)[0]["planned"]
    size = max(1, first * IDLE_US // (DAYS * DAY_US))
    database.execute(sql("plan"), samples=SAMPLES, first=first, count=size, now_us=now_us(), span_us=IDLE_US)
    copy(database, (*TABLES, "outcomes"), first, first + size, written_us=now_us())


def live_traffic(database: Database, settings: Settings) -> Callable[[], None]:
    """Each call scores a new conversation and a turn of an open one, and reports the outcome of an old one."""
    writer, recorder = ExchangeWriter.from_settings(settings), Recorder(database, load_model(), keep_text=True)
    old = database.rows("SELECT copy_id FROM plan ORDER BY rand() LIMIT 1000", dict)
    run, numbers = now_us(), count(1)

    def write() -> None:
        number, now = next(numbers), now_us()
        turn, origin = Turn("user", "This is the third time I ask!", time_us=now), Origin(customer=f"c{number % 20}")
        chats = [Conversation(f"{run}-{at}", (replace(turn, id=str(now)),), origin) for at in (number - 1, number)]
        recorder.record([writer.from_conversation(chat, "live", now).exchange for chat in chats])
        record_outcomes(database, [Outcome(old[number % len(old)]["copy_id"], resolved=True)])

    return write


def timed(step: Callable[[], object]) -> Timing:
    clock, cpu = time.perf_counter(), time.process_time()
    step()
    return Timing(1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - cpu))


def repeated(step: Callable[[], object], before: Callable[[], None], repeats: int) -> tuple[Timing, Timing]:
    """The first call's milliseconds, and the later ones' medians."""
    runs = []
    for _ in range(repeats + 1):
        before()
        runs.append(timed(step))
    return runs[0], Timing(*map(statistics.median, zip(*runs[1:], strict=True)))


def measure(database: Database, settings: Settings, pages: list[str], repeats: int) -> None:
    drop_snapshots(database)
    start = timed(dashboard_upkeep(settings, database).step)
    print(f"The dashboard's start-up work takes {start.clock:.0f} ms, and {start.cpu:.0f} ms of CPU.")
    add_open_conversations(database)
    write = live_traffic(database, settings)
    (stored,) = database.rows("SELECT count() AS conversations, sum(turns) AS turns FROM conversations FINAL", dict)
    (one,) = database.rows(
        "SELECT copy_id AS id, 10000000 + number AS order FROM plan ORDER BY number DESC LIMIT 1", dict
    )
    print(f"{stored['turns']:,} turns in {stored['conversations']:,} conversations; {os.cpu_count()} cores")
    _, scan = repeated(lambda: database.rows("SELECT avg(escalated) FROM conversations FINAL", dict), write, repeats)
    print(f"A bare scan takes {scan.clock:.0f} ms, and {scan.cpu:.0f} ms of CPU. The target is {TARGET_MS} ms.\n")
    print("| Page | First ms | First CPU ms | Median ms | CPU ms | × scan | Load |\n|---|--:|--:|--:|--:|--:|--:|")
    listener = listen("127.0.0.1", 0, "a free port")
    client = httpx.Client(base_url=url_of(listener), timeout=120)

    def report(page: str, note: str = "") -> None:
        first, later = repeated(lambda: client.get(page.format(**one)).raise_for_status(), write, repeats)
        times = " | ".join(f"{ms:.0f}" for ms in (*first, *later))
        print(f"| `{page}`{note} | {times} | {later.clock / scan.clock:.1f} | {os.getloadavg()[0]:.1f} |", flush=True)

    def counts() -> dict[str, tuple[int, int]]:
        figures = client.get("/api/v1/summary", params={"until": until}).json()["figures"]
        return {name: (figure["count"], figure["of"]) for name, figure in figures.items()}

    with serving(dashboard_app(settings, database, []), listener), client:
        for page in pages:
            report(page)
        until = from_us(now_us() - 2 * IDLE_US).isoformat()  # Later ones may end between the two requests.
        quick = counts()
        drop_snapshots(database)
        if quick != counts():
            raise SystemExit("The figures differ with and without the snapshot.")
        report("/trends", ", with no snapshot")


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
            measure(database, settings, given.pages, given.repeats)


if __name__ == "__main__":
    main()
