"""Can I trust these numbers?"""

from random import SystemRandom
from typing import get_args
from urllib.parse import quote

from litestar import get, post
from litestar.exceptions import NotFoundException
from litestar.params import RawBody

from boilover.core.clock import now_us
from boilover.dashboard.pages.rendering import Page, go_to, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.query import form_of, read_choice, read_count
from boilover.dashboard.review.choices import CHOICES, QUESTIONS, SIGNALS
from boilover.dashboard.review.drawing import Task, next_task
from boilover.dashboard.review.quality import GOOD_KAPPA, accuracy, agreements, by_turn
from boilover.dashboard.services import AnyRequest
from boilover.store.conversations import load_conversation
from boilover.store.insight.queue import verdict_counts
from boilover.store.labels import Drawn, LabelRow, newest_labels, store_label
from boilover.store.retention import cutoff_us

_NAME_COOKIE = "boilover_reviewer"
_MAX_NAME_CHARS = 60


@get("/review", sync_to_thread=True)
def review(request: AnyRequest) -> Page:
    view = View(request)
    reviewer, labels = _reviewer(view), newest_labels(view.database)
    if "conversation" in view.query:
        task: Task | None = _named(view, view.query, "chosen")
    else:
        text_since_us = cutoff_us(view.settings.text_retention_days, now_us())
        task = next_task(view.database, view.scope, reviewer, text_since_us, SystemRandom())
    return page(
        view,
        "review",
        task=task,
        reviewer=reviewer,
        choices=CHOICES,
        questions=QUESTIONS,
        turns_labelled=len(by_turn(labels)),
        own=sum(label.reviewer == reviewer for label in labels),
        accuracy=accuracy(labels),
        agreements=agreements(labels),
        good_kappa=GOOD_KAPPA,
        verdicts=verdict_counts(view.database),
    )


@post("/review", sync_to_thread=True)
def label(request: AnyRequest, body: RawBody) -> Page:
    view, form = View(request), form_of(body)
    answer = go_to(form.get("back", "/review"))
    if "choice" not in form:
        name = quote(form.get("reviewer", "").strip()[:_MAX_NAME_CHARS], safe="")
        answer.set_cookie(_NAME_COOKIE, name, max_age=365 * 86400, httponly=True)
        return answer
    stored, at, drawn = _named(view, form, read_choice(form, "drawn", get_args(Drawn), "chosen"))
    signal = stored.signals[at]
    choice = read_count(form, "choice", 0, 0, len(CHOICES[signal.role]))  # 0 skips the turn.
    row = LabelRow(
        conversation_id=stored.row.id,
        turn_id=signal.turn_id,
        reviewer=_reviewer(view),
        labels=CHOICES[signal.role][choice - 1].labels if choice else {},
        predicted={name: signal.signals.get(name, 0.0) for name in SIGNALS[signal.role]},
        model=signal.model,
        drawn=drawn,
        time_us=now_us(),
    )
    store_label(view.database, row)
    return answer


def _reviewer(view: View) -> str:
    return view.cookies.get(_NAME_COOKIE, "")[:_MAX_NAME_CHARS] or (view.visitor and view.visitor.name) or "admin"


def _named(view: View, fields: dict[str, str], drawn: Drawn) -> Task:
    stored = load_conversation(view.database, fields.get("conversation", ""))
    ids = [turn.id for turn in stored.turns] if stored else []
    if stored is None or fields.get("turn") not in ids:
        raise NotFoundException("That turn is not stored. Its conversation may have been erased.")
    return Task(stored, ids.index(fields["turn"]), drawn)
