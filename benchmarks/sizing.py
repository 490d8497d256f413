"""What a turn costs in Kafka, in ClickHouse, in the relay and in advice. Times are CPU times."""

import argparse
import json
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import quantiles

import httpx
import psutil

from benchmarks.pinned import megabytes
from benchmarks.scorer import side_by_side
from boilover.cli.parts.queues import open_sink
from boilover.core.settings import StoreSettings
from boilover.core.telemetry import Telemetry
from boilover.core.wire import ADVISED_TURNS
from boilover.gateway.relay import Relay
from boilover.scorer.model import Model, load_model
from boilover.scorer.rpc.advising import Adviser
from boilover.scorer.scoring import Scorer
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import Database, open_database
from boilover.store.queue.contract import Record
from boilover.store.queue.spool import Spool
from boilover.v1.turn_pb2 import Envelope
from tests.production.chats import say
from tests.support.bots import bot
from tests.support.kafka import Broker, flags
from tests.support.processes import eventually, free_port, service
from tests.support.traffic import alternating

_CHATS = 50


def relay_costs(broker: Broker, folder: Path, envelopes: Sequence[Envelope], batch: int) -> None:
    settings, turns = broker.settings(kafka_partitions=12), 2 * len(envelopes)
    records = [Record(each.exchange.id.encode(), each.SerializeToString()) for each in envelopes]
    with closing(Spool(folder)) as spool, closing(open_sink(settings)) as sink:
        relay = Relay(spool, sink, Telemetry("benchmark"))
        sink.publish([Record(b"", b"")])
        started = time.process_time()
        for at in range(0, len(records), batch):
            spool.publish(records[at : at + batch])
            relay.step()
        spent = time.process_time() - started
    stored = sum(path.stat().st_size for path in broker.folder.glob(f"log/{settings.kafka_topic}-*/*.log"))
    print(
        f"relay, {batch} a batch: {1000 * spent / len(records):.2f} ms a record, {stored / turns:.0f} B a turn in Kafka"
    )


def gateway_memory(broker: Broker, folder: Path, *more: str) -> float:
    with bot() as upstream, httpx.Client() as client:
        given = ("--upstream", upstream.url, *flags(broker.settings()), *more)
        with service("gateway", folder, *given) as gateway:
            for _ in range(200):
                say(client, gateway.url, "Where is my parcel?").raise_for_status()
            eventually(lambda: gateway.metric('boilover_relay_records_total{outcome="sent"}') == 200)
            return megabytes(psutil.Process(gateway.process.pid))


def table_bytes(database: Database) -> int:
    for table in ("turns", "signals", "conversations", "links"):
        database.execute(f"OPTIMIZE TABLE {table} FINAL")
    (row,) = database.rows("SELECT sum(bytes_on_disk) AS bytes FROM system.parts WHERE active", dict)
    return int(row["bytes"])


def storage_costs(model: Model, folder: Path, envelopes: Sequence[Envelope]) -> None:
    with open_database(StoreSettings(data=folder)) as database:
        Recorder(database, model, keep_text=True).record([each.exchange for each in envelopes])
        whole = table_bytes(database)
        for change in ("turns UPDATE text = ''", "signals UPDATE encoding = ''", "links DELETE"):
            database.execute(f"ALTER TABLE {change} WHERE 1 SETTINGS mutations_sync = 2")
        numbers, turns = table_bytes(database), 2 * len(envelopes)
    print(f"ClickHouse: {whole / turns:.0f} B a turn, and {numbers / turns:.0f} B once the text has expired")


def advice_costs(model: Model, chats: Sequence[Sequence[str]]) -> None:
    adviser, spent = Adviser(Scorer(model)), []
    for chat in chats:
        for at in range(0, len(chat), 2):
            started = time.thread_time()
            adviser.advise((), alternating(*chat[: at + 1])[-ADVISED_TURNS - 1 :], lambda: True)
            spent.append(1000 * (time.thread_time() - started))
    cuts = quantiles(spent, n=100)
    print(f"advice: median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms, mean {sum(spent) / len(spent):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the folder that holds maia/")
    rows = map(json.loads, filter(None, (parser.parse_args().data / "maia" / "dev.jsonl").read_text().split("\n")))
    chats = [[turn["text"] for turn in row["turns"]] for row in rows if row["turns"][0]["role"] == "user"][:_CHATS]
    chats = [chat[: len(chat) // 2 * 2] for chat in chats]
    envelopes, model = side_by_side(chats), load_model()
    characters = sum(len(text) for chat in chats for text in chat)
    in_spool = sum(each.ByteSize() for each in envelopes)
    turns = 2 * len(envelopes)
    print(f"{turns} turns of {characters / turns:.0f} characters; {in_spool / turns:.0f} B a turn in a record")
    with tempfile.TemporaryDirectory() as name, closing(Broker(folder := Path(name)).start()) as broker:
        for batch in (1, 500):
            relay_costs(broker, folder / "spool", envelopes, batch)
        plain = gateway_memory(broker, folder)
        advised = gateway_memory(broker, folder, "--advice-from", f"127.0.0.1:{free_port()}")
        print(f"gateway memory: {plain:.0f} MB with Kafka, {advised:.0f} MB with advice too")
        storage_costs(model, folder / "store", envelopes)
    advice_costs(model, chats)


if __name__ == "__main__":
    main()
