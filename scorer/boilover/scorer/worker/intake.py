"""Sort a batch of exchanges into what each conversation gains, leaving out what is erased or already known."""

from collections.abc import Sequence

from msgspec import Struct

from boilover.core.conversation import Turn
from boilover.core.wire import origin_from_wire, source_from_wire, turn_from_wire
from boilover.scorer.worker.linking import Linker, wanted_marks
from boilover.scorer.worker.results import Labels
from boilover.store.database import Database
from boilover.store.links import decided_links, latest_links, open_ends
from boilover.store.rows import LinkRow
from boilover.store.tombstones import Name, buried, turn_name
from boilover.v1.turn_pb2 import Exchange


class Addition(Struct):
    labels: Labels
    turns: list[Turn] = []
    exchange_ids: list[str] = []


def take_in(database: Database, exchanges: Sequence[Exchange]) -> dict[str, Addition]:
    unique = {exchange.id: exchange for exchange in exchanges}.values()
    ordered = sorted(unique, key=lambda exchange: (exchange.time_us, exchange.id))
    erased = buried(database, (name for exchange in ordered for name in _names(exchange)))
    kept = [exchange for exchange in ordered if ("exchange", exchange.id) not in erased]
    links = _link(database, [exchange for exchange in kept if _needs_link(exchange)])
    additions: dict[str, Addition] = {}
    for exchange in kept:
        link = links.get(exchange.id)
        id_ = link.conversation_id if link else exchange.conversation_id
        source, origin = source_from_wire(exchange.source), origin_from_wire(exchange.origin)
        labels = Labels(source, not exchange.conversation_id, origin, exchange.handoff)
        addition = additions.setdefault(id_, Addition(labels))
        addition.labels = addition.labels.merged(labels)
        addition.exchange_ids.append(exchange.id)
        addition.turns += (
            turn_from_wire(turn)
            for turn in exchange.turns
            if turn.time_us > erased.get(("conversation", id_), 0)
            and turn_name(id_, turn.id) not in erased
            and not (link and turn.id in link.repeated_turns)
        )
    return additions


def _names(exchange: Exchange) -> list[Name]:
    named = exchange.conversation_id
    if not named:
        return [("exchange", exchange.id)]
    return [("exchange", exchange.id), ("conversation", named), *(turn_name(named, turn.id) for turn in exchange.turns)]


def _needs_link(exchange: Exchange) -> bool:
    return exchange.HasField("marks") or not exchange.conversation_id


def _link(database: Database, exchanges: Sequence[Exchange]) -> dict[str, LinkRow]:
    if not exchanges:
        return {}
    links = decided_links(database, exchanges)
    if fresh := [exchange for exchange in exchanges if exchange.id not in links]:
        marks = {mark for exchange in fresh if not exchange.conversation_id for mark in wanted_marks(exchange.marks)}
        named = {exchange.conversation_id for exchange in fresh} - {""}
        oldest_us = fresh[0].time_us
        linker = Linker(open_ends(database, marks, oldest_us, len(fresh)), latest_links(database, named, oldest_us))
        new_links = [linker.link(exchange) for exchange in fresh]
        # Links are stored before turns, so a redelivery meets the same decisions.
        database.insert("links", new_links)
        links |= {link.id: link for link in new_links}
    return links
