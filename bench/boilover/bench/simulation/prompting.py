"""Asking a language model for one JSON object."""

import hashlib
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, TypeVar

from boilover.bench.chat.messages import Message, Sampling, Speaker
from boilover.bench.chat.model_output import json_object_in
from boilover.bench.prompt_files import prompts_in

TRIES = 3
T = TypeVar("T")
_FOLDER = Path(__file__).parent / "prompts"
_PROMPTS = prompts_in(_FOLDER)


class UnusableError(Exception):
    """A simulator or judge gave nothing that could be read. It is not the bot's doing."""


def prompt_digest(name: str) -> str:
    """Runs made under different wordings of a prompt are not comparable."""
    texts = [(_FOLDER / f"{name}.{part}.jinja").read_text(encoding="utf-8") for part in ("system", "user")]
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:8]


def render(name: str, /, **values: Any) -> str:
    return _PROMPTS.get_template(f"{name}.jinja").render(values)


async def ask(
    speaker: Speaker,
    name: str,
    values: dict[str, Any],
    sampling: Sampling,
    keys: Collection[str],
    read: Callable[[dict[str, Any]], T | None],
) -> T:
    """Send the prompt called `name` until `read` accepts an object that has one of `keys`."""
    system, user = (render(f"{name}.{part}", **values) for part in ("system", "user"))
    return await ask_for(speaker, name, [Message("system", system), Message("user", user)], sampling, keys, read)


async def ask_for(
    speaker: Speaker,
    name: str,
    messages: Sequence[Message],
    sampling: Sampling,
    keys: Collection[str],
    read: Callable[[dict[str, Any]], T | None],
) -> T:
    """As `ask`, with the messages ready. `name` is what an error calls the speaker."""
    problem = ""
    for _ in range(TRIES):
        reply = await speaker.say(messages, sampling)
        found = json_object_in(reply.text, keys)
        if found is not None and (answer := read(found)) is not None:
            return answer
        problem = reply.failure or "not the JSON that was asked for"
    raise UnusableError(f"The {name} gave no usable reply in {TRIES} tries: {problem}.")


def yes_or_no(value: object) -> bool | None:
    word = str(value).strip(" .").lower()
    return True if word in ("yes", "true", "1") else False if word in ("no", "false", "0") else None


def text_of(value: object) -> str:
    return value.encode(errors="replace").decode().strip() if isinstance(value, str) else ""
