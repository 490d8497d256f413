"""Every route of the dashboard's own."""

from litestar import Router

from boilover.dashboard.api import conversations, exports, records, summary, trends
from boilover.dashboard.pages import alerts, bench, causes, login, now, overview, privacy, rendering, review
from boilover.dashboard.pages import conversations as conversation_pages
from boilover.dashboard.pages import trends as trend_pages

_API = (
    *(summary.summary, trends.trends, trends.causes),
    *(conversations.conversations, conversations.conversation, conversations.erase_conversation),
    *(records.outcomes, records.erasures, records.alerts, records.audit_log),
    *(exports.export_conversations, exports.export_scenarios, exports.export_labels, exports.export_aggregates),
)
_PAGES = (
    *(overview.overview, now.now, now.triage, trend_pages.trends, causes.causes, alerts.alerts, bench.bench),
    *(conversation_pages.conversations, conversation_pages.conversation, review.review, review.label),
    *(privacy.privacy, privacy.erase_by_form, login.login, login.sign_in, login.sign_out, rendering.static),
)


def own_routes() -> list[Router]:
    return [Router("/api/v1", route_handlers=_API), Router("/", route_handlers=_PAGES, include_in_schema=False)]
