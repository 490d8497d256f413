"""The list of conversations, and one of them turn by turn."""

from typing import get_args

from litestar import Response, get
from litestar.exceptions import NotFoundException

from boilover.dashboard.charts.curves import curves
from boilover.dashboard.headers import LOOPBACK, POLICY
from boilover.dashboard.pages.rendering import Page, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.privacy import UNKNOWN
from boilover.dashboard.query import id_in_path, read_choice
from boilover.dashboard.review.choices import choice_of
from boilover.dashboard.services import AnyRequest
from boilover.dashboard.turning_point import turning_point
from boilover.store.conversations import load_conversations, load_rows
from boilover.store.insight.listing import Order, first_matches, list_conversations
from boilover.store.insight.queue import is_open, load_triage
from boilover.store.insight.quotes import quotes
from boilover.store.labels import labels_of
from boilover.store.outcomes import load_outcomes
from boilover.store.rows import ConversationRow

_PAGE = 40


@get("/conversations", sync_to_thread=True)
def conversations(request: AnyRequest) -> Page:
    view = View(request)
    scope, cut_short = view.scope, False
    if scope.words and "thorough" not in view.query:
        scope, cut_short = first_matches(view.database, scope)
    order: Order = read_choice(view.query, "order", get_args(Order), "newest")
    found = list_conversations(view.database, scope, _PAGE, order, view.query.get("cursor", ""))
    said = quotes(view.database, found.rows, view.scope.words)
    return page(view, "conversations", found=found, quotes=said, order=order, cut_short=cut_short)


@get("/conversations/{id:path}", sync_to_thread=True)
def conversation(request: AnyRequest) -> Page:
    view, id_ = View(request), id_in_path(request, "/conversations/")
    row = load_rows(view.database, [id_]).get(id_)
    if row and request.headers.get("x-seen") == str(row.revision):
        return Response("", status_code=204)
    if row is None and not ("embed" in view.query or "wait" in view.query):
        raise NotFoundException(UNKNOWN)
    answer = _transcript(view, row) if row else page(view, "awaited")
    if not view.settings.token:
        answer.headers["content-security-policy"] = POLICY.format(styles="'self'", framers=LOOPBACK)
    return answer


def _transcript(view: View, row: ConversationRow) -> Page:
    (stored,) = load_conversations(view.database, [row])
    labelled: dict[str, list[str]] = {}
    for label in labels_of(view.database, [row.id]):
        if chosen := choice_of(label.labels):
            labelled.setdefault(label.turn_id, []).append(f"{label.reviewer}: {chosen[1].name.lower()}")
    return page(
        view,
        "conversation",
        row=row,
        turns=list(zip(stored.turns, stored.signals, strict=True)),
        curves=curves(stored.signals),
        point=turning_point(stored.signals) if row.escalated and stored.signals else None,
        is_open=is_open(row),
        labelled=labelled,
        triage=load_triage(view.database, [row.id]).get(row.id),
        outcome=load_outcomes(view.database, [row.id]).get(row.id),
    )
