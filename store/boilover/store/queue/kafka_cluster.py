"""How to reach the brokers, which topics we keep there, and what their errors mean."""

import logging
import re
import socket
import ssl
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple

from kafka import KafkaAdminClient, OffsetSpec, TopicPartition, errors
from kafka.net.compat import KafkaNetClient

from boilover.core.errors import BoiloverError, UnavailableError
from boilover.core.settings import KafkaSettings

MAX_RECORD_BYTES = 8_000_000  # Above the largest exchange that a gateway can write, and within hosted brokers' limit.
DEAD_LETTER_BYTES = 256 * 2**20
REQUEST_SECONDS = 10
_CONNECT_SECONDS = 5
_HOUR_MS = 3_600_000
_ADDRESS = re.compile(r"(?:\[([\da-fA-F:.]+)\]|([\w.-]+))(?::(\d{1,5}))?")
_NAME = re.compile(r"[A-Za-z0-9._-]{1,240}")


class Topic(NamedTuple):
    name: str
    partitions: int
    configs: dict[str, str]


class Cluster:
    """Checks the settings at once, and connects only when asked."""

    def __init__(self, settings: KafkaSettings) -> None:
        self._settings = settings
        self._hosts = [host.strip() for host in settings.kafka.split(",") if host.strip()]
        _check(settings, self._hosts)
        self._tls = _tls_context(settings) if settings.kafka_security.endswith("ssl") else None
        self.place = f"Kafka at {','.join(self._hosts)}"
        self.group = settings.kafka_group
        kept = {
            "cleanup.policy": "delete",
            "retention.ms": str(settings.kafka_retention_hours * _HOUR_MS),
            "segment.ms": str(_HOUR_MS),  # Only whole segments expire, and the default is a week long.
            "max.message.bytes": str(MAX_RECORD_BYTES),
        }
        bounded = {"retention.bytes": str(DEAD_LETTER_BYTES), "segment.bytes": str(64 * 2**20)}
        self.turns = Topic(settings.kafka_topic, settings.kafka_partitions, kept)
        self.dead = Topic(f"{settings.kafka_topic}.dead", 1, kept | bounded)
        logging.getLogger("kafka").setLevel(logging.CRITICAL)  # It logs every retry; our callers log an outage once.

    def connect(self, kind: Callable[..., Any], **options: Any) -> Any:
        """A producer, a consumer or an admin client."""
        networks: list[Any] = []

        def network(**configs: Any) -> Any:
            networks.append(KafkaNetClient(**configs))
            return networks[-1]

        with self.explaining():
            try:
                return kind(kafka_client=network, **self._options(), **options)
            except BaseException:
                # A client that fails to start leaves its thread and sockets behind, once for each retry.
                for started in networks:
                    started.close()
                raise

    @contextmanager
    def admin(self) -> Iterator[Any]:
        with closing(self.connect(KafkaAdminClient)) as admin, self.explaining():
            yield admin

    def create(self, *topics: Topic) -> None:
        """Create those that are missing. One that exists is left as it is."""
        with self.admin() as admin:
            for name, partitions, configs in topics:
                if not partitions_of(admin, name):
                    replicas = self._settings.kafka_replicas
                    wanted = {"num_partitions": partitions, "replication_factor": replicas, "configs": configs}
                    with suppress(errors.TopicAlreadyExistsError):
                        admin.create_topics({name: wanted})
                    admin.wait_for_topics([name])

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except (errors.KafkaError, OSError) as error:
            raise UnavailableError(f"{self.place} {self._cause(error)}") from error

    def _cause(self, error: Exception) -> str:
        name = type(error).__name__
        if isinstance(error, errors.AuthorizationError):
            return f"denied access ({name}). Grant the rights in docs/deploy.md."
        if isinstance(error, errors.InvalidReplicationFactorError):
            return "has too few brokers for the topic's replicas. Lower --kafka-replicas."
        if isinstance(error, errors.PolicyViolationError | errors.InvalidConfigurationError):
            return f"refused the topic's settings ({name}). Create the topics yourself, as in docs/deploy.md."
        if isinstance(error, errors.BrokerResponseError):
            return f"answered with {name}. Check the brokers' logs."
        # The library reports a refused connection, a bad certificate and a bad password alike, as a timeout.
        if self._settings.kafka_username:
            login = "--kafka-username, --kafka-password and --kafka-sasl-mechanism"
            return self._probe() or f"refused the login or is not answering. Check {login}."
        return self._probe() or "is not answering. Check --kafka-security, and the addresses that it advertises."

    def _probe(self) -> str:
        """What is wrong with connections, if it is wrong for every broker."""
        fault = ""
        for address in self._hosts:
            host, port = _split(address)
            try:
                with socket.create_connection((host, port), timeout=1) as connection:
                    if self._tls:
                        self._tls.wrap_socket(connection, server_hostname=host).close()
            except ssl.SSLCertVerificationError as error:
                fault = f"has a certificate that we don't trust ({error.verify_message}). Set --kafka-ca-file."
            except (ssl.SSLError, ConnectionResetError):
                fault = "did not complete a TLS handshake. Check --kafka-security and --kafka-cert-file."
            except OSError as error:
                fault = f"can't be reached ({error.strerror or 'timed out'}). Start it, or correct --kafka."
            else:
                return ""
        return fault

    def _options(self) -> dict[str, Any]:
        settings = self._settings
        options: dict[str, Any] = {
            "bootstrap_servers": self._hosts,
            "client_id": "boilover",
            "bootstrap_timeout_ms": _CONNECT_SECONDS * 1000,
            "request_timeout_ms": REQUEST_SECONDS * 1000,
            "reconnect_backoff_max_ms": 1000,
            "security_protocol": settings.kafka_security.upper(),
            # Paths and not a context, so that each new connection reads a rotated certificate.
            "ssl_cafile": settings.kafka_ca_file,
            "ssl_certfile": settings.kafka_cert_file,
            "ssl_keyfile": settings.kafka_key_file,
        }
        if settings.kafka_security.startswith("sasl"):
            options["sasl_mechanism"] = settings.kafka_sasl_mechanism
            options["sasl_plain_username"] = settings.kafka_username
            options["sasl_plain_password"] = settings.kafka_password
        return options


