"""Rebuilds conversations from traces, which record each call to the model with its whole history again."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from boilover.core.conversation import Conversation, Turn
from boilover.core.logs.context import LogContext
from boilover.core.logs.naming import digest_of_words
from boilover.core.logs.shelf import Shelf
from boilover.core.protocols.contract import Ask, Reply
from boilover.core.protocols.handoff import is_handoff

_MAX_RETRIES = 100
_MAX_WAITING = 1000  # Conversations with the very same words so far.


class Call(Struct, frozen=True):
    id: str
    ask: Ask
    reply: Reply
    time_us: int

    def asked(self) -> list[Turn]:
        history = [replace(turn, time_us=self.time_us) for turn in self.ask.history or ()]
        return history + [Turn("user", text, time_us=self.time_us) for text in self.ask.said]

    def answered(self) -> list[Turn]:
        reply = self.reply
        if reply.understood and (reply.text or reply.failed or not reply.tools):
            return [Turn("assistant", reply.text, "failed" if reply.failed else "ok", time_us=self.time_us)]
        return []


class Calls:
    def __init__(self, context: LogContext) -> None:
        self._context = context
        self._named = Shelf(Call, context)
        self._unnamed = Shelf(Call, context)

    def close(self) -> None:
        self._named.close()
        self._unnamed.close()

    def add(self, call: Call) -> None:
        if call.id and self._named.recall(call.id):
            self._context.count("skipped as repeats of a span or trace")
            return
        self._named.remember(call.id, "seen")
        (self._named if call.ask.conversation_id else self._unnamed).add(call.ask.conversation_id, call, call.time_us)

    def conversations(self) -> Iterator[Conversation]:
        self._link_unnamed()
        markers = self._context.options.handoff_markers
        for _, calls in self._named.by_key():
            calls.sort(key=lambda call: call.time_us)
            turns: list[Turn] = []
            for call in calls:
                turns += _new_turns(turns, call)
            handoff = any(is_handoff(call.reply.tools, call.reply.text, markers) for call in calls)
            yield Conversation(calls[0].ask.conversation_id, tuple(turns), calls[-1].ask.origin, handoff)

    def _link_unnamed(self) -> None:
        """A call with no conversation id continues the one whose turns so far are its history."""
        waiting = self._unnamed
        for number, call in enumerate(waiting.by_time()):
            history = digest_of_words(call.ask.history or ())
            key, *others = waiting.recall(history).split() or [f"\0{number}"]
            waiting.remember(history, " ".join(others))
            reached = digest_of_words(_seen([*call.asked(), *call.answered()]))
            waiting.remember(reached, " ".join([*waiting.recall(reached).split()[-_MAX_WAITING:], key]))
            self._named.add(key, call)


def _seen(turns: list[Turn]) -> list[Turn]:
    """The turns that a client sends back as history."""
    return [turn for turn in turns if turn.status == "ok"]


def _new_turns(turns: list[Turn], call: Call) -> list[Turn]:
    asked, answered = call.asked(), call.answered()
    said = asked[len(asked) - len(call.ask.said) :]
    if turns and not call.ask.history:
        # With no history, the same words again are a retry only if nothing answered them.
        unanswered = _words(_seen(turns[-len(said) - 1 :])[-len(said) :]) == _words(said)
        return answered if unanswered else said + answered
    if len(turns) > len(asked) + _MAX_RETRIES:
        return said + answered  # The history was cut.
    known, now = _words(_seen(turns)), _words(asked)
    if now[: len(known)] == known:
        return asked[len(known) :] + answered
    if known[:-1] == now and known[-1][0] == "assistant":
        return [] if _words(answered) == known[-1:] else answered  # The reply was regenerated.
    return said + answered


def _words(turns: list[Turn]) -> list[tuple[str, str]]:
    return [(turn.role, turn.text) for turn in turns]
