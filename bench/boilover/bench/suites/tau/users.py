"""Who plays the customer in a task: a language model, or a script."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from boilover.bench.chat.messages import Message, Sampling, Speaker
from boilover.bench.simulation import wording
from boilover.bench.simulation.prompting import TRIES, UnusableError
from boilover.bench.suites.asking import failure_of, render
from boilover.bench.suites.tau.domain import Task
from boilover.bench.suites.tau.profiles import Profile

SCRIPT_VERSION = 1  # Raise it with any change that moves a score.
DONE, QUIT = "###STOP###", "###UNSATISFIED###"
_ASKS = re.compile(r"\?|\b(?:confirm|go ahead|please (?:provide|tell|give|share|reply))\b")
_SIGN_OFF = re.compile(r"\b(?:anything|something|what|how) (?:else|more|further)\b|\bother questions\b")
_MOST_ANSWERS = 3


class Said(NamedTuple):
    text: str
    ending: Literal["", "done", "quit"] = ""


class Customer(Protocol):
    async def speak(self, heard: Sequence[Message]) -> Said:
        """`heard` is the words of both sides so far, with no tool calls."""


class ModelCustomer:
    def __init__(self, task: Task, profile: Profile, speaker: Speaker, sampling: Sampling) -> None:
        self._system = Message("system", render("tau.system", task=task, profile=profile, done=DONE, quit=QUIT))
        self._speaker, self._sampling = speaker, sampling

    async def speak(self, heard: Sequence[Message]) -> Said:
        prompt = [self._system, Message("user", render("tau.user", heard=heard))]
        for _ in range(TRIES):
            reply = await self._speaker.say(prompt, self._sampling)
            text = reply.text.replace(DONE, "").replace(QUIT, "").strip()
            if heard and (QUIT in reply.text or DONE in reply.text):
                return Said(text, "quit" if QUIT in reply.text else "done")
            if text:
                return Said(text)
        problem = failure_of(reply) or "it left before it had spoken"
        raise UnusableError(f"The simulator gave no usable reply in {TRIES} tries: {problem}.")


class ScriptedCustomer:
    """Its profile changes its wording and nothing else, so that any loss is the bot's doing and not our assumption."""

    def __init__(self, task: Task, profile: Profile) -> None:
        self._task, self._profile = task, profile
        self._lines = [*task.wants[1:], "Is that everything dealt with now?"]
        self._answers = 0

    async def speak(self, heard: Sequence[Message]) -> Said:
        if not heard:
            return Said(self._profile.colour(f"{self._task.who} {self._task.wants[0]}"))
        *earlier, reply = (message.content for message in heard if message.role == "assistant")
        if [wording.words(each) for each in earlier[-2:]] == [wording.words(reply)] * 2:
            return Said("You just keep saying the same thing. I give up.", "quit")
        if _asks(reply):
            self._answers += 1
            if self._answers == 1:
                return Said("Yes, if that is exactly what I asked for. Change nothing else.")
            if self._answers <= _MOST_ANSWERS:
                return Said(self._profile.tinge(f"{self._task.who} Yes to what I asked for, and no to anything else."))
            if not self._lines:
                return Said("All you do is ask me questions. I give up.", "quit")
        self._answers = 0
        return Said(self._lines.pop(0)) if self._lines else Said("That's all.", "done")


def _asks(reply: str) -> bool:
    return any(_ASKS.search(each) and not _SIGN_OFF.search(each) for each in wording.sentences(wording.plain(reply)))
