"""Digests by which exchanges with no conversation id find one another, with no state in the gateway.

They are taken over redacted text, so that nobody can recover a card number by trying digits against them.
"""

from collections.abc import Callable, Sequence
from hashlib import blake2b

from boilover.core.conversation import Turn
from boilover.v1.turn_pb2 import Marks

# A mark covers the first message, the length and this many recent turns, so a long history costs no more.
_RECENT = 8


def digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) or 1


def mark_history(marks: Marks, history: Sequence[Turn], added: Sequence[Turn], redact: Callable[[str], str]) -> int:
    """Fill `marks` for redacted turns `added` to a raw `history`. Returns a key that the whole conversation shares."""
    recent = [_line(turn.role, redact(turn.text)) for turn in history[-_RECENT - 1 :]]
    length = len(history)
    first_at = next((at for at, turn in enumerate(history) if turn.role == "user"), length)
    opening = _line("user", redact(history[first_at].text)) if first_at < length else ""

    def mark(lines: Sequence[str], count: int) -> int:
        return digest(f"{count}\n{opening}\n" + "\n".join(lines[-_RECENT:]))

    marks.first = not opening
    if history:
        marks.history = mark(recent, length)
    if opening:
        marks.history_tail = _tail(recent)
        if history[-1].role == "assistant":
            marks.history_unanswered = mark(recent[:-1], length - 1)
    reached = marks.history
    for turn in added:
        if turn.status != "ok":
            break  # A caller doesn't send a failed reply back, or not as it was.
        recent.append(_line(turn.role, turn.text))
        length += 1
        opening = opening or (recent[-1] if turn.role == "user" else "")
        reached = mark(recent, length)
        if turn.role == "user":
            marks.steps.append(reached)
    marks.reached = reached
    marks.reached_tail = _tail(recent)
    return digest(opening)


def mark_chain(marks: Marks, previous_reply_id: str, added: Sequence[Turn]) -> None:
    """Fill `marks` for a request that names the reply before it in place of a history."""
    marks.history = marks.reached = reply_mark(previous_reply_id)
    for turn in added:
        if turn.status == "ok":
            marks.reached = digest(f"{marks.reached}\n{_line(turn.role, turn.text)}")
        if turn.role == "user":
            marks.steps.append(marks.reached)


def reply_mark(reply_id: str) -> int:
    return digest(f"reply\n{reply_id}")


def _line(role: str, text: str) -> str:
    # Callers trim and re-wrap what they send back.
    tidy = text.isprintable() and "  " not in text
    return f"{role} {text.strip() if tidy else ' '.join(text.split())}"


def _tail(lines: Sequence[str]) -> int:
    return digest("tail\n" + "\n".join(lines[-2:])) if len(lines) > 1 else 0
