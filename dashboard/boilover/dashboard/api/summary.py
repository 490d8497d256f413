"""The figures of a set of conversations."""

from litestar import get
from msgspec import Struct

from boilover.core.scores import DIMENSIONS, Dimension
from boilover.dashboard.api.selection import operation, selected_scope
from boilover.dashboard.services import AnyRequest, services_of
from boilover.store.gateway_reports import unscored_traffic
from boilover.store.insight.estimates import Estimate
from boilover.store.insight.figures import Figure, tally_cells, total


class Summary(Struct):
    conversations: int
    turns: int
    escalated: int
    escalation_rate: float | None
    dimensions: dict[Dimension, float | None]
    figures: dict[Figure, Estimate]
    unsupported: int  # Conversations left out of the rates for their language.
    reported_outcomes: int  # Of the charged conversations; the others' outcomes are inferred.
    unscored: dict[str, int]  # Requests that gateways passed but could not capture, by reason.


@get("/summary", summary="Counts, rates and dimensions", operation_class=operation(), sync_to_thread=True)
def summary(request: AnyRequest) -> Summary:
    database, scope = services_of(request).database, selected_scope(request)
    tally = total(tally_cells(database, scope, outcomes=True))
    figures = tally.figures()
    return Summary(
        conversations=tally.conversations,
        turns=tally.turns,
        escalated=tally.escalated,
        escalation_rate=figures["escalation_rate"].value,
        dimensions={name: figures[name].value for name in DIMENSIONS},
        figures=figures,
        unsupported=tally.conversations - tally.counted,
        reported_outcomes=tally.reported,
        unscored=unscored_traffic(database, scope.since_us).counts,
    )
