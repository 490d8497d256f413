"""Kill everything behind the gateway while customers talk."""

import random
import shutil
import socket
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import cache
from itertools import chain
from types import SimpleNamespace

import httpx
import pytest

from boilover.cli.parts.queues import dead_letter_places, open_sink, open_source
from boilover.core.conversation import Turn
from boilover.core.settings import Settings
from boilover.core.wire import decode_envelope
from boilover.store.conversations import Selection, select_rows
from boilover.store.database import open_database
from boilover.store.queue.contract import Record
from tests.production.chats import ANGRY, CALM, expected_turns, messages, say, stored_turns
from tests.production.deployment import CHART, Release, kafka_values, render
from tests.support.bots import bot, chat_events
from tests.support.clickhouse_server import clickhouse_server
from tests.support.kafka import flags, group_members, group_state, stored_records
from tests.support.needs import missing
from tests.support.processes import COMMAND, eventually, free_port, service

CUSTOMERS, ROUNDS = 250, 10  # 5,000 turns.
LINES = ("Hello?", "Where is it?", "Thanks!", "Useless!", "Get me a human.", "Still waiting.", "That is wrong.")
REPLIES = ("Sorry?", "It ships today.", "I'm so sorry.", "See our FAQ.", "Refund sent.")
PLANTED = Record(b"planted", b"\xff\xff not a turn")


def script(customer):
    draw = random.Random(customer)
    texts = [draw.choice(choices) for _ in range(ROUNDS) for choices in (LINES, REPLIES)]
    return [f"Order {customer}?", *texts[1:]]


def scripted(call):
    history = call.json()["messages"]
    call.chat(script(int(history[0]["content"][6:-1]))[len(history)])


class Customers:
    """Every other one names no conversation, so the scorers must also link exchanges across the faults."""

    def __init__(self, url, client):
        self._url, self._client = url, client
        self.rounds = 0

    def talk(self):
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(self._say, range(CUSTOMERS)))
        self.rounds += 1

    def _say(self, customer):
        texts, at = script(customer), 2 * self.rounds
        named = {"x_conversation_id": f"customer-{customer}"} if customer % 2 else {}
        reply = say(self._client, self._url, *texts[: at + 1], **named).raise_for_status()
        assert reply.json()["choices"][0]["message"]["content"] == texts[at + 1]


def remembering(model):
    """The same model, spared from encoding a dozen lines thousands of times."""
    encode = cache(lambda role, text: model.encode(Turn(role, text)))
    return SimpleNamespace(
        encode=lambda turn: encode(turn.role, turn.text), read=model.read, context_turns=model.context_turns
    )


@pytest.mark.timeout(1500)
def test_no_reply_fails_and_no_turn_is_lost_doubled_or_scored_differently(broker, model, tmp_path):
    settings = broker.settings()
    with ExitStack() as stack:
        upstream = stack.enter_context(bot(scripted))
        clickhouse = stack.enter_context(clickhouse_server(tmp_path))
        values = {
            "kafka": kafka_values(settings),
            "gateway": {"upstream": "http://bot", "deployment": {"enabled": True}},
        }
        release = Release(render(CHART, values), tmp_path, clickhouse.dsn, stack)
        release.services["http://bot"] = upstream.url
        gateway, first, second, dashboard = (
            release.pod(f"test-boilover-{part}")[0].launch() for part in ("gateway", "scorer", "scorer", "dashboard")
        )
        customers = Customers(gateway.ready().url, stack.enter_context(httpx.Client(timeout=120)))
        lag = stack.enter_context(closing(open_source(settings))).backlog
        first.ready(), second.ready()
        eventually(lambda: group_members(broker, settings) == 2)
        customers.talk()
        eventually(lambda: first.metric("boilover_turns_scored_total") and second.metric("boilover_turns_scored_total"))

        # The broker dies under traffic, with batches in flight to it and from it.
        with ThreadPoolExecutor(1) as background:
            sent = gateway.metric('boilover_relay_records_total{outcome="sent"}')
            talking = background.submit(customers.talk)
            eventually(lambda: gateway.metric('boilover_relay_records_total{outcome="sent"}') > sent)
            broker.kill()
            talking.result()
        customers.talk()
        eventually(lambda: gateway.metric("boilover_spool_depth") >= CUSTOMERS)
        assert gateway.answers()
        broker.start()
        eventually(lambda: stored_count(dashboard) == 2 * CUSTOMERS * customers.rounds, 240)
        eventually(lambda: not lag() and group_members(broker, settings) == 2)

        # A scorer dies in mid-batch: its turns and signals are written, but not its rows or its offsets.
        clickhouse.stall("conversations")
        customers.talk()
        with closing(open_sink(settings)) as sink:
            sink.publish([PLANTED])
        eventually(lambda: clickhouse.stalled() >= 2, 240)
        first.kill()

        # ClickHouse dies in the middle of the other's batch.
        clickhouse.kill()
        customers.talk()
        eventually(lambda: not second.answers())
        assert gateway.answers()
        assert not dashboard.answers()
        clickhouse.start()
        customers.talk()
        second.ready()

        # A scorer dies in a rebalance, which can't end while it is stalled in a batch.
        eventually(lambda: group_members(broker, settings) == 1)
        clickhouse.stall("signals")
        customers.talk()
        eventually(clickhouse.stalled, 240)
        first.launch()
        eventually(lambda: group_state(broker, settings) == "PreparingRebalance", 180)
        second.kill()
        clickhouse.kill()
        customers.talk()
        clickhouse.start()
        second.launch()
        while customers.rounds < ROUNDS:
            customers.talk()

        eventually(lambda: gateway.metric('boilover_relay_records_total{outcome="sent"}') == CUSTOMERS * ROUNDS)
        eventually(lambda: stored_count(dashboard) >= 5000 and not lag(), 600)
        assert stored_count(dashboard) == 5000
        reference = remembering(model)
        stored = [dashboard.conversation(id_) for id_ in conversation_ids(clickhouse)]
        scored = {each["turns"][0]["text"]: stored_turns(each) for each in stored}
        assert len(stored) == len(scored) == CUSTOMERS
        for texts in map(script, range(CUSTOMERS)):
            assert scored[texts[0]] == expected_turns(reference, texts)
        (dead,) = dead_letter_places(settings).values()
        assert {record for record, _ in dead.dead_letters()} == {PLANTED}
        assert not any("Traceback" in each.log() for each in (gateway, first, second, dashboard))


