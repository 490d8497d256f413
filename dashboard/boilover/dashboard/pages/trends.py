"""Are we getting better?"""

from litestar import get

from boilover.dashboard.charts.timeline import timeline
from boilover.dashboard.history import read_history
from boilover.dashboard.pages.rendering import Page, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.pages.wording import FIGURES
from boilover.dashboard.query import UNLABELLED, read_choice
from boilover.dashboard.services import AnyRequest
from boilover.store.insight.scope import LABELS, Label

_MOST_LINES = 4
_MOST_ROWS = 30


@get("/trends", sync_to_thread=True)
def trends(request: AnyRequest) -> Page:
    view = View(request)
    by: Label | None = read_choice(view.query, "by", (*LABELS,), None)
    history = read_history(view.database, view.scope, view.catalogue, view.zone, by=by, outcomes=True, compare=not by)
    groups = list(history.by_label().items())
    names = {label: (label or UNLABELLED) if by else "" for label, _ in groups[:_MOST_LINES]}
    figures = [figure for figure in FIGURES if figure != "rating" or history.whole.rating.of]
    return page(
        view,
        "trends",
        by=by,
        history=history,
        groups=[(label or UNLABELLED, tally) for label, tally in groups[:_MOST_ROWS]],
        more_groups=len(groups[_MOST_ROWS:]),
        charts={figure: timeline(view, figure, history, names) for figure in figures},
    )
