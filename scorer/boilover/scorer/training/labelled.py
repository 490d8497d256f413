"""Reads a team's labelled conversations: chat JSONL whose messages may carry `labels`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from boilover.core.conversation import Role
from boilover.core.errors import BoiloverError
from boilover.core.redaction import Redactor
from boilover.scorer.model.language import detect
from boilover.scorer.model.prose import own_words
from boilover.scorer.model.signals import AXES, BY_ROLE
from boilover.scorer.training.examples import Dialogue, Example, Labels, with_risk

_ROLES: dict[str, Role] = {"user": "user", "assistant": "assistant"}
_NOT_TURNS = ("system", "developer", "tool", "function")
# Exports may carry these, though they are measured and not learned.
_MEASURED = ("repeats", "echo", "circles", "terse", "empty")


class _Part(Struct):
    text: str = ""


class _Message(Struct):
    role: str
    content: str | list[_Part] | None = None
    labels: dict[str, float | bool | None] | None = None
    tool_calls: Any = None


class _Chat(Struct):
    messages: list[_Message]


def _labels(role: Role, given: dict[str, float | bool | None]) -> Labels:
    labels = {}
    for name, value in given.items():
        if value is None or (name in _MEASURED and name not in BY_ROLE[role]):
            continue
        if name not in BY_ROLE[role]:
            raise ValueError(f"{name[:40]!r} is not a signal of the {role}. Use one of: {', '.join(BY_ROLE[role])}")
        if not (low := -1 if name in AXES else 0) <= value <= 1:
            raise ValueError(f"{name} is {value:g}, but must be from {low} to 1")
        labels[name] = float(value)
    return labels


def _dialogue(line: bytes, redactor: Redactor) -> Dialogue:
    if not line.startswith(b"{"):
        raise ValueError("this is no JSON object. Labels must be uncompressed chat JSONL, one conversation a line")
    turns = []
    for message in msgspec.json.decode(line, type=_Chat).messages:
        if message.role in _NOT_TURNS or (message.tool_calls and not message.content):
            continue
        if not (role := _ROLES.get(message.role)):
            raise ValueError(f"the role {message.role[:40]!r} is unknown. Use user or assistant")
        content = message.content or ""
        text = content if isinstance(content, str) else "\n".join(part.text for part in content)
        turns.append(Example(role, redactor.redact(text), _labels(role, message.labels or {})))
    return Dialogue("team", with_risk(turns))


def read_labelled(path: Path, redactor: Redactor) -> list[Dialogue]:
    """The conversations that have a label, redacted as live ones are."""
    dialogues = []
    try:
        with path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    if line := line.removeprefix(b"\xef\xbb\xbf").strip():
                        dialogues.append(_dialogue(line, redactor))
                except (ValueError, RecursionError, msgspec.DecodeError) as error:
                    raise BoiloverError(f"{path}, line {number}: {error}. See docs/adapting.md.") from error
    except OSError as error:
        raise BoiloverError(f"Can't read {path}: {error.strerror}.") from error
    if not (labelled := [dialogue for dialogue in dialogues if dialogue.examples()]):
        raise BoiloverError(f'{path} has no labels. Add them to its messages, such as "labels": {{"upset": 1}}.')
    return labelled


def count_unread(dialogues: Sequence[Dialogue], languages: Sequence[str]) -> int:
    """How many labelled turns are plainly in none of these languages."""
    found = (detect(own_words(example.text)) for dialogue in dialogues for example in dialogue.examples())
    return sum(language not in ("", *languages) for language in found)