def stored_count(dashboard):
    time.sleep(1)  # Asked in a loop, the summary would take the scorers' share of the database.
    return dashboard.ready().summary()["turns"]


def conversation_ids(clickhouse):
    with open_database(Settings(clickhouse=clickhouse.dsn)) as database:
        return [row.id for row in select_rows(database, Selection())]


def test_with_the_disk_full_replies_arrive_and_drops_are_counted(tmp_path):
    (disk := tmp_path / "data").mkdir()
    mount = ["unshare", "--map-root-user", "--mount", "sh", "-c", 'mount -t tmpfs -o size=300k disk "$0" && exec "$@"']
    if not shutil.which("unshare") or subprocess.run([*mount, disk, "true"]).returncode:
        missing("needs a mount namespace, for a disk that can be filled")
    words, sent = "Where is my parcel? " * 500, 60
    with bot() as upstream, httpx.Client(timeout=60) as client:
        with service("gateway", tmp_path, "--upstream", upstream.url, command=[*mount, disk, *COMMAND]) as gateway:
            for _ in range(sent):
                assert "Happy to help." in say(client, gateway.url, words).raise_for_status().text

            def dropped():
                return gateway.metric('boilover_gateway_unscored_total{reason="spool_full"}')

            eventually(lambda: gateway.metric("boilover_gateway_turns_total") / 2 + dropped() == sent)
            assert dropped() >= sent / 2
            assert gateway.api.get("/readyz").is_success
        assert "the disk is full" in gateway.log()


def test_sigterm_finishes_an_open_stream_and_then_drains_the_spool(broker, tmp_path):
    settings, may_finish = broker.settings(), threading.Event()

    def slowly(call):
        first, *rest = chat_events({"content": CALM[1]})
        call.stream(chain([first], (event for event in rest if may_finish.wait())))

    with bot(slowly) as upstream:
        given = ("--upstream", upstream.url, "--shutdown-seconds", 80, *flags(settings))
        with service("gateway", tmp_path, *given) as gateway:
            request = {"model": "m", "stream": True, "messages": messages(CALM[0])}
            with httpx.stream("POST", f"{gateway.url}/v1/chat/completions", json=request, timeout=60) as reply:
                gateway.process.terminate()
                eventually(lambda: refuses(gateway.url))
                may_finish.set()
                assert reply.read().endswith(b"data: [DONE]\n\n")
            assert gateway.process.wait(90) == 0
    (record,) = stored_records(settings)
    assert [turn.text for turn in decode_envelope(record.payload).exchange.turns] == list(CALM[:2])


def refuses(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", httpx.URL(url).port)) != 0


def test_with_kafka_away_sigterm_gives_up_and_the_next_gateway_sends_the_spool(broker, tmp_path):
    settings = broker.settings()
    with bot() as upstream:
        away = ("--kafka", f"127.0.0.1:{free_port()}", "--shutdown-seconds", 1)
        with service("gateway", tmp_path, "--upstream", upstream.url, *away) as gateway:
            say(httpx, gateway.url, ANGRY[0]).raise_for_status()
        assert gateway.process.returncode == 0
        assert "stay in the spool" in gateway.log()
        with service("gateway", tmp_path, "--upstream", upstream.url, *flags(settings)):
            pass
    assert [decode_envelope(each.payload).exchange.turns[0].text for each in stored_records(settings)] == [ANGRY[0]]
