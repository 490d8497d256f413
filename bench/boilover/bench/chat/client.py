"""HTTP to a chat endpoint: retries, and deciding whose fault a failure is."""

import asyncio
import random
import time
import uuid
from collections.abc import Sequence
from email.utils import parsedate_to_datetime

import aiohttp
from msgspec import Struct
from msgspec.structs import replace

from boilover.bench.chat.dialect import Call, Post
from boilover.bench.chat.dialects import dialect_of
from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.messages import Completion, Message, Sampling, ToolCall, Usage
from boilover.bench.chat.model_output import without_reasoning
from boilover.core.errors import BoiloverError, UnavailableError

MOST_REPLY_BYTES = 2_000_000
LONGEST_WAIT_S = 300.0
_BUSY = {408, 425, 429, 502, 503, 504, 529}
_NO_CHOICES = Sampling()


class Patience(Struct, frozen=True):
    retries: int = 5
    timeout_s: float = 120.0
    first_wait_s: float = 0.25


class _Response(Struct, frozen=True):
    status: int
    content_type: str
    body: bytes
    retry_after: str


def retry_after_seconds(header: str, now: float) -> float | None:
    """`Retry-After` is a number of seconds or an HTTP date."""
    try:
        return max(0.0, float(header))
    except ValueError:
        try:
            return max(0.0, parsedate_to_datetime(header).timestamp() - now)
        except (ValueError, OverflowError):
            return None


def open_session() -> aiohttp.ClientSession:
    # No cookie jar: episodes must not share a session with each other.
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar(), trust_env=True)


class ChatClient:
    """One endpoint for a whole run."""

    def __init__(self, session: aiohttp.ClientSession, endpoint: Endpoint, patience: Patience) -> None:
        self.endpoint = endpoint
        self._session = session
        self._patience = patience
        self._dialect = dialect_of(endpoint)
        self._key = endpoint.key
        self._name = f"The {endpoint.role} at {endpoint.public_url}"
        self._has_answered = False
        self._quiet_until = 0.0  # Shared, so that one 429 holds back every episode.

    async def complete(self, call: Call) -> Completion:
        post = self._dialect.write(call)
        problem, errors = "", 0
        for attempt in range(self._patience.retries + 1):
            if attempt:
                await asyncio.sleep(
                    min(self._patience.first_wait_s * 2 ** min(attempt - 1, 8), 30) * random.uniform(1, 1.2)
                )
            await self._keep_quiet()
            try:
                response = await self._send(post, call.conversation_id)
            except (aiohttp.ClientError, OSError) as error:
                if isinstance(error, TimeoutError) and not isinstance(error, aiohttp.ConnectionTimeoutError):
                    return Completion(failure=f"no reply in {self._patience.timeout_s:g} s")
                problem = f"can't be reached ({type(error).__name__})"
                continue
            if response.status in _BUSY:
                problem = f"answers HTTP {response.status}"
                self._hold_back(response)
                continue
            # One more try tells a hiccup from a fault; more would hide the fault from the score.
            errors += response.status >= 500
            if response.status < 500 or errors > 1 or attempt == self._patience.retries:
                return self._read(response)
        raise UnavailableError(f"{self._name} {problem}.")

    async def _keep_quiet(self) -> None:
        while (wait := self._quiet_until - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(wait)

    def _hold_back(self, response: _Response) -> None:
        wait = retry_after_seconds(response.retry_after, time.time()) or 0.0
        if wait > LONGEST_WAIT_S:
            raise UnavailableError(f"{self._name} answers HTTP {response.status} and asks for a wait of {wait:.0f} s.")
        self._quiet_until = max(self._quiet_until, time.monotonic() + wait)

    async def _send(self, post: Post, conversation_id: str) -> _Response:
        headers = {"X-Boilover-Source": "bench", "X-Conversation-Id": conversation_id, **post.headers}
        limit = self._patience.timeout_s
        timeout = aiohttp.ClientTimeout(total=limit, sock_connect=min(10, limit / 2))
        async with self._session.post(
            post.url, json=post.body, headers=headers, timeout=timeout, allow_redirects=False
        ) as response:
            body = bytearray()
            while len(body) <= MOST_REPLY_BYTES and (chunk := await response.content.readany()):
                body += chunk
            retry_after = response.headers.get("Retry-After", "")
            return _Response(response.status, response.content_type, bytes(body), retry_after)

    def _read(self, response: _Response) -> Completion:
        if response.status >= 300:
            detail = " ".join(self._clean(response.body.decode(errors="replace")).split())[:200]
            problem = f"HTTP {response.status} {detail}".strip()
            if response.status == 401 or (response.status < 500 and not self._has_answered):
                raise BoiloverError(f"{self._name} answers {problem}. {self._advice(response.status)}")
            return Completion(failure=problem)
        if len(response.body) > MOST_REPLY_BYTES:
            return Completion(failure=f"the reply is over {MOST_REPLY_BYTES:,} bytes")
        self._has_answered = True
        reply = self._dialect.read(response.content_type, response.body)
        calls = tuple(ToolCall(*map(self._clean, (c.id, c.name, c.arguments))) for c in reply.tool_calls)
        return replace(reply, text=without_reasoning(self._clean(reply.text)), tool_calls=calls)

    def _advice(self, status: int) -> str:
        if status in (401, 403):
            return f"Put its key in {self.endpoint.key_variable}."
        return f"Check {self.endpoint.flag} (an OpenAI base URL usually ends in /v1) and {self.endpoint.flag}-model."

    def _clean(self, text: str) -> str:
        """Servers echo keys in errors, and lone surrogates can't be written to a run."""
        text = text.encode(errors="replace").decode()
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text


class Line:
    """An endpoint within one episode: its own conversation id, seeds and token count."""

    def __init__(self, client: ChatClient, seed: int) -> None:
        self.usage = Usage()
        self._client = client
        self._seed = seed
        self.anew()

    def anew(self) -> "Line":
        # Never reused, so that a bot that keeps state doesn't see the rest of an interrupted episode.
        self._conversation_id = f"bench-{uuid.uuid4().hex}"
        return self

    async def say(self, messages: Sequence[Message], sampling: Sampling = _NO_CHOICES) -> Completion:
        seed = (self._seed + self.usage.calls) % 2**31
        reply = await self._client.complete(
            Call(self._client.endpoint, messages, sampling, seed, self._conversation_id)
        )
        self.usage += reply.usage
        return reply
