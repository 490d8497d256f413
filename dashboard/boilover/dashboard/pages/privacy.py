"""Retention, requests about one customer, shareable counts and the audit log."""

from litestar import get, post
from litestar.params import RawBody

from boilover.dashboard.pages.rendering import Page, go_to, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.privacy import Erasure, erase
from boilover.dashboard.query import form_of, read_count
from boilover.dashboard.services import AnyRequest
from boilover.store.audit import audit_entries

_PAGE = 30


@get("/privacy", sync_to_thread=True)
def privacy(request: AnyRequest) -> Page:
    view = View(request)
    skip, erased = (read_count(view.query, name, 0, 0, 10**9) for name in ("cursor", "erased"))
    log = audit_entries(view.database, _PAGE + 1, skip)
    return page(view, "privacy", log=log[:_PAGE], older=skip + _PAGE if log[_PAGE:] else None, erased=erased)


@post("/privacy", sync_to_thread=True)
def erase_by_form(request: AnyRequest, body: RawBody) -> Page:
    form = form_of(body)
    return go_to(f"/privacy?erased={erase(request, Erasure(form.get('conversation', ''), form.get('customer', '')))}")
