"""Decides which side each of a table's speakers is on, once all of them have been seen."""

from boilover.core.logs.context import LogContext, quoted
from boilover.core.logs.speakers import SPEAKER_FLAGS, Speakers, folded
from boilover.core.logs.tables.entries import BOT, CUSTOMER
from boilover.core.protocols.messages import Speaker

_IMPLIED: dict[str, Speaker] = {CUSTOMER: "user", BOT: "assistant"}
_TITLES: dict[Speaker | None, str] = {"user": "customer", "assistant": "bot or agent", "system": "not turns"}
_SHOWN = 6
_REMEMBERED_CONVERSATIONS = 10_000


class Cast:
    def __init__(self, context: LogContext) -> None:
        self._context = context
        self._speakers = Speakers(context.options)
        self._names: dict[Speaker | None, dict[str, str]] = {}  # A few for each side, with where each first spoke.
        self._stranger_in: dict[str, str] = {}
        self._strangers_meet = False
        self._strangers: Speaker = "system"

    def meet(self, name: str, conversation: str) -> None:
        if name in _IMPLIED:
            return
        side = self._speakers.side(name)
        names = self._names.setdefault("system" if side == "tool" else side, {})
        if len(names) <= _SHOWN:
            names.setdefault(name, self._context.place)
        if side is None:
            if len(self._stranger_in) > _REMEMBERED_CONVERSATIONS:
                self._stranger_in.clear()
            self._strangers_meet |= self._stranger_in.setdefault(conversation, folded(name)) != folded(name)
        elif side in ("system", "tool"):
            self._context.count("skipped as system or tool messages")

    def settle(self) -> None:
        """Unknown names take the side that nobody is known to be on. Raises if that doesn't decide it."""
        users, bots = self._names.get("user", {}), self._names.get("assistant", {})
        # Beside "customer", a "human" may well be an agent.
        human = next((name for name in users if folded(name) == "human" and not self._speakers.given(name)), None)
        if human and any(folded(name) != "human" for name in users):
            raise self._doubt({human: users[human]})
        if strangers := self._names.pop(None, None):
            if bool(users) == bool(bots) or (bots and self._strangers_meet):
                raise self._doubt(strangers)
            self._strangers = "assistant" if users else "user"
            self._names[self._strangers] = strangers
        sides = [f"{title} = {_listed(self._names[side])}" for side, title in _TITLES.items() if side in self._names]
        if sides:
            self._context.note(f"{'; '.join(sides)}. {SPEAKER_FLAGS} overrides this.")

    def side(self, name: str) -> Speaker:
        return _IMPLIED.get(name) or self._speakers.side(name) or self._strangers

    def _doubt(self, names: dict[str, str]) -> Exception:
        cause = f"can't tell which side {_listed(names)} is on. Pass {SPEAKER_FLAGS}; '*' stands for all the rest."
        return self._context.error(cause, next(iter(names.values())))


def _listed(names: dict[str, str]) -> str:
    return ", ".join(map(quoted, list(names)[:_SHOWN])) + (" and others" if len(names) > _SHOWN else "")
