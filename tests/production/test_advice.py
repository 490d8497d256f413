"""The headers that let a bot hand off in time, through a real gateway process."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import grpc
import httpx
import pytest

from boilover.core.conversation import Conversation
from boilover.core.errors import BoiloverError
from boilover.gateway.scorers import Scorers
from boilover.scorer.scoring import Scorer
from boilover.v1 import scorer_pb2 as pb
from boilover.v1.scorer_pb2_grpc import ScorerServiceServicer, add_ScorerServiceServicer_to_server
from tests.production.chats import ANGRY, say
from tests.support.bots import bot
from tests.support.processes import eventually, free_port, service
from tests.support.traffic import alternating

NAMES = ("x-boilover-anger", "x-boilover-trust", "x-boilover-level")


def advice_in(call):
    return [value for name in NAMES for value in call[2].get_all(name, ())]


def outcomes(gateway, name):
    return gateway.metric(f'boilover_gateway_advice_total{{outcome="{name}"}}')


def test_the_bot_learns_the_state_after_the_incoming_turn_and_not_a_callers_claim(tmp_path, model):
    port, expected = free_port(), Scorer(model).score(Conversation("", alternating(*ANGRY))).trajectory.states[4]
    shared = ("--token", "secret", "--dashboard-host", "127.0.0.1")
    asking = ("--advice-from", f"localhost:{port}", "--advice-deadline-ms", 30_000)
    with bot() as upstream, service("gateway", tmp_path, "--upstream", upstream.url, *asking, *shared) as gateway:
        assert say(httpx, gateway.url, *ANGRY[:5], x_boilover_level="calm").is_success
        assert advice_in(upstream.calls[-1]) == []
        with service("scorer", tmp_path, "--grpc-port", port, *shared):
            eventually(
                lambda: say(httpx, gateway.url, *ANGRY[:5], x_boilover_level="calm") and outcomes(gateway, "given")
            )
            assert advice_in(upstream.calls[-1]) == [str(expected.anger), str(expected.trust), expected.level]
            assert httpx.post(f"{gateway.url}/orders", json={"sku": 1}).is_success
            assert advice_in(upstream.calls[-1]) == []


def test_a_scorer_that_hangs_is_left_alone_and_never_sees_personal_data(tmp_path):
    asked, released = [], threading.Event()

    class Hanging(ScorerServiceServicer):
        def Advise(self, request, context):
            asked.append(request)
            released.wait()
            return pb.AdviseResponse()

    server = grpc.server(ThreadPoolExecutor(64))
    add_ScorerServiceServicer_to_server(Hanging(), server)
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    texts = ("I am dana@example.com.", "Hello.", "My card is 4111 1111 1111 1111.")
    try:
        with (
            bot() as upstream,
            service("gateway", tmp_path, "--upstream", upstream.url, "--advice-from", address) as gw,
        ):
            eventually(lambda: say(httpx, gw.url, *texts).raise_for_status() and asked and outcomes(gw, "skipped"))
            assert outcomes(gw, "late") >= 1
    finally:
        released.set()
        server.stop(0)
    assert not any(map(advice_in, upstream.calls))
    assert "dana@" not in str(asked)
    assert "4111" not in str(asked)
    assert "My card is" in asked[0].messages[0]


def test_a_conversation_keeps_its_scorer_when_another_leaves():
    class Named(ScorerServiceServicer):
        def __init__(self, number):
            self.number = number

        def Advise(self, request, context):
            return pb.AdviseResponse(state=pb.State(anger=self.number))

    servers = {}
    for number in range(3):
        server = grpc.server(ThreadPoolExecutor(1))
        add_ScorerServiceServicer_to_server(Named(number), server)
        servers[f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"] = server
        server.start()
    scorers = Scorers("localhost:1")

    def chosen(addresses):
        scorers.connect(set(addresses))
        return [scorers.choose(f"chat-{at}").Advise(pb.AdviseRequest()).state.anger for at in range(150)]

    before, after = chosen(servers), chosen(list(servers)[:2])
    scorers.connect(set())
    for server in servers.values():
        server.stop(0)
    assert min(Counter(before)[number] for number in range(3)) > 20
    assert all(old == new for old, new in zip(before, after, strict=True) if old != 2)


@pytest.mark.parametrize("address", ["scorer", "http://scorer:50051", "scorer:0"])
def test_a_bad_address_names_the_flag(address):
    with pytest.raises(BoiloverError, match="--advice-from"):
        Scorers(address)
