"""The live queue."""

from typing import get_args

from litestar import get, post
from litestar.exceptions import NotFoundException
from litestar.params import RawBody

from boilover.dashboard.pages.rendering import Page, go_to, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.privacy import UNKNOWN
from boilover.dashboard.query import form_of, read_choice, read_scope
from boilover.dashboard.services import AnyRequest, services_of
from boilover.store.conversations import load_rows
from boilover.store.insight.queue import Verdict, open_conversations, record_verdict
from boilover.store.insight.quotes import quotes
from boilover.store.insight.scope import LABELS, Scope

_SHOWN = 50


def live_scope(view: View) -> Scope:
    """The view's labels, but not its time: an open conversation may have begun at any."""
    return read_scope({name: value for name, value in view.query.items() if name in LABELS}, view.zone)


@get("/now", sync_to_thread=True)
def now(request: AnyRequest) -> Page:
    view = View(request)
    waiting = open_conversations(view.database, live_scope(view))
    urgent = [each for each in waiting if each.needs_person]
    handled = [each for each in waiting if each.is_troubled and not each.needs_person][: _SHOWN // 2]
    others = sorted((each for each in waiting if not each.is_troubled), key=lambda each: each.row.level == "calm")
    others = others[: _SHOWN // 5]
    return page(
        view,
        "now",
        open_in_all=waiting[0].row.open_in_all if waiting else 0,
        needing=len(urgent),
        urgent=urgent[:_SHOWN],
        handled=handled,
        others=others,
        quotes=quotes(view.database, [each.row for each in (*urgent[:_SHOWN], *handled, *others)]),
    )


@post("/now", sync_to_thread=True)
def triage(request: AnyRequest, body: RawBody) -> Page:
    form, database = form_of(body), services_of(request).database
    rows = load_rows(database, [form.get("conversation", "")])
    if not rows:
        raise NotFoundException(UNKNOWN)
    record_verdict(database, rows.popitem()[1], read_choice(form, "verdict", get_args(Verdict), "acknowledged"))
    return go_to(form.get("back", "/now"))
