"""List, read and erase conversations."""

from typing import get_args

from litestar import delete, get
from litestar.exceptions import NotFoundException
from msgspec import Struct

from boilover.dashboard.api.selection import operation, selected_scope
from boilover.dashboard.api.shapes import ConversationDetail, ConversationItem, conversation_detail, conversation_item
from boilover.dashboard.privacy import UNKNOWN, Erasure, erase
from boilover.dashboard.query import id_in_path, query_of, read_choice, read_count
from boilover.dashboard.services import AnyRequest, services_of
from boilover.store.conversations import load_conversation
from boilover.store.insight.listing import MAX_PAGE, Order, list_conversations

_PREFIX = "/api/v1/conversations/"
_PAGING = operation(
    limit=f"Conversations on a page: 50 by default. More than {MAX_PAGE} gives {MAX_PAGE}.",
    cursor="The `next` of the page before.",
    order="newest (the default) or hottest.",
)


class ConversationList(Struct):
    items: list[ConversationItem]
    next: str | None


@get("/conversations", summary="List conversations", operation_class=_PAGING, sync_to_thread=True)
def conversations(request: AnyRequest) -> ConversationList:
    query = query_of(request)
    limit = min(read_count(query, "limit", 50, 1, 10**9), MAX_PAGE)
    order: Order = read_choice(query, "order", get_args(Order), "newest")
    database = services_of(request).database
    page = list_conversations(database, selected_scope(request), limit, order, query.get("cursor", ""))
    return ConversationList([conversation_item(row) for row in page.rows], page.next)


@get("/conversations/{id:path}", summary="One conversation, turn by turn", sync_to_thread=True)
def conversation(request: AnyRequest) -> ConversationDetail:
    stored = load_conversation(services_of(request).database, id_in_path(request, _PREFIX))
    if stored is None:
        raise NotFoundException(UNKNOWN)
    return conversation_detail(stored)


@delete("/conversations/{id:path}", summary="Erase a conversation", sync_to_thread=True)
def erase_conversation(request: AnyRequest) -> None:
    erase(request, Erasure(conversation=id_in_path(request, _PREFIX)))
