"""What every turn queue promises, on the spool and on a real broker."""

import os
from contextlib import ExitStack, closing

import pytest

from boilover.cli.parts.queues import dead_letter_places, open_sink, open_source
from boilover.core.settings import Settings
from boilover.store.queue.contract import Record
from tests.support.processes import eventually


class Queue:
    def __init__(self, settings, stack):
        self._settings, self._stack = settings, stack
        self.publish = stack.enter_context(closing(open_sink(settings))).publish

    def reader(self):
        return self._stack.enter_context(closing(open_source(self._settings)))

    def dead(self):
        (place,) = dead_letter_places(self._settings).values()
        return place


@pytest.fixture(params=["spool", "kafka"])
def queue(request, tmp_path):
    make = Settings if request.param == "spool" else request.getfixturevalue("broker").settings
    with ExitStack() as stack:
        yield Queue(make(data=tmp_path), stack)


def records(count, keys=1):
    return [Record(b"key-%d" % (at % keys), b"record-%04d" % at) for at in range(count)]


def batch(reader, limit=100):
    return eventually(lambda: reader.poll(limit, 0.5))


def take(reader, count, limit=100):
    taken = []
    while len(taken) < count:
        polled = batch(reader, limit)
        assert len(polled) <= limit
        taken += polled
        reader.commit()
    return taken


def test_records_with_one_key_arrive_once_and_in_order(queue):
    sent = records(300, keys=7)
    queue.publish(sent[:100])
    queue.publish(sent[100:])
    reader = queue.reader()
    taken = take(reader, 300, limit=64)
    assert sorted(taken, key=lambda record: record.key) == sorted(sent)
    assert reader.poll(10, 0.5) == []


def test_a_batch_comes_again_until_it_is_committed(queue):
    queue.publish(sent := records(6))
    reader = queue.reader()
    assert batch(reader, 4) == sent[:4]
    assert batch(reader, 2) == sent[:2]
    reader.commit()
    assert batch(reader) == sent[2:]


def test_the_next_reader_starts_after_the_last_commit(queue):
    queue.publish(sent := records(5))
    first = queue.reader()
    take(first, 2, limit=2)
    assert batch(first) == sent[2:]
    first.close()
    assert take(queue.reader(), 3) == sent[2:]


def test_a_commit_covers_only_what_was_polled(queue):
    sent = records(2)
    queue.publish(sent[:1])
    reader = queue.reader()
    batch(reader)
    queue.publish(sent[1:])
    reader.commit()
    reader.commit()
    assert batch(reader) == sent[1:]


def test_the_backlog_counts_what_is_not_committed(queue):
    queue.publish(records(9, keys=3))
    reader = queue.reader()
    eventually(lambda: reader.backlog() == 9)
    take(reader, 9)
    eventually(lambda: reader.backlog() == 0)


def test_empty_and_very_large_records_pass(queue):
    queue.publish(sent := [Record(b"", b""), Record(b"", os.urandom(2_000_000)), Record(b"", b"last")])
    assert take(queue.reader(), 3) == sent


def test_a_dead_letter_keeps_its_reason_and_is_sent_again_once(queue):
    queue.publish(sent := records(2))
    reader = queue.reader()
    assert batch(reader) == sent
    reader.reject(sent[0], "not an Envelope")
    reader.commit()
    assert queue.dead().dead_letters() == [(sent[0], "not an Envelope")]
    assert queue.dead().resend_dead_letters() == 1
    assert take(reader, 1) == sent[:1]
    assert queue.dead().resend_dead_letters() == 0
    assert queue.dead().dead_letters() == []
