"""Ask a scorer about the incoming turn, so that the bot can hand off in time. On any fault, the request goes on."""

import asyncio
import logging
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Literal, get_args

import grpc
from opentelemetry.metrics import Observation

from boilover.core.protocols import Protocols
from boilover.core.protocols.encodings import BodyTooLargeError, UnreadableBodyError
from boilover.core.redaction import Redactor
from boilover.core.settings import Settings
from boilover.core.telemetry import Outage, Telemetry, describe_fault
from boilover.core.wire import ADVISED_TURNS, ROLES
from boilover.gateway.asgi import Scope
from boilover.gateway.capture.reading import read_request
from boilover.gateway.headers import Headers
from boilover.gateway.proxy import MAX_ADVISED_BYTES
from boilover.gateway.scorers import Scorers
from boilover.v1 import scorer_pb2 as pb

Outcome = Literal["given", "unread", "late", "failed", "skipped"]

_THREADS = 16
# A scorer that hangs would add the whole deadline to every reply, so after a few misses we stop asking for a while.
_MISSES_BEFORE_REST = 5
_REST_SECONDS = 2.0
_LEVELS = {pb.LEVEL_CALM: b"calm", pb.LEVEL_TENSE: b"tense", pb.LEVEL_ESCALATED: b"escalated"}

log = logging.getLogger(__name__)


class _NoScorerError(Exception):
    pass


class ScorerAdvisor:
    """The event loop only waits: reading, redacting and the call itself happen in threads."""

    def __init__(self, settings: Settings, protocols: Protocols, scorers: Scorers, telemetry: Telemetry) -> None:
        self._protocols = protocols
        self._scorers = scorers
        self._redact = Redactor.from_config(settings.config).redact
        self._seconds = settings.advice_deadline_ms / 1000
        token = settings.viewer_token or settings.token
        self._metadata = (("authorization", f"Bearer {token}"),) if token else ()
        self._threads = ThreadPoolExecutor(_THREADS, "advice")
        self._idle = threading.Semaphore(_THREADS)
        self._outage = Outage(log, "Advice for the bot")
        self._misses = 0
        self._rest_until = 0.0
        self._outcomes = Counter(dict.fromkeys(get_args(Outcome), 0))
        telemetry.meter.create_observable_counter(
            "boilover.gateway.advice",
            [lambda options: [Observation(count, {"outcome": name}) for name, count in self._outcomes.items()]],
            description="Requests by what came of asking for advice",
        )

    async def __call__(self, scope: Scope, body: bytes) -> Headers:
        if time.monotonic() < self._rest_until or not self._idle.acquire(blocking=False):
            self._outcomes["skipped"] += 1
            return []
        try:
            asking = self._threads.submit(self._ask, scope, body, time.monotonic() + self._seconds)
            asking.add_done_callback(lambda _: self._idle.release())
            state = await asyncio.wait_for(asyncio.wrap_future(asking), self._seconds)
        except Exception as error:
            self._missed(*_explain(error))
            return []
        if state is None:
            return []
        self._misses = 0
        self._outage.clear()
        level = _LEVELS.get(state.level)
        self._outcomes["given" if level else "unread"] += 1
        if not level:
            return []
        return [
            (b"x-boilover-anger", b"%.1f" % state.anger),
            (b"x-boilover-trust", b"%.1f" % state.trust),
            (b"x-boilover-level", level),
        ]

    def _ask(self, scope: Scope, body: bytes, deadline: float) -> pb.State | None:
        """None for a request that is no chat."""
        try:
            path, query, headers = scope["raw_path"], scope["query_string"], scope["headers"]
            request = read_request("POST", path, query, headers, body, MAX_ADVISED_BYTES)
        except (BodyTooLargeError, UnreadableBodyError):
            return None
        _, ask = self._protocols.recognise(request) or (None, None)
        if not ask or not (ask.said or ask.history):
            return None
        history = ask.history or ()
        named = request.headers.get("x-conversation-id") or ask.conversation_id
        question = pb.AdviseRequest(conversation_id=named, messages=map(self._redact, ask.said[-ADVISED_TURNS:]))
        for turn in history[-ADVISED_TURNS:]:
            question.history.add(role=ROLES[turn.role], text=self._redact(turn.text))
        said = [turn.text for turn in history if turn.role == "user"] or ask.said
        if not (scorer := self._scorers.choose(named or "".join(said[:1]))):
            raise _NoScorerError
        return scorer.Advise(question, timeout=deadline - time.monotonic(), metadata=self._metadata).state

    def _missed(self, outcome: Outcome, cause: str) -> None:
        self._outcomes[outcome] += 1
        self._misses += 1
        if self._misses >= _MISSES_BEFORE_REST:
            self._rest_until = time.monotonic() + _REST_SECONDS
            self._outage.report(f"{cause} Requests go on without it.")


def _explain(error: Exception) -> tuple[Outcome, str]:
    code = error.code() if isinstance(error, grpc.RpcError) else None
    if isinstance(error, TimeoutError) or code == grpc.StatusCode.DEADLINE_EXCEEDED:
        return "late", "it comes too late. Add scorers, or raise --advice-deadline-ms."
    if code == grpc.StatusCode.UNAUTHENTICATED:
        return "failed", "the scorer refused our token. Set BOILOVER_TOKEN to one of its own."
    if code or isinstance(error, _NoScorerError):
        return "failed", f"no scorer answers ({code.name if code else 'no address'}). Check --advice-from."
    return "failed", f"{describe_fault(error)}."
