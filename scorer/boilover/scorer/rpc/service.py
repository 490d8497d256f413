"""The calls of boilover.v1.ScorerService."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from grpc import ServicerContext, StatusCode

from boilover.core.clock import now_us
from boilover.core.conversation import Conversation, Turn
from boilover.core.errors import BoiloverError, UnavailableError
from boilover.core.exchanges import storable_id
from boilover.core.telemetry import describe_fault
from boilover.core.wire import ADVISED_TURNS
from boilover.scorer.rpc import messages
from boilover.scorer.rpc.advising import Adviser
from boilover.scorer.rpc.watching import Watch
from boilover.scorer.scoring import ScoredConversation, Scorer
from boilover.store.conversations import load_conversations, load_rows
from boilover.store.database import Database
from boilover.store.live import recent_turns
from boilover.v1 import scorer_pb2 as pb
from boilover.v1.scorer_pb2_grpc import ScorerServiceServicer

MAX_TURNS = 2000
MAX_WATCHERS = 16
_LONGEST_CALL_SECONDS = 120
_WATCH_SECONDS = 0.5
_RESUMABLE_US = 3600 * 10**6

log = logging.getLogger(__name__)


class _StatusError(Exception):
    """A status code and its text."""


class ScorerService(ScorerServiceServicer):
    """Reads work from the start. Calls that need the model are unavailable until `use` brings it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._loaded: tuple[Scorer, Adviser] | None = None
        self._watchers = threading.Semaphore(MAX_WATCHERS)

    def use(self, scorer: Scorer) -> None:
        self._loaded = scorer, Adviser(scorer)

    def ScoreConversation(
        self, request: pb.ScoreConversationRequest, context: ServicerContext
    ) -> pb.ScoreConversationResponse:
        with _statuses(context):
            if not 0 < len(request.turns) <= MAX_TURNS:
                raise BoiloverError(f"Send from 1 to {MAX_TURNS} turns.")
            scorer, _ = self._model()
            follower = scorer.follow()
            deadline = time.monotonic() + _LONGEST_CALL_SECONDS
            for turn in messages.turns_from(request.turns):
                if not context.is_active() or time.monotonic() > deadline:
                    raise _StatusError(StatusCode.DEADLINE_EXCEEDED, "Out of time. Send fewer turns.")
                follower.add(turn)
            redacted = Conversation("", tuple(turn for turn, _ in follower.encoded))
            scored = ScoredConversation(redacted, tuple(follower.readings), follower.trajectory())
            return messages.scored_message(scored, scorer.model.version)

    def GetConversation(
        self, request: pb.GetConversationRequest, context: ServicerContext
    ) -> pb.GetConversationResponse:
        with _statuses(context):
            id_ = storable_id(request.id)
            if not (row := load_rows(self._database, [id_]).get(id_)):
                raise _StatusError(StatusCode.NOT_FOUND, "No conversation has that id.")
            response = pb.GetConversationResponse(conversation=messages.conversation_message(row))
            if request.with_turns:
                (stored,) = load_conversations(self._database, [row])
                for turn, signal in zip(stored.turns, stored.signals, strict=True):
                    response.turns.append(messages.turn_message(turn, signal.reading(turn), signal.state()))
            return response

    def WatchConversations(
        self, request: pb.WatchConversationsRequest, context: ServicerContext
    ) -> Iterator[pb.WatchConversationsResponse]:
        with _statuses(context), self._watcher():
            if request.since_us and not abs(now_us() - request.since_us) <= _RESUMABLE_US:
                raise _StatusError(StatusCode.OUT_OF_RANGE, "since_us must be within the last hour, in microseconds.")
            watch = Watch(self._database, storable_id(request.id), request.since_us)
            ended = threading.Event()
            context.add_callback(ended.set)
            context.send_initial_metadata(())  # From here on, the caller misses nothing.
            while context.is_active():
                with suppress(UnavailableError):  # The stream outlasts an outage, and the worker reports it.
                    for row in watch.changes():
                        if messages.LEVELS[row.peak_level] >= request.min_peak_level:
                            yield pb.WatchConversationsResponse(conversation=messages.conversation_message(row))
                ended.wait(_WATCH_SECONDS)

    def Advise(self, request: pb.AdviseRequest, context: ServicerContext) -> pb.AdviseResponse:
        with _statuses(context):
            scorer, adviser = self._model()
            turns = messages.turns_from(request.history[-ADVISED_TURNS:])
            turns += [Turn("user", text) for text in request.messages[-ADVISED_TURNS:]]
            if not turns:
                raise BoiloverError("Send a message or a history.")
            stored = []
            if request.conversation_id and not request.history:
                id_ = storable_id(request.conversation_id)
                stored = recent_turns(self._database, id_, scorer.model.version, ADVISED_TURNS)
            if not (advice := adviser.advise(stored, turns, context.is_active)):
                raise _StatusError(StatusCode.DEADLINE_EXCEEDED, "Out of time.")
            reading, state = advice
            return pb.AdviseResponse(state=messages.state_message(state, reading.supported))

    def _model(self) -> tuple[Scorer, Adviser]:
        if not self._loaded:
            raise UnavailableError("The model is not loaded yet. The scorer's /readyz says why.")
        return self._loaded

    @contextmanager
    def _watcher(self) -> Iterator[None]:
        if not self._watchers.acquire(blocking=False):
            raise _StatusError(
                StatusCode.RESOURCE_EXHAUSTED, f"A scorer takes {MAX_WATCHERS} watchers. Share a stream."
            )
        try:
            yield
        finally:
            self._watchers.release()


@contextmanager
def _statuses(context: ServicerContext) -> Iterator[None]:
    """Left to itself, gRPC would log and send an unexpected error's message, which may quote a customer."""
    try:
        yield
    except _StatusError as error:
        context.abort(*error.args)
    except BoiloverError as error:
        unavailable = isinstance(error, UnavailableError)
        context.abort(StatusCode.UNAVAILABLE if unavailable else StatusCode.INVALID_ARGUMENT, str(error))
    except Exception as error:
        log.error("A gRPC call failed: %s", describe_fault(error))
        context.abort(StatusCode.INTERNAL, "Boilover failed to answer this. Its log says where.")
