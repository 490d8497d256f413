"""The first page: the four questions at a glance."""

from concurrent.futures import ThreadPoolExecutor

from litestar import get
from msgspec.structs import replace

from boilover.core.clock import now_us
from boilover.core.protocols.shapes import suggest_mapping
from boilover.dashboard.charts.timeline import timeline
from boilover.dashboard.history import read_history
from boilover.dashboard.pages.now import live_scope
from boilover.dashboard.pages.rendering import Page, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.review.quality import accuracy
from boilover.dashboard.services import AnyRequest
from boilover.store.gateway_reports import unscored_traffic
from boilover.store.insight.listing import list_conversations
from boilover.store.insight.queue import open_conversations
from boilover.store.insight.quotes import quotes
from boilover.store.insight.scope import DAY_US
from boilover.store.labels import newest_labels

_HOTTEST = 6


@get("/", sync_to_thread=True)
def overview(request: AnyRequest) -> Page:
    view = View(request)
    database = view.database
    counted = replace(view.scope, only="counted")
    with ThreadPoolExecutor() as pool:  # Most of these queries keep only one core busy.
        waiting = pool.submit(open_conversations, database, live_scope(view))
        listed = pool.submit(list_conversations, database, counted, _HOTTEST, "hottest")
        history = read_history(database, view.scope, view.catalogue, view.zone, compare=True)
    hottest = listed.result().rows
    unscored = unscored_traffic(database, now_us() - DAY_US)
    return page(
        view,
        "overview",
        history=history,
        chart=timeline(view, "escalation_rate", history, {"": ""}),
        hottest=hottest,
        quotes=quotes(database, hottest),
        waiting=waiting.result(),
        accuracy=next(iter(accuracy(newest_labels(database))), None),
        unscored=unscored.counts,
        unknown=[(seen, suggest_mapping(seen.path, seen.request_shape, seen.reply_shape)) for seen in unscored.unknown],
    )
