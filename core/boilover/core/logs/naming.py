"""Gives each conversation an id that is the same each time that the log is read."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

import msgspec
from msgspec.structs import replace

from boilover.core.conversation import Conversation, Turn
from boilover.core.logs.context import LogContext
from boilover.core.logs.shelf import Shelf


def digest(value: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(value)).hexdigest()[:20]


def digest_of_words(turns: Sequence[Turn]) -> str:
    return digest([(turn.role, turn.text) for turn in turns])


def named(conversations: Iterable[Conversation], context: LogContext) -> Iterator[Conversation]:
    """Two different conversations never share an id, or storing them would mix their turns."""
    with closing(Shelf(str, context)) as seen:
        for conversation in conversations:
            name, turns = conversation.id, conversation.turns
            if name and not _claims(name, turns, seen):
                context.count("conversations given a suffix, as another had the same id")
                name = f"{name}~{digest_of_words(turns)[:8]}"
            elif not name:
                content = digest([(turn.role, turn.text, turn.time_us) for turn in turns])
                copy = int(seen.recall(f"content {content}") or 0) + 1
                seen.remember(f"content {content}", str(copy))
                name = f"{content}-{copy}"
            yield replace(conversation, id=name)


def _claims(name: str, turns: Sequence[Turn], seen: Shelf[str]) -> bool:
    """True if the id is new, or if this is the same conversation again, perhaps grown since."""
    length, _, words = seen.recall(f"id {name}").partition(" ")
    if words and digest_of_words(turns[: int(length)]) != words:
        return False
    seen.remember(f"id {name}", f"{len(turns)} {digest_of_words(turns)}")
    return True
