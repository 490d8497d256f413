"""Conversations a page at a time."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from boilover.core.errors import BoiloverError
from boilover.store.conversations import load_rows
from boilover.store.database import Database
from boilover.store.insight.facts import fact_rows
from boilover.store.insight.scope import NEED_OUTCOMES, Scope, scoped_rows
from boilover.store.insight.search import has_word_index, is_one_token
from boilover.store.rows import ConversationRow

Order = Literal["newest", "hottest"]
MAX_PAGE = 500  # A server takes at most 128 KiB of ids in one parameter.
_PLACES_A_SCAN = 50_000
_MOST_GUESSED = 101


class _Place(Struct, order=True):
    rank: Annotated[int, Meta(ge=0, le=2**62)]
    id: str


class _Match(Struct):
    id: str


class Page(Struct, frozen=True):
    rows: list[ConversationRow]
    next: str | None


def list_conversations(database: Database, scope: Scope, limit: int, order: Order = "newest", cursor: str = "") -> Page:
    places = _places(database, scope, limit + 1, order, _read_cursor(cursor) if cursor else None)
    following = _cursor(places[limit - 1]) if len(places) > limit else None
    return Page(_rows(database, places[:limit]), following)


def every_page(database: Database, scope: Scope) -> Iterator[list[ConversationRow]]:
    """All the scope's conversations, newest first."""
    after = None
    while places := _places(database, scope, _PLACES_A_SCAN, "newest", after):
        for at in range(0, len(places), MAX_PAGE):
            yield _rows(database, places[at : at + MAX_PAGE])
        after = places[-1]


def first_matches(database: Database, scope: Scope) -> tuple[Scope, bool]:
    """Narrows a search to the first conversations found, as a common word is in millions. True if there are more."""

    def search(*how: str) -> list[_Match]:
        return scoped_rows(database, "insight/search", _Match, scope, "capped", *how, most=MAX_PAGE + 1)

    # Paging needs the same conversations each time, and only one thread meets them in one order. But a phrase may
    # take many turns to rule out, so all threads try first: if they find few, they have found them all.
    if (has_word_index(database) and is_one_token(scope.words or "")) or len(found := search()) > MAX_PAGE:
        found = search("in_order")
    return replace(scope, words=None, ids=tuple(match.id for match in found[:MAX_PAGE])), len(found) > MAX_PAGE


def _places(database: Database, scope: Scope, most: int, order: Order, after: _Place | None) -> list[_Place]:
    # Sorting reads few columns; the rest are then read for one page only.
    switches = [order, *["continued"] * bool(after)]
    place = {"rank": after.rank, "after": after.id} if after else {}

    def first(of: Scope, count: int, *more: str) -> list[_Place]:
        return scoped_rows(database, "insight/listing", _Place, of, *switches, *more, most=count, **place)

    if scope.ids is not None or scope.words is not None or most > _MOST_GUESSED:
        return first(scope, most)
    if scope.only in NEED_OUTCOMES:
        sizes = {"most": most, "candidates": 2 * most}
        best = fact_rows(database, "insight/listing", _Place, scope, *switches, "by_facts", **sizes, **place)
        if len(best) == most or not after:  # Or else ties with the cursor may have used the candidates up.
            return best
    else:
        # Old revisions only add candidates, so a check of the best few is exact down to the last candidate's place.
        guessed = first(scope, 2 * most, "stale")
        checked = first(replace(scope, ids=tuple(each.id for each in guessed)), most)
        if len(guessed) < 2 * most or (len(checked) == most and checked[-1] >= guessed[-1]):
            return checked
    return first(scope, most)


def _rows(database: Database, places: list[_Place]) -> list[ConversationRow]:
    rows = load_rows(database, [place.id for place in places]) if places else {}
    return [rows[place.id] for place in places if place.id in rows]


def _cursor(place: _Place) -> str:
    return urlsafe_b64encode(msgspec.json.encode(place)).decode().rstrip("=")


def _read_cursor(cursor: str) -> _Place:
    try:
        return msgspec.json.decode(urlsafe_b64decode(cursor + "=="), type=_Place)
    except (ValueError, msgspec.DecodeError):
        raise BoiloverError("cursor: pass the `next` of the page before, unchanged.") from None
