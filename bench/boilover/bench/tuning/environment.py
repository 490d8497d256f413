"""The scenarios as a reset-and-step environment, for any trainer. It needs no PyTorch."""

import asyncio
from collections.abc import Coroutine, Sequence
from contextlib import AsyncExitStack
from typing import Any, NamedTuple, Self, TypeVar

import msgspec

from boilover.bench.chat.client import ChatClient, Line, Patience, open_session
from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.openai import as_openai
from boilover.bench.scenarios.scenario import Scenario
from boilover.bench.simulation.episode import ROUNDS, Episode, SimulatedUser
from boilover.bench.simulation.listening import Listener
from boilover.bench.simulation.local_user import VERSION, LocalUser
from boilover.bench.simulation.model_user import ModelUser
from boilover.bench.simulation.prompting import UnusableError, prompt_digest
from boilover.bench.simulation.scenario_suite import Outcome
from boilover.bench.suite import Play
from boilover.bench.tuning.advantages import turn_reward
from boilover.core.errors import BoiloverError
from boilover.scorer.model import load_model

T = TypeVar("T")
Chat = list[dict[str, Any]]  # Messages as OpenAI's API and chat templates take them.


class Step(NamedTuple):
    messages: Chat  # All that the bot may see, to answer next.
    turn_reward: float  # From -0.1 to 0.1.
    reward: float  # The episode's anchor score so far, from -1 to 1.
    done: bool
    unusable: str = ""  # Why the simulator spoiled the episode. Don't learn from one that it did.


class Simulator:
    """What plays the users: the local simulator, or the language model at `url`. Many environments may share one."""

    def __init__(self, url: str = "", model: str = "", scorer: str = "english") -> None:
        endpoint = Endpoint("simulator", url, model) if url else None
        self.listener = Listener(load_model(scorer))
        self.terms = {"simulator": endpoint.identity if endpoint else f"local-{VERSION}"}
        self.terms |= {"simulator prompt": prompt_digest("simulator")} if endpoint else {}
        self.terms |= {"judge": "rules", "scorer model": self.listener.model.version}
        self._loop, self._opened = asyncio.Runner(), AsyncExitStack()
        self._client = self.wait(self._connect(endpoint)) if endpoint else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.wait(self._opened.aclose())
        self._loop.close()

    def user(self, scenario: Scenario, seed: int) -> SimulatedUser:
        return ModelUser(Line(self._client, seed)) if self._client else LocalUser(scenario, self.listener, seed)

    def wait(self, work: Coroutine[Any, Any, T]) -> T:
        return self._loop.run(work)

    async def _connect(self, endpoint: Endpoint) -> ChatClient:
        return ChatClient(await self._opened.enter_async_context(open_session()), endpoint, Patience())


class Environment:
    """One episode at a time. With the default `rounds`, its reward is the score that `bench run` gives, over 100."""

    def __init__(self, simulator: Simulator, rounds: int = ROUNDS, bot_prompt: str = "") -> None:
        self.simulator, self._rounds, self._bot_prompt = simulator, rounds, bot_prompt
        self._done = True

    def reset(self, scenario: Scenario, seed: int = 0) -> Chat:
        self._episode, self._user = Episode(scenario, self._bot_prompt), self.simulator.user(scenario, seed)
        if self._rounds < ROUNDS:
            self._episode.most_rounds = min(self._episode.most_rounds, self._rounds)
        self._signals: list[dict[str, float]] = []
        self._unusable, self._done = "", False
        return self._messages()

    def step(self, reply: str) -> Step:
        return self.simulator.wait(self._step(reply))

    def play(self) -> Play:
        """The episode so far, as a run keeps it."""
        outcome = msgspec.to_builtins(Outcome(self._episode.rounds, self._signals))
        silent = any(not message.content for message in self._episode.transcript)
        return Play(tuple(self._episode.transcript), outcome, self._unusable, "an empty reply" if silent else "")

    async def _step(self, reply: str) -> Step:
        if self._done:
            raise BoiloverError("No episode is under way. Call reset first.")
        episode = self._episode
        anger, trust = episode.anger, episode.trust
        episode.hear(reply.strip())
        self._signals.append(self.simulator.listener.signals(episode.transcript))
        try:
            episode.apply(await self._user.react(episode))
        except UnusableError as error:
            self._unusable = str(error)
        self._done = episode.over or bool(self._unusable)
        earned = turn_reward(episode.anger - anger, episode.trust - trust)
        return Step(self._messages(), earned, episode.reward(), self._done, self._unusable)

    def _messages(self) -> Chat:
        return [as_openai(message) for message in self._episode.for_bot()]


def step_together(environments: Sequence[Environment], replies: Sequence[str]) -> list[Step]:
    """Step environments that share a simulator, with its calls made at once."""

    async def step_all() -> list[Step]:
        return await asyncio.gather(*(each._step(reply) for each, reply in zip(environments, replies, strict=True)))

    return environments[0].simulator.wait(step_all())
