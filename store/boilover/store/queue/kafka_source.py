"""Read the topic of turns as one member of the scorers' consumer group."""

import logging
import threading
import time
from contextlib import suppress
from typing import Any

from kafka import KafkaAdminClient, KafkaConsumer, OffsetAndMetadata, errors

from boilover.core.errors import UnavailableError
from boilover.store.queue.contract import Record, RefusedError
from boilover.store.queue.kafka_cluster import REQUEST_SECONDS, Cluster, unread_ranges
from boilover.store.queue.kafka_sink import KafkaSink

REASON_HEADER = "boilover-reason"
SESSION_SECONDS = 10  # How long a killed scorer keeps its partitions.
_MEASURE_SECONDS = 2

log = logging.getLogger(__name__)


class KafkaSource:
    """Connects, and creates the topics, on first use. Only `backlog` may be called from a second thread."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._dead = KafkaSink(cluster, cluster.dead)
        self._lag = _GroupLag(cluster)
        self._consumer: Any = None
        self._uncommitted: dict[Any, list[Any]] = {}
        self._rejected: set[Record] = set()

    def poll(self, limit: int, timeout: float) -> list[Record]:
        consumer = self._consumer = self._consumer or self._connect()
        try:
            with self._cluster.explaining():
                # Partitions change hands only inside the consumer's own poll, so these are still ours.
                for partition, messages in self._uncommitted.items():
                    consumer.seek(partition, messages[0].offset)
                self._uncommitted = consumer.poll(timeout_ms=timeout * 1000, max_records=limit)
        except Exception:
            self._leave()  # A new consumer starts from what was committed, whatever state this one was left in.
            raise
        if not self._uncommitted:
            self._lag.check()  # To a consumer, an outage looks like a quiet topic.
        return [record_of(message) for messages in self._uncommitted.values() for message in messages]

    def commit(self) -> None:
        offsets = {partition: offset_after(messages[-1]) for partition, messages in self._uncommitted.items()}
        # In a rebalance, the next poll joins again. Whoever gets these partitions repeats a batch, which is harmless.
        with self._cluster.explaining(), suppress(errors.CommitFailedError, errors.RebalanceInProgressError):
            if offsets:
                self._consumer.commit(offsets, timeout_ms=REQUEST_SECONDS * 1000)
            self._uncommitted, self._rejected = {}, set()

    def reject(self, record: Record, reason: str) -> None:
        if record in self._rejected:
            return  # Its batch is being tried again.
        try:
            self._dead.publish([record], [(REASON_HEADER, reason.encode())])
        except RefusedError as error:
            log.warning("A dead letter was dropped. %s", error)
        self._rejected.add(record)

    def backlog(self) -> int:
        """The whole group's, so that it also counts partitions that no scorer holds. The last known in an outage."""
        return self._lag.records()

    def close(self) -> None:
        self._leave()
        self._dead.close()
        self._lag.close()

    def _connect(self) -> Any:
        self._cluster.create(self._cluster.turns, self._cluster.dead)
        consumer = self._cluster.connect(
            KafkaConsumer,
            group_id=self._cluster.group,
            enable_auto_commit=False,
            auto_offset_reset="earliest",
            allow_auto_create_topics=False,
            session_timeout_ms=SESSION_SECONDS * 1000,
            heartbeat_interval_ms=1000,
            metadata_max_age_ms=60_000,
            metrics_enabled=False,
        )
        consumer.subscribe([self._cluster.turns.name])
        return consumer

    def _leave(self) -> None:
        consumer, self._consumer, self._uncommitted = self._consumer, None, {}
        if consumer:
            with suppress(errors.KafkaError):
                consumer.close(autocommit=False, timeout_ms=2000)


class _GroupLag:
    """Asks the brokers at most once in a while."""

    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._asking = threading.Lock()
        self._admin: Any = None
        self._records = 0
        self._fault = ""
        self._ask_at = 0.0

    def records(self) -> int:
        with self._asking:
            if time.monotonic() >= self._ask_at:
                try:
                    self._records, self._fault = self._ask(), ""
                except UnavailableError as error:
                    self._fault = str(error)
                    self.close()
                self._ask_at = time.monotonic() + _MEASURE_SECONDS
            return self._records

    def check(self) -> None:
        self.records()
        if self._fault:
            raise UnavailableError(self._fault)

    def close(self) -> None:
        admin, self._admin = self._admin, None
        if admin:
            admin.close()

    def _ask(self) -> int:
        admin = self._admin = self._admin or self._cluster.connect(KafkaAdminClient)
        with self._cluster.explaining():
            return sum(map(len, unread_ranges(admin, self._cluster.turns.name, self._cluster.group).values()))


def record_of(message: Any) -> Record:
    return Record(message.key or b"", message.value or b"")


def offset_after(message: Any) -> Any:
    return OffsetAndMetadata(message.offset + 1, "", message.leader_epoch)
