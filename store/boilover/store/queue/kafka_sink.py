"""Publish records to a Kafka topic: keyed, idempotent, and acknowledged by all replicas in sync."""

import threading
import time
from collections.abc import Sequence
from typing import Any

from kafka import KafkaProducer, errors

from boilover.core.errors import UnavailableError
from boilover.store.queue.contract import Record, RefusedError
from boilover.store.queue.kafka_cluster import MAX_RECORD_BYTES, REQUEST_SECONDS, Cluster, Topic

_DELIVERY_SECONDS = REQUEST_SECONDS + 2
_REST_SECONDS = 1
_TOO_LARGE = (errors.MessageSizeTooLargeError, errors.RecordListTooLargeError)

Headers = Sequence[tuple[str, bytes]]


class _Producer(KafkaProducer):  # type: ignore[misc]
    def flush(self, timeout: float | None = None) -> None:
        """`close` flushes first, and stays open if that times out. We wait on each record instead."""


class KafkaSink:
    """Connects, and creates the topic, on first use. Safe to share between threads."""

    def __init__(self, cluster: Cluster, topic: Topic) -> None:
        self._cluster = cluster
        self._topic = topic
        self._connecting = threading.Lock()
        self._producer: Any = None
        self._failure = ""
        self._retry_at = 0.0

    def publish(self, records: Sequence[Record], headers: Headers = ()) -> None:
        refused = self._deliver(records, headers)
        invalid = [error for error in refused.values() if not isinstance(error, _TOO_LARGE)]
        if invalid and len(refused) == len(set(records)):
            # Until the broker takes some record, the topic is the likelier fault, and all of them would be set aside.
            with self._cluster.explaining():
                raise invalid[0]
        if refused:
            raise RefusedError({record: self._refusal(error) for record, error in refused.items()})

    def close(self) -> None:
        if producer := self._producer:
            self._discard(producer)

    def _deliver(self, records: Sequence[Record], headers: Headers) -> dict[Record, Exception]:
        """The records that were refused. A refusal fails its neighbours too, so halve them until it is alone."""
        failed = self._send(records, headers) if records else []
        if failed and not any(_blames_a_record(error) for _, error in failed):
            with self._cluster.explaining():
                raise failed[0][1]
        if len(records) == 1 or not failed:
            return dict(failed)
        suspects, half = [record for record, _ in failed], len(failed) // 2
        return self._deliver(suspects[:half], headers) | self._deliver(suspects[half:], headers)

    def _send(self, records: Sequence[Record], headers: Headers) -> list[tuple[Record, Exception]]:
        producer = self._connected()
        failed: list[tuple[Record, Exception]] = []
        sent = []
        for record in records:
            try:
                sent.append((record, producer.send(self._topic.name, record.payload, record.key, list(headers))))
            except errors.KafkaError as error:
                failed.append((record, error))
        deadline = time.monotonic() + _DELIVERY_SECONDS
        for record, future in sent:
            try:
                future.get(max(0, deadline - time.monotonic()))
            except errors.KafkaError as error:
                failed.append((record, error))
        if failed:
            self._discard(producer)  # A failed batch leaves a gap in its sequence numbers.
        return failed

    def _connected(self) -> Any:
        with self._connecting:
            # Callers that queued behind a failed attempt share its answer.
            if not self._producer and time.monotonic() < self._retry_at:
                raise UnavailableError(self._failure)
            try:
                producer = self._producer = self._producer or self._connect()
            except UnavailableError as error:
                self._failure, self._retry_at = str(error), time.monotonic() + _REST_SECONDS
                raise
            return producer

    def _connect(self) -> Any:
        self._cluster.create(self._topic)
        producer = self._cluster.connect(
            _Producer,
            acks="all",
            enable_idempotence=True,
            compression_type="gzip",
            linger_ms=5,
            batch_size=2**18,
            max_request_size=MAX_RECORD_BYTES,
            max_block_ms=REQUEST_SECONDS * 1000,
            delivery_timeout_ms=_DELIVERY_SECONDS * 1000,
            allow_auto_create_topics=False,
            metrics_enabled=False,
        )
        try:
            with self._cluster.explaining():
                producer.partitions_for(self._topic.name)  # Or each record of a batch would wait for them in turn.
        except UnavailableError:
            producer.close(timeout=0)
            raise
        return producer

    def _discard(self, producer: Any) -> None:
        if self._producer is producer:
            self._producer = None
        producer.close(timeout=0)

    def _refusal(self, error: Exception) -> str:
        if isinstance(error, _TOO_LARGE):
            return f"too large for {self._topic.name}; set its max.message.bytes to {MAX_RECORD_BYTES}"
        return f"{self._topic.name} took it for invalid; check the brokers' logs"


def _blames_a_record(error: Exception) -> bool:
    return isinstance(error, (*_TOO_LARGE, errors.InvalidRecordError))
