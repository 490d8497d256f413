"""The demo's model-written conversations, and what the sample bot says."""

import re
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct


class Chat(Struct, frozen=True):
    id: str
    version: str
    channel: str
    lines: tuple[str, ...]  # The customer's and the bot's, in turn.


class Rule(Struct, frozen=True):
    pattern: str
    reply: str


class Script(Struct, frozen=True):
    fallback: str
    rules: tuple[Rule, ...]
    chats: tuple[Chat, ...]

    def reply_to(self, said: Sequence[str]) -> str:
        """The scripted reply to a scripted customer; for anyone else, that of the first rule to match."""
        for chat in self.chats:
            if said and chat.lines[::2][: len(said)] == tuple(said):
                return chat.lines[2 * len(said) - 1]
        last = said[-1] if said else ""
        return next((rule.reply for rule in self.rules if re.search(rule.pattern, last, re.IGNORECASE)), self.fallback)


@cache
def load_script() -> Script:
    return msgspec.toml.decode(files(__package__).joinpath("script.toml").read_bytes(), type=Script)
