"""Our own prompts for the suites, and putting one question to a bot."""

import hashlib
from pathlib import Path
from typing import Any

from boilover.bench.chat.dialects import dialect_of
from boilover.bench.chat.messages import Completion, Message, Sampling, Speaker
from boilover.bench.prompt_files import prompts_in
from boilover.bench.suite import Play, SuiteOptions

_FOLDER = Path(__file__).parent / "prompts"
_PROMPTS = prompts_in(_FOLDER)


def render(name: str, /, **values: Any) -> str:
    return _PROMPTS.get_template(f"{name}.jinja").render(values).strip()


def wording_digest(prefix: str) -> str:
    """For a run's terms: runs made under different wordings of a prompt are not comparable."""
    texts = [file.read_text(encoding="utf-8") for file in sorted(_FOLDER.glob(f"{prefix}.*"))]
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:8]


def opening(options: SuiteOptions, user: str, system: str = "") -> list[Message]:
    """A conversation's first messages, with the team's own prompt before the suite's."""
    if system and options.bot and not dialect_of(options.bot).takes_history:
        user, system = f"{system}\n\n{user}", ""  # Such a bot is sent only the newest message.
    system = "\n\n".join(filter(None, (options.bot_prompt, system)))
    return [Message("system", system), Message("user", user)] if system else [Message("user", user)]


def failure_of(reply: Completion) -> str:
    return "" if reply.text else reply.failure or "an empty reply"


async def ask_once(bot: Speaker, messages: list[Message], sampling: Sampling) -> Play:
    reply = await bot.say(messages, sampling)
    return Play((*messages, Message("assistant", reply.text)), bot_failure=failure_of(reply))


def answer_of(play: Play) -> str:
    return play.transcript[-1].content if play.transcript else ""