def partitions_of(admin: Any, topic: str) -> list[Any]:
    """Empty if there is no such topic."""
    (described,) = admin.describe_topics([topic])
    if errors.for_code(described["error_code"]) is errors.TopicAuthorizationFailedError:
        raise errors.TopicAuthorizationFailedError(topic)
    return [TopicPartition(topic, partition["partition_index"]) for partition in described["partitions"]]


def unread_ranges(admin: Any, topic: str, group: str) -> dict[Any, range]:
    """For each partition, the offsets that are still kept and that the group has not committed."""
    if not (partitions := partitions_of(admin, topic)):
        return {}
    committed = _committed(admin, group, partitions)
    first = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.EARLIEST))
    end = admin.list_partition_offsets(dict.fromkeys(partitions, OffsetSpec.LATEST))
    done = {partition: offset.offset for partition, offset in committed.items()}
    return {each: range(max(first[each].offset, done.get(each, 0)), end[each].offset) for each in partitions}


def _committed(admin: Any, group: str, partitions: list[Any]) -> Any:
    deadline = time.monotonic() + REQUEST_SECONDS
    while True:
        try:
            return admin.list_group_offsets({group: partitions})[group]
        except (errors.CoordinatorNotAvailableError, errors.CoordinatorLoadInProgressError):
            # A new cluster makes its table of offsets when it is first asked for one.
            if time.monotonic() > deadline:
                raise
        time.sleep(0.2)


def _split(address: str) -> tuple[str, int]:
    parts = _ADDRESS.fullmatch(address)
    if not parts or not 0 < (port := int(parts[3] or 9092)) <= 65535:
        raise BoiloverError("--kafka must look like host:9092,host:9092, with no scheme.")
    return parts[1] or parts[2], port


def _check(settings: KafkaSettings, hosts: list[str]) -> None:
    for address in hosts or [""]:
        _split(address)
    if not _NAME.fullmatch(settings.kafka_topic) or not _NAME.fullmatch(settings.kafka_group):
        raise BoiloverError("--kafka-topic and --kafka-group take up to 240 letters, digits, dots, dashes and _.")
    if settings.kafka_retention_hours < 1:
        raise BoiloverError("--kafka-retention-hours must be above 0: erasure can't reach what Kafka keeps.")
    security = settings.kafka_security
    if security.startswith("sasl") != bool(settings.kafka_username and settings.kafka_password):
        raise BoiloverError("SASL needs --kafka-username, --kafka-password and --kafka-security sasl_ssl, all three.")
    if (settings.kafka_ca_file or settings.kafka_cert_file) and not security.endswith("ssl"):
        raise BoiloverError(f"--kafka-security {security} would ignore the certificates. Set it to ssl or sasl_ssl.")


def _tls_context(settings: KafkaSettings) -> ssl.SSLContext:
    flags = "--kafka-ca-file"
    try:
        context = ssl.create_default_context(cafile=settings.kafka_ca_file)
        if settings.kafka_cert_file:
            flags = "--kafka-cert-file and --kafka-key-file"
            context.load_cert_chain(settings.kafka_cert_file, settings.kafka_key_file, password="")
    except OSError as error:
        raise BoiloverError(f"Can't use {flags}: {error.strerror}. Give PEM with no passphrase.") from None
    return context
