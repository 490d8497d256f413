"""Join a WebSocket's stretches into exchanges. Only a protocol can tell a customer's message from a keep-alive."""

from msgspec.structs import replace

from boilover.core.exchanges import Observed
from boilover.gateway.capture.copies import Copy
from boilover.gateway.capture.reading import TrafficReader

_MAX_SOCKETS = 20_000
_MAX_HELD_BYTES = 2**20


class _Talk:
    """A socket's latest message from the customer, and the bot's frames that are not yet a turn."""

    def __init__(self, asked: Copy) -> None:
        self.asked = asked
        self.reported = False

    def add(self, stretch: Copy) -> None:
        asked = self.asked
        if self.reported and not asked.reply:
            asked.started_us, asked.waited_seconds = stretch.started_us, stretch.waited_seconds
        if sum(map(len, asked.reply)) < _MAX_HELD_BYTES:
            asked.reply += stretch.reply


class SocketReader:
    def __init__(self, reader: TrafficReader) -> None:
        self._reader = reader
        self._talks: dict[str, _Talk] = {}

    def read(self, stretch: Copy) -> list[Observed]:
        talk = self._talks.pop(stretch.socket_id, None)
        seen = []
        if self._reader.is_chat(stretch):
            seen += self._take(talk, even_unanswered=True) if talk else []
            talk = _Talk(stretch)
        elif talk:
            talk.add(stretch)
        else:
            self._reader.read(stretch)  # Raises if it is worth reporting as not understood.
            return []
        if stretch.ended_by != "message":
            seen += self._take(talk, even_unanswered=stretch.ended_by == "close")
        if stretch.ended_by != "close":
            self._talks[stretch.socket_id] = talk
            if len(self._talks) > _MAX_SOCKETS:  # A close can be missed under overload.
                del self._talks[next(iter(self._talks))]
        return seen

    def _take(self, talk: _Talk, even_unanswered: bool) -> list[Observed]:
        seen = self._reader.read(talk.asked)
        # Frames with no words, such as a typing notice, don't end the wait.
        if seen is None or not (seen.answered or (even_unanswered and not talk.reported)):
            return []
        if talk.reported:
            seen = replace(seen, ask=replace(seen.ask, said=(), history=None, previous_reply_id=""))
        talk.reported, talk.asked.reply = True, []
        return [seen]
