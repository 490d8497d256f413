"""The scorer's gRPC service, over a real socket, on the real model and tables."""

import threading
from contextlib import contextmanager

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from boilover.core.clock import now_us
from boilover.core.conversation import Conversation
from boilover.core.errors import BoiloverError, UnavailableError
from boilover.core.settings import Settings
from boilover.core.wire import ROLES
from boilover.scorer.rpc.messages import LEVELS
from boilover.scorer.rpc.server import SERVICE, serving_grpc
from boilover.scorer.rpc.service import MAX_TURNS, MAX_WATCHERS
from boilover.scorer.scoring import Scorer
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import open_database
from boilover.v1 import scorer_pb2 as pb
from boilover.v1 import turn_pb2
from boilover.v1.scorer_pb2_grpc import ScorerServiceStub
from tests.production.chats import ANGRY, CALM
from tests.support.processes import eventually, free_port
from tests.support.traffic import WRITER, alternating

Code = grpc.StatusCode


class CountingModel:
    """The real model. It notes each text that it encodes, and runs `before` first."""

    def __init__(self, model):
        self._model, self.encoded, self.before = model, [], lambda: None

    def encode(self, turn):
        self.before()
        self.encoded.append(turn.text)
        return self._model.encode(turn)

    def __getattr__(self, name):
        return getattr(self._model, name)


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with open_database(Settings(data=tmp_path_factory.mktemp("data"))) as opened:
        yield opened


@contextmanager
def served(database, **flags):
    settings = Settings(grpc_port=free_port(), dashboard_host="127.0.0.1", **flags)
    with serving_grpc(settings, database) as use, grpc.insecure_channel(f"127.0.0.1:{settings.grpc_port}") as channel:
        yield use, channel


@pytest.fixture
def counting(model):
    return CountingModel(model)


@pytest.fixture
def stub(database, counting):
    with served(database) as (use, channel):
        use(Scorer(counting))
        yield ScorerServiceStub(channel)


@pytest.fixture
def store(database, model):
    """Stores as a scorer in another process would: the service learns of it only through the tables."""

    def record(id_, *texts, source="live"):
        exchange = WRITER.from_conversation(Conversation(id_, alternating(*texts)), source, now_us()).exchange
        Recorder(database, model, keep_text=True).record([exchange])

    return record


def wire(*texts):
    return [turn_pb2.Turn(role=ROLES[turn.role], text=turn.text) for turn in alternating(*texts)]


def states(model, *texts):
    trajectory = Scorer(model).score(Conversation("", alternating(*texts))).trajectory
    return [pb.State(anger=state.anger, trust=state.trust, level=LEVELS[state.level]) for state in trajectory.states]


def code_of(call, *arguments, **options):
    with pytest.raises(grpc.RpcError) as raised:
        next(call(*arguments, **options))
    return raised.value.code()


def test_a_conversation_scores_as_boilover_score_does_and_is_redacted(stub, model):
    texts = (*ANGRY, "Write to me at dana@example.com.")
    scored = stub.ScoreConversation(pb.ScoreConversationRequest(turns=wire(*texts)))
    expected = Scorer(model).score(Conversation("", alternating(*texts))).to_dict()
    assert [turn.state for turn in scored.turns] == states(model, *texts)
    assert [dict(turn.signals) for turn in scored.turns] == [turn["signals"] for turn in expected["turns"]]
    assert scored.verdict.dimensions == {name: at for name, at in expected["dimensions"].items() if at is not None}
    assert scored.verdict.escalated == expected["escalated"]
    assert scored.turns[-1].turn.text == "Write to me at [EMAIL]."


@pytest.mark.parametrize("turns", [[], [turn_pb2.Turn(text="No role")], wire("Hi") * (MAX_TURNS + 1)], ids=len)
def test_a_bad_conversation_is_refused_before_any_work(stub, counting, turns):
    assert code_of(stub.ScoreConversation, pb.ScoreConversationRequest(turns=turns)) == Code.INVALID_ARGUMENT
    assert counting.encoded == []


def test_work_stops_at_the_callers_deadline(database, counting):
    counting.before = lambda: threading.Event().wait(0.2)
    with served(database) as (use, channel):
        use(Scorer(counting))
        request = pb.ScoreConversationRequest(turns=wire("Hi") * 1000)
        assert code_of(ScorerServiceStub(channel).ScoreConversation, request, timeout=0.5) == Code.DEADLINE_EXCEEDED

        def has_stopped():
            done = len(counting.encoded)
            threading.Event().wait(1)
            return len(counting.encoded) == done

        eventually(has_stopped, 20)


def test_a_fault_of_ours_quotes_no_customer(stub, counting, caplog):
    def fail():
        raise ValueError("my parcel never came")

    counting.before = fail
    with pytest.raises(grpc.RpcError) as raised:
        stub.ScoreConversation(pb.ScoreConversationRequest(turns=wire("my parcel never came")))
    assert raised.value.code() == Code.INTERNAL
    assert "ValueError" in caplog.text
    assert "parcel" not in caplog.text + raised.value.details()


def test_a_stored_conversation_is_read_with_or_without_its_words(stub, store, model):
    store("read", *ANGRY)
    brief = stub.GetConversation(pb.GetConversationRequest(id="read"))
    whole = stub.GetConversation(pb.GetConversationRequest(id="read", with_turns=True))
    assert (brief.conversation.verdict.state, list(brief.turns)) == (states(model, *ANGRY)[-1], [])
    assert [(turn.turn.text, turn.state) for turn in whole.turns] == list(
        zip(ANGRY, states(model, *ANGRY), strict=True)
    )
    assert code_of(stub.GetConversation, pb.GetConversationRequest(id="unknown")) == Code.NOT_FOUND


