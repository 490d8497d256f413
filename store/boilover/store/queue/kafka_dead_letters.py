"""The dead-letter topic. A consumer group of its own marks how far its records were sent again."""

import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from kafka import KafkaConsumer, errors

from boilover.store.queue.contract import Record
from boilover.store.queue.kafka_cluster import REQUEST_SECONDS, Cluster, unread_ranges
from boilover.store.queue.kafka_sink import KafkaSink
from boilover.store.queue.kafka_source import REASON_HEADER, offset_after, record_of


class KafkaDeadLetters:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._group = f"{cluster.group}.dead"

    def dead_letters(self) -> list[tuple[Record, str]]:
        with closing(self._connect()) as consumer, self._cluster.explaining():
            return [
                (record_of(message), (dict(message.headers).get(REASON_HEADER) or b"").decode(errors="replace"))
                for _, messages in self._batches(consumer)
                for message in messages
            ]

    def resend_dead_letters(self) -> int:
        count = 0
        sink = KafkaSink(self._cluster, self._cluster.turns)
        with closing(sink), closing(self._connect()) as consumer, self._cluster.explaining():
            for partition, messages in self._batches(consumer):
                sink.publish([record_of(message) for message in messages])
                consumer.commit({partition: offset_after(messages[-1])})
                count += len(messages)
        return count

    def _connect(self) -> Any:
        options = {"enable_auto_commit": False, "auto_offset_reset": "earliest", "allow_auto_create_topics": False}
        return self._cluster.connect(KafkaConsumer, group_id=self._group, **options)

    def _batches(self, consumer: Any) -> Iterator[tuple[Any, list[Any]]]:
        """Only what is there now: a record that fails again comes back while we read."""
        with self._cluster.admin() as admin:
            ranges = unread_ranges(admin, self._cluster.dead.name, self._group)
        for partition, unread in ranges.items():
            consumer.assign([partition])
            consumer.seek(partition, position := unread.start)
            deadline = time.monotonic() + REQUEST_SECONDS
            while position < unread.stop:
                if time.monotonic() > deadline:
                    raise errors.KafkaTimeoutError
                if messages := consumer.poll(timeout_ms=500).get(partition):
                    if wanted := [message for message in messages if message.offset in unread]:
                        yield partition, wanted
                    position, deadline = messages[-1].offset + 1, time.monotonic() + REQUEST_SECONDS
