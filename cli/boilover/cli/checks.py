"""What `boilover doctor` looks at. A check yields findings, or raises BoiloverError with the fix."""

import os
import shutil
import ssl
from collections.abc import Callable, Iterator
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, Literal, NamedTuple

from boilover.cli.parts.queues import dead_letter_places
from boilover.core.clock import now_us
from boilover.core.conversation import Conversation, Turn
from boilover.core.errors import BoiloverError
from boilover.core.protocols.shapes import suggest_mapping
from boilover.core.redaction import Redactor
from boilover.core.settings import Settings
from boilover.gateway.app import configured_protocols
from boilover.gateway.upstream.address import UpstreamAddress
from boilover.store.queue.spool import Spool

_WAIT_SECONDS = 5
_DAY_US = 24 * 3600 * 10**6
_UNSCORED_FIXES = {
    "too_large": "were too large. Raise --max-body-mb.",
    "unreadable": "had a body that could not be decoded. Check their Content-Encoding.",
    "not_understood": "spoke no protocol that Boilover knows. If they are chats, add a mapping to the config file.",
    "overloaded": "came faster than a gateway could read them. Give it more CPU, or add gateways.",
    "spool_full": "met a full spool. Check Kafka or the scorer, and the disk.",
    "error": "met a fault in Boilover. The gateway's log says where.",
}


class Finding(NamedTuple):
    verdict: Literal["ok", "warn", "fail", "skip"]
    text: str


def _config(settings: Settings) -> Iterator[Finding]:
    configured_protocols(settings)
    Redactor.from_config(settings.config)
    yield Finding("ok", "The mappings and the redaction patterns are valid.")
    if settings.kafka and not settings.customer_key:
        yield Finding("warn", "Each machine hashes customers its own way. Give all the same BOILOVER_CUSTOMER_KEY.")


def _alerts(settings: Settings) -> Iterator[Finding]:
    from boilover.scorer.alerts.destination import Destination
    from boilover.store.alerts.rules import read_rules

    rules = [rule for rule in read_rules(settings.config) if rule.enabled]
    destinations = [Destination(rule, settings) for rule in rules if rule.is_sent]
    yield Finding("ok", f"{len(rules)} rules are on, and {len(destinations)} of them send somewhere.")


def _upstream(settings: Settings) -> Iterator[Finding]:
    if not settings.upstream:
        yield Finding("skip", "Give --upstream to check the bot.")
        return
    address = UpstreamAddress.parse(settings.upstream)
    place = f"The bot at {address.authority.decode()}"
    connect = HTTPSConnection if address.tls else HTTPConnection
    try:
        with closing(connect(address.host, address.port, timeout=_WAIT_SECONDS)) as bot:
            bot.request("HEAD", address.prefix.decode() or "/")
            bot.getresponse()
    except ssl.SSLCertVerificationError as error:
        raise BoiloverError(f"{place} is not trusted ({error.verify_message}). Set SSL_CERT_FILE.") from None
    except (ssl.SSLError, HTTPException, ConnectionResetError):
        raise BoiloverError(f"{place} did not answer in HTTP. Check http:// or https:// in --upstream.") from None
    except OSError as error:
        cause = error.strerror or "timed out"
        raise BoiloverError(f"{place} can't be reached ({cause}). Start it, or correct --upstream.") from None
    yield Finding("ok", f"{place} answers.")


