"""A real Kafka broker in KRaft mode, with a plain listener, one for mutual TLS, and one for SASL over TLS."""

import socket
import subprocess
import time
import uuid
from contextlib import closing
from dataclasses import replace

import pytest

from boilover.cli.parts.queues import open_source
from boilover.core.errors import UnavailableError
from boilover.core.settings import Settings
from boilover.store.queue.kafka_cluster import Cluster
from tests.support.needs import missing
from tests.support.processes import eventually, free_port
from tests.support.tools import TOOLS, program

USER, PASSWORD = "boilover", "a-test-password"
_JVM = [
    "-Xmx300m",
    "-Xss512k",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
]
_PROPERTIES = """
process.roles=broker,controller
node.id=1
controller.quorum.voters=1@127.0.0.1:{CONTROLLER}
controller.listener.names=CONTROLLER
inter.broker.listener.name=PLAINTEXT
listeners={listeners}
listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SSL:SSL,SASL_SSL:SASL_SSL
log.dirs={folder}/log
offsets.topic.replication.factor=1
offsets.topic.num.partitions=1
group.initial.rebalance.delay.ms=0
broker.heartbeat.interval.ms=500
broker.session.timeout.ms=3000
log.cleaner.dedupe.buffer.size=2097152
log.index.size.max.bytes=1048576
num.network.threads=1
num.io.threads=2
ssl.keystore.type=PEM
ssl.keystore.location={folder}/both.pem
ssl.truststore.type=PEM
ssl.truststore.location={folder}/cert.pem
listener.name.ssl.ssl.client.auth=required
sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-512
listener.name.sasl_ssl.plain.sasl.jaas.config={security}.plain.PlainLoginModule required user_{user}="{password}";
listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config={security}.scram.ScramLoginModule required;
"""


class Broker:
    def __init__(self, folder):
        if not (TOOLS / "kafka" / "pom.xml").exists():
            missing("needs Kafka's jars: run .ci/tools")
        self.folder = folder
        self.ports = {name: free_port() for name in ("PLAINTEXT", "SSL", "SASL_SSL", "CONTROLLER")}
        self.address = f"127.0.0.1:{self.ports['PLAINTEXT']}"
        self.certificate, self.key = folder / "cert.pem", folder / "key.pem"
        self._java = [program("java"), *_JVM, "-cp", TOOLS / "kafka" / "*"]
        self._properties = folder / "server.properties"
        self._process = None
        self._set_up()

    def _set_up(self):
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=broker"]
        request += ["-addext", "subjectAltName=IP:127.0.0.1"]
        _run(program("openssl"), *request, "-keyout", self.key, "-out", self.certificate)
        (self.folder / "both.pem").write_text(self.key.read_text() + self.certificate.read_text())
        self._properties.write_text(
            _PROPERTIES.format(
                listeners=",".join(f"{name}://127.0.0.1:{port}" for name, port in self.ports.items()),
                folder=self.folder,
                security="org.apache.kafka.common.security",
                user=USER,
                password=PASSWORD,
                **self.ports,
            )
        )
        scram = f"SCRAM-SHA-512=[name={USER},password={PASSWORD}]"
        _run(
            *self._java, "kafka.tools.StorageTool", "format", "-t", "A" * 21 + "Q", "-c", self._properties, "-S", scram
        )

    def start(self):
        """Does nothing if it runs."""
        if self._process is None or self._process.poll() is not None:
            with (self.folder / "broker.log").open("ab") as log:
                self._process = subprocess.Popen([*self._java, "kafka.Kafka", self._properties], stdout=log, stderr=log)
            eventually(self._is_up, 180)
        return self

    def _is_up(self):
        assert self._process.poll() is None, (self.folder / "broker.log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.ports["PLAINTEXT"])) == 0

    def kill(self):
        self._process.kill()
        self._process.wait()

    close = kill

    def settings(self, **more):
        """For a topic and a group that no other test has."""
        name = uuid.uuid4().hex[:8]
        ours = {"kafka": self.address, "kafka_topic": name, "kafka_group": name, "kafka_partitions": 4}
        return Settings(**ours | more)

    def admin(self):
        return Cluster(self.settings()).admin()


def flags(settings):
    return ["--kafka", settings.kafka, "--kafka-topic", settings.kafka_topic, "--kafka-group", settings.kafka_group]


def _group(broker, settings):
    time.sleep(0.5)  # Callers ask in a loop, and each time is a new connection.
    try:
        with broker.admin() as admin:
            return admin.describe_groups([settings.kafka_group])[settings.kafka_group]
    except UnavailableError:
        return {"group_state": "Unknown", "members": []}


def group_state(broker, settings):
    return _group(broker, settings)["group_state"]


def group_members(broker, settings):
    """How many share the partitions; 0 during a rebalance."""
    group = _group(broker, settings)
    return len(group["members"]) if group["group_state"] == "Stable" else 0


def stored_records(settings):
    """All that the topic of turns holds now, read by a group of its own."""
    with closing(open_source(replace(settings, kafka_group=uuid.uuid4().hex))) as source:
        count, records = source.backlog(), []
        while len(records) < count:
            records += eventually(lambda: source.poll(1000, 0.5))
            source.commit()
    return records


def _run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="session")
def shared_broker(tmp_path_factory):
    with closing(Broker(tmp_path_factory.mktemp("kafka")).start()) as broker:
        yield broker


@pytest.fixture
def broker(shared_broker):
    """Running, even if the last test left it killed."""
    return shared_broker.start()
