"""What only Kafka has: topics, logins, groups, and records that a broker refuses."""

import gc
import os
import threading
from contextlib import closing
from dataclasses import replace

import psutil
import pytest
from kafka.admin import ConfigResource

from boilover.cli.parts.queues import open_sink, open_source
from boilover.core.errors import BoiloverError, UnavailableError
from boilover.core.settings import Settings
from boilover.core.telemetry import Telemetry
from boilover.gateway.relay import Relay
from boilover.store.queue.contract import Record
from boilover.store.queue.kafka_cluster import Cluster, partitions_of
from boilover.store.queue.spool import Spool, SpoolFullError
from tests.support.kafka import PASSWORD, USER, group_state, stored_records
from tests.support.processes import eventually, free_port

HELLO = Record(b"key", b"hello")


def publish(settings, *records):
    with closing(open_sink(settings)) as sink:
        sink.publish(records or [HELLO])


def secured(broker, security, **more):
    address = f"127.0.0.1:{broker.ports[security.upper()]}"
    return broker.settings(**{"kafka": address, "kafka_security": security, "kafka_ca_file": broker.certificate} | more)


def test_topics_are_created_with_bounded_retention(broker):
    settings = broker.settings(kafka_retention_hours=5)
    with closing(open_source(settings)) as source:
        source.poll(1, 0)
    names = [settings.kafka_topic, f"{settings.kafka_topic}.dead"]
    with broker.admin() as admin:
        configs = admin.describe_configs([ConfigResource("TOPIC", name) for name in names])["topic"]
        assert [len(partitions_of(admin, name)) for name in names] == [4, 1]
    assert [configs[name]["retention.ms"]["value"] for name in names] == ["18000000"] * 2
    assert configs[names[1]]["retention.bytes"]["value"] == str(256 * 2**20)


@pytest.mark.parametrize("login", ["certificate", "PLAIN", "SCRAM-SHA-512"])
def test_records_pass_over_tls_with_each_kind_of_login(broker, login):
    if login == "certificate":
        settings = secured(broker, "ssl", kafka_cert_file=broker.certificate, kafka_key_file=broker.key)
    else:
        settings = secured(broker, "sasl_ssl", kafka_sasl_mechanism=login, kafka_username=USER, kafka_password=PASSWORD)
    publish(settings)
    with closing(open_source(settings)) as source:
        assert eventually(lambda: source.poll(5, 0.5)) == [HELLO]


@pytest.mark.parametrize(
    ("fault", "fix"),
    [({"kafka_password": "not-the-one"}, "--kafka-password"), ({"kafka_ca_file": None}, "--kafka-ca-file")],
)
def test_a_failed_login_names_its_fix_and_no_password(broker, fault, fix):
    settings = secured(broker, "sasl_ssl", **{"kafka_username": USER, "kafka_password": PASSWORD} | fault)
    with pytest.raises(UnavailableError, match=fix) as raised:
        publish(settings)
    assert settings.kafka_password not in str(raised.value)


def test_more_replicas_than_brokers_names_the_flag(broker):
    with pytest.raises(UnavailableError, match="--kafka-replicas"):
        publish(broker.settings(kafka_replicas=3))


@pytest.mark.parametrize(
    ("given", "fix"),
    [
        ({"kafka": "kafka://127.0.0.1:9092"}, "no scheme"),
        ({"kafka": "127.0.0.1:99999"}, "host:9092"),
        ({"kafka": ","}, "host:9092"),
        ({"kafka_topic": "two words"}, "--kafka-topic"),
        ({"kafka_retention_hours": 0}, "--kafka-retention-hours"),
        ({"kafka_security": "sasl_ssl"}, "--kafka-username"),
        ({"kafka_username": "a", "kafka_password": "b"}, "--kafka-security"),
        ({"kafka_ca_file": "ca.pem"}, "would ignore"),
        ({"kafka_security": "ssl", "kafka_ca_file": "no-such.pem"}, "--kafka-ca-file"),
    ],
)
def test_bad_settings_are_refused_before_any_connection(given, fix):
    with pytest.raises(BoiloverError, match=fix):
        Cluster(Settings(**{"kafka": "127.0.0.1:9092"} | given))


def test_a_failed_connection_leaves_no_thread_or_socket():
    def held():
        gc.collect()
        return {thread for thread in threading.enumerate() if "kafka" in thread.name}, psutil.Process().num_fds()

    threads, files = held()
    with pytest.raises(UnavailableError, match="Connection refused"):
        publish(Settings(kafka=f"127.0.0.1:{free_port()}"))
    assert held()[0] <= threads
    assert held()[1] <= files


def test_a_record_that_the_broker_refuses_does_not_hold_up_the_relay(broker, tmp_path):
    settings = broker.settings()
    with broker.admin() as admin:
        admin.create_topics({settings.kafka_topic: {"configs": {"max.message.bytes": "50000"}}}, wait_for_metadata=True)
    small = [Record(b"key", b"%d" % at) for at in range(3)]
    large = [Record(b"key", os.urandom(60_000)), Record(b"key", bytes(9_000_000))]
    with closing(Spool(tmp_path)) as spool, closing(open_sink(settings)) as sink:
        spool.publish([small[0], large[0], small[1], large[1], small[2]])
        (stopped := threading.Event()).set()
        Relay(spool, sink, Telemetry("gateway")).run(stopped)
        assert spool.backlog() == 0
        assert {record for record, reason in spool.dead_letters() if "max.message.bytes" in reason} == set(large)
    assert list(dict.fromkeys(stored_records(settings))) == small


def test_a_spool_that_cannot_commit_does_not_flood_the_topic(broker, tmp_path):
    class FullTwice(Spool):
        failures = 2

        def commit(self):
            self.failures -= 1
            if self.failures >= 0:
                raise SpoolFullError("The disk is full.")
            super().commit()

    settings = broker.settings()
    with closing(FullTwice(tmp_path)) as spool, closing(open_sink(settings)) as sink:
        spool.publish([HELLO])
        (stopped := threading.Event()).set()
        Relay(spool, sink, Telemetry("gateway")).run(stopped)
        assert spool.backlog() == 0
    assert stored_records(settings) == [HELLO]


def test_large_dead_letters_cannot_fill_the_spool(tmp_path):
    with closing(Spool(tmp_path, max_mb=1)) as spool:
        for _ in range(30):
            spool.reject(Record(b"key", bytes(50_000)), "too large")
        spool.publish([HELLO])
        assert len(spool.dead_letters()) == 2


def test_a_group_shares_the_records_and_a_late_commit_loses_none(broker):
    settings = broker.settings()
    sent = {Record(b"%d" % at, b"%d" % at) for at in range(200)}
    publish(settings, *sent)
    with closing(open_source(settings)) as first, closing(open_source(settings)) as second:
        taken = {first: set(eventually(lambda: first.poll(10, 0.5))), second: set()}
        eventually(lambda: second.poll(10, 0.2) or group_state(broker, settings) == "PreparingRebalance")
        first.commit()

        def read_both():
            for source, records in taken.items():
                records.update(source.poll(2 if not taken[second] else 50, 0.2))
                source.commit()
            return taken[first] | taken[second] == sent and first.backlog() == 0

        eventually(read_both)
    assert taken[second]
    with closing(open_source(replace(settings, kafka_group="another"))) as other:
        assert other.backlog() == 200