def _spool(settings: Settings) -> Iterator[Finding]:
    folder = next(each for each in (settings.data, *settings.data.resolve().parents) if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise BoiloverError(f"Can't write in {folder}. Give --data a folder that can be written.")
    waiting = 0
    if (settings.data / "spool.sqlite").exists():
        with closing(Spool(settings.data)) as spool:
            waiting = spool.backlog()
    yield Finding("ok", f"{settings.data} can be written, and {waiting:,} records wait there.")
    if (free_mb := shutil.disk_usage(folder).free / 2**20) < settings.spool_max_mb:
        yield Finding("warn", f"Its disk has only {free_mb:,.0f} MB free. Free some, or lower --spool-max-mb.")


def _broker(settings: Settings) -> Iterator[Finding]:
    if not settings.kafka:
        yield Finding("skip", "With no --kafka, the scorer reads the spool.")
        return
    from kafka.admin import ConfigResource

    from boilover.store.queue.kafka_cluster import Cluster, unread_ranges

    cluster = Cluster(settings)
    topic = cluster.turns.name
    with cluster.admin() as admin:
        if not (unread := unread_ranges(admin, topic, cluster.group)):
            yield Finding("ok", f"{cluster.place} answers. The first gateway or scorer will create {topic}.")
            return
        waiting = sum(map(len, unread.values()))
        yield Finding("ok", f"{cluster.place} has {topic}: {len(unread)} partitions, {waiting:,} records waiting.")
        if waiting and not admin.describe_groups([cluster.group])[cluster.group]["members"]:
            yield Finding("warn", f"No scorer is in the group {cluster.group}. Start `boilover scorer`.")
        configs = admin.describe_configs([ConfigResource("TOPIC", topic)], config_filter="all")["topic"][topic]
    yield from _topic_faults(topic, {name: entry["value"] for name, entry in configs.items()}, cluster.turns.configs)


def _topic_faults(topic: str, has: dict[str, Any], wanted: dict[str, str]) -> Iterator[Finding]:
    def fix(name: str) -> str:
        return f"Set its {name} to {wanted[name]}."

    if "compact" in has["cleanup.policy"]:
        yield Finding("fail", f"{topic} is compacted, which drops turns. {fix('cleanup.policy')}")
    if not 0 <= int(has["retention.ms"]) <= int(wanted["retention.ms"]):
        yield Finding("warn", f"{topic} keeps text longer than --kafka-retention-hours. {fix('retention.ms')}")
    if int(has["max.message.bytes"]) < int(wanted["max.message.bytes"]):
        yield Finding("warn", f"{topic} would refuse the longest exchanges. {fix('max.message.bytes')}")


def _dead_letters(settings: Settings) -> Iterator[Finding]:
    for name, place in dead_letter_places(settings).items():
        try:
            if count := len(place.dead_letters()):
                yield Finding("warn", f"{name} holds {count:,} dead letters. See `boilover dead-letters`.")
        except BoiloverError:
            yield Finding("skip", f"{name} could not be read.")


def _database(settings: Settings) -> Iterator[Finding]:
    from boilover.store.database import open_database
    from boilover.store.gateway_reports import unscored_traffic

    if not settings.clickhouse and not (settings.data / "clickhouse").exists():
        yield Finding("ok", f"The first start will make the embedded database in {settings.data}.")
        return
    with open_database(settings) as database:
        yield Finding("ok", "ClickHouse answers, and its tables are up to date.")
        unscored = unscored_traffic(database, now_us() - _DAY_US)
    for reason, count in unscored.counts.items():
        fix = _UNSCORED_FIXES.get(reason, reason)
        yield Finding("warn", f"In the last day, {count:,} requests passed unscored. They {fix}")
    for seen in unscored.unknown:
        shapes = f"Request: {seen.request_shape}\nReply:   {seen.reply_shape}"
        mapping = suggest_mapping(seen.path, seen.request_shape, seen.reply_shape)
        yield Finding("warn", f"Traffic to {seen.path} is not understood.\n{shapes}\nA mapping to try:\n{mapping}")


def _model(settings: Settings) -> Iterator[Finding]:
    from boilover.scorer.model import load_model
    from boilover.scorer.scoring import Scorer

    scorer = Scorer(load_model(settings.model))
    scorer.score(Conversation("", (Turn("user", "Hello."), Turn("assistant", "How can I help?"))))
    yield Finding("ok", f"{scorer.model.version} loads and scores.")


CHECKS: dict[str, Callable[[Settings], Iterator[Finding]]] = {
    "config": _config,
    "alerts": _alerts,
    "upstream": _upstream,
    "spool": _spool,
    "broker": _broker,
    "queue": _dead_letters,
    "database": _database,
    "model": _model,
}
