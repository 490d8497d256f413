"""Traffic that gateways passed but could not capture."""

from collections.abc import Sequence

from msgspec import Struct

from boilover.store.database import Database, sql_file
from boilover.store.rows import GatewayReportRow, UnknownTrafficRow
from boilover.v1.turn_pb2 import GatewayReport

_EXAMPLES = 5


class Unscored(Struct, frozen=True):
    counts: dict[str, int]  # Requests by reason.
    unknown: tuple[UnknownTrafficRow, ...]  # The newest shapes that no protocol recognised.


class _Count(Struct):
    reason: str
    requests: int


def store_reports(database: Database, reports: Sequence[GatewayReport]) -> None:
    rows = [
        GatewayReportRow(
            report.id,
            report.time_us,
            dict(report.unscored),
            tuple(UnknownTrafficRow(seen.path, seen.request_shape, seen.reply_shape) for seen in report.unknown),
        )
        for report in reports
    ]
    database.insert("gateway_reports", rows)


def unscored_traffic(database: Database, since_us: int) -> Unscored:
    counts = database.rows(sql_file("gateway_reports/counts"), _Count, since_us=since_us)
    unknown = database.rows(sql_file("gateway_reports/unknown"), UnknownTrafficRow, since_us=since_us, most=_EXAMPLES)
    return Unscored({count.reason: count.requests for count in counts}, tuple(unknown))
