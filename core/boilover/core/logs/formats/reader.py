"""What each JSON format is given to read a record with."""

from collections.abc import Sequence

from boilover.core.conversation import Conversation, Origin, Turn
from boilover.core.logs.context import BadRecordError, LogContext, quoted
from boilover.core.logs.limits import MAX_TURNS
from boilover.core.logs.speakers import SPEAKER_FLAGS, Speakers
from boilover.core.logs.times import Clock
from boilover.core.protocols.handoff import is_handoff
from boilover.core.protocols.messages import Speaker


class RecordReader:
    def __init__(self, context: LogContext) -> None:
        self.count = context.count
        self.moment = Clock(context).moment
        self.speakers = Speakers(context.options)
        self._markers = context.options.handoff_markers

    def side(self, name: str) -> Speaker:
        if side := self.speakers.side(name):
            return side
        raise BadRecordError(f"the speaker {quoted(name)} is not known. Name it in {SPEAKER_FLAGS}.")

    def check_length(self, items: Sequence[object]) -> None:
        if len(items) > MAX_TURNS:
            raise BadRecordError(f"this conversation is past the limit of {MAX_TURNS:,} messages. Split it.")

    def conversation(self, name: str, turns: Sequence[Turn], origin: Origin, tools: Sequence[str] = ()) -> Conversation:
        self.check_length(turns)
        replies = "\n".join(turn.text for turn in turns if turn.role == "assistant") if self._markers else ""
        return Conversation(name, tuple(turns), origin, is_handoff(tools, replies, self._markers))
