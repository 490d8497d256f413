"""Decide which conversation each exchange belongs to, and which of its turns are already known."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from boilover.store.rows import LinkRow
from boilover.v1.turn_pb2 import ROLE_ASSISTANT, STATUS_OK, Exchange, Marks

# Later than this, the same first message after a failure is taken for another customer's.
RETRY_WINDOW_US = 30 * 10**6


def wanted_marks(marks: Marks) -> set[int]:
    """The marks of any stored exchange that this one could continue."""
    return {marks.history, marks.history_unanswered, marks.history_tail, *marks.steps} - {0}


class Linker:
    """Each exchange continues at most one other, and is continued by at most one.

    So two customers who say the same things hold two conversations, and each one's next message claims one of them.
    """

    def __init__(self, open_ends: Iterable[LinkRow], latest: Iterable[LinkRow]) -> None:
        self._by_mark: dict[int, list[LinkRow]] = defaultdict(list)
        self._continued: set[str] = set()
        self._latest: dict[str, LinkRow] = {}
        for link in sorted({*open_ends, *latest}, key=lambda link: (link.time_us, link.id)):
            self._remember(link)

    def link(self, exchange: Exchange) -> LinkRow:
        marks = exchange.marks
        named = exchange.conversation_id
        parent = self._latest.get(named) if named else next(self._parents(exchange), None)
        link = LinkRow(
            id=exchange.id,
            time_us=exchange.time_us,
            conversation_id=named or (parent.conversation_id if parent else exchange.id),
            parent_id=parent.id if parent else "",
            customer=exchange.origin.customer,
            asked=marks.steps[-1] if marks.steps else marks.history,
            reached=marks.reached,
            reached_tail=marks.reached_tail,
            reply=marks.reply,
            failed=any(turn.status != STATUS_OK for turn in exchange.turns),
            # A caller who starts afresh within a conversation sends no history, and so its repeats are no retries.
            forgetful=bool(parent and marks.first and (parent.forgetful or _starts_afresh(exchange, parent))),
            repeated_turns=_repeated_turns(exchange, parent) if parent else (),
        )
        self._remember(link)
        return link

    def _remember(self, link: LinkRow) -> None:
        self._continued.add(link.parent_id)
        self._latest[link.conversation_id] = link
        for mark in {link.asked, link.reached, link.reached_tail, link.reply} - {0}:
            self._by_mark[mark].append(link)

    def _parents(self, exchange: Exchange) -> Iterator[LinkRow]:
        """The open exchanges that this one could continue, likeliest first."""
        marks = exchange.marks

        def newest(mark: int, fits: Callable[[LinkRow], bool]) -> Iterator[LinkRow]:
            for link in reversed(self._by_mark.get(mark, ())):
                same_customer = link.customer == exchange.origin.customer or not link.customer
                if link.id not in self._continued and same_customer and fits(link):
                    yield link

        def sent_again(fits: Callable[[LinkRow], bool]) -> Iterator[LinkRow]:
            for step in reversed(marks.steps):
                yield from (link for link in newest(step, fits) if link.asked == step)

        def retried(link: LinkRow) -> bool:
            same_opening = marks.first and link.asked == marks.steps[-1]
            return link.failed and not (same_opening and exchange.time_us - link.time_us > RETRY_WINDOW_US)

        yield from sent_again(retried)
        yield from newest(marks.history, lambda link: marks.history in (link.reached, link.reply))
        if not marks.first:
            yield from sent_again(lambda link: True)  # Regenerated.
            yield from newest(marks.history_unanswered, lambda link: link.asked == marks.history_unanswered)
            yield from newest(marks.history_tail, lambda link: link.reached_tail == marks.history_tail)


def _starts_afresh(exchange: Exchange, parent: LinkRow) -> bool:
    marks = exchange.marks
    return not marks.history and parent.asked not in marks.steps


def _repeated_turns(exchange: Exchange, parent: LinkRow) -> tuple[str, ...]:
    """The turns that the parent already stored: greetings, and what a retry or a regeneration sends again."""
    marks = exchange.marks
    known = marks.greetings
    steps = list(marks.steps)
    if parent.asked in steps and (parent.failed or not parent.forgetful):
        known += steps.index(parent.asked) + 1
        last = exchange.turns[-1]
        if last.role == ROLE_ASSISTANT and last.status == STATUS_OK and marks.reached == parent.reached:
            known = len(exchange.turns)
    return tuple(turn.id for turn in exchange.turns[:known])