def watch(stub, **filters):
    stream = stub.WatchConversations(pb.WatchConversationsRequest(**filters), timeout=120)
    stream.initial_metadata()
    return stream


def heard(stream):
    conversation = next(stream).conversation
    return conversation.id, conversation.turn_count


def test_a_watcher_hears_each_live_change_once(stub, store):
    store("before", *CALM)
    everything, one, heated = watch(stub), watch(stub, id="second"), watch(stub, min_peak_level=pb.LEVEL_TENSE)
    store("imported", *ANGRY, source="import")
    store("first", *CALM[:2])
    assert heard(everything) == ("first", 2)
    store("first", *CALM[:4])
    assert heard(everything) == ("first", 4)
    store("second", *ANGRY)
    assert heard(everything) == heard(one) == heard(heated) == ("second", len(ANGRY))


def test_a_watcher_resumes_where_it_stopped(stub, store):
    left_us = now_us()
    store("missed", *CALM[:2])
    assert heard(watch(stub, id="missed", since_us=left_us)) == ("missed", 2)
    assert code_of(stub.WatchConversations, pb.WatchConversationsRequest(since_us=1)) == Code.OUT_OF_RANGE


def test_a_watcher_outlasts_an_outage_and_hears_a_write_that_was_slow(stub, store, monkeypatch):
    stream, refused = watch(stub, id="slow"), []

    def away(*arguments):
        refused.append(True)
        raise UnavailableError("ClickHouse is not answering.")

    with monkeypatch.context() as patch:
        patch.setattr("boilover.scorer.rpc.watching.changed_since", away)
        patch.setattr("boilover.scorer.worker.recorder.now_us", lambda: now_us() - 10 * 10**6)
        eventually(lambda: refused)
        store("slow", *CALM[:2])
    assert heard(stream) == ("slow", 2)


def test_watchers_cannot_take_every_thread(stub):
    streams = [watch(stub, id="quiet") for _ in range(MAX_WATCHERS)]
    assert code_of(stub.WatchConversations, pb.WatchConversationsRequest()) == Code.RESOURCE_EXHAUSTED
    assert stub.ScoreConversation(pb.ScoreConversationRequest(turns=wire("Hi"))).turns
    for stream in streams:
        stream.cancel()


def test_advice_equals_the_full_score_and_encodes_each_turn_once(stub, counting, model):
    for at in range(0, len(ANGRY), 2):
        advice = stub.Advise(pb.AdviseRequest(history=wire(*ANGRY[:at]), messages=[ANGRY[at]]))
        assert advice.state == states(model, *ANGRY)[at]
    assert counting.encoded == list(dict.fromkeys(ANGRY[:-1]))


def test_advice_with_no_history_rests_on_the_stored_turns(stub, store, counting, model):
    store("rasa", *ANGRY[:4])
    advice = stub.Advise(pb.AdviseRequest(conversation_id="rasa", messages=[ANGRY[4]]))
    assert advice.state == states(model, *ANGRY)[4]
    assert counting.encoded == [ANGRY[4]]


def test_a_language_that_the_model_cannot_read_is_never_called_calm(stub):
    words = "Ich warte seit drei Wochen auf meine Bestellung und niemand antwortet mir."
    assert stub.Advise(pb.AdviseRequest(messages=[words])).state.level == pb.LEVEL_UNSPECIFIED


def test_every_call_but_health_needs_one_of_the_tokens(database, model):
    with served(database, token="admin", viewer_token="viewer") as (use, channel):
        stub, health = ScorerServiceStub(channel), health_pb2_grpc.HealthStub(channel)
        assert health.Check(health_pb2.HealthCheckRequest()).status == health_pb2.HealthCheckResponse.NOT_SERVING
        admin = [("authorization", "Bearer admin")]
        assert code_of(stub.Advise, pb.AdviseRequest(messages=["Hi"]), metadata=admin) == Code.UNAVAILABLE
        use(Scorer(model))
        assert health.Check(health_pb2.HealthCheckRequest()).status == health_pb2.HealthCheckResponse.SERVING
        for method in pb.DESCRIPTOR.services_by_name["ScorerService"].methods:
            call, request = getattr(stub, method.name), getattr(pb, method.input_type.name)()
            for given in ([], [("authorization", "Bearer wrong")], [("authorization", "Bearer ")]):
                assert code_of(call, request, metadata=given) == Code.UNAUTHENTICATED
        assert stub.Advise(pb.AdviseRequest(messages=["Hi"]), metadata=[("authorization", "Bearer viewer")]).state.level


def test_reflection_describes_the_service(database):
    with served(database) as (_, channel):
        reflected = ProtoReflectionDescriptorDatabase(channel)
        assert SERVICE in reflected.get_services()
        assert reflected.FindFileContainingSymbol(SERVICE).name == "boilover/v1/scorer.proto"


def test_a_taken_port_and_an_open_address_with_no_token_are_refused(database):
    settings = Settings(grpc_port=free_port())
    with (
        serving_grpc(settings, database),
        pytest.raises(BoiloverError, match="--grpc-port"),
        serving_grpc(settings, database),
    ):
        pass
    with (
        pytest.raises(BoiloverError, match="BOILOVER_TOKEN"),
        serving_grpc(Settings(grpc_port=free_port(), dashboard_host="0.0.0.0"), database),
    ):
        pass
