"""Bench runs, beside what the same bot version did with real customers."""

from collections import defaultdict

from litestar import get

from boilover.dashboard.pages.rendering import Page, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.services import AnyRequest
from boilover.store.bench_runs import BenchRunRow, newest_runs
from boilover.store.insight.figures import tally_cells


@get("/bench", sync_to_thread=True)
def bench(request: AnyRequest) -> Page:
    view = View(request)
    runs = newest_runs(view.database, version=view.scope.version or "")
    by_version: dict[str, list[BenchRunRow]] = defaultdict(list)
    for run in runs:
        by_version[run.version].append(run)
    cells = tally_cells(view.database, view.scope, by="version") if runs else []
    return page(
        view,
        "bench",
        versions=by_version,
        live={cell.label: cell.tally for cell in cells if cell.label},
        sets={basis: at + 1 for at, basis in enumerate(dict.fromkeys(run.basis for run in reversed(runs)))},
    )
