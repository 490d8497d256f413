"""The tables that `boilover model` prints."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Table

if TYPE_CHECKING:
    from boilover.scorer.evaluation.behaviour import Setback
    from boilover.scorer.evaluation.report import Report
    from boilover.scorer.training.adapt import Verdict


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return " to ".join(map(_cell, value))
    return "-" if value is None else f"{value:.3f}" if isinstance(value, float) else str(value)


def _print(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*columns, title=title, title_justify="left", box=box.SIMPLE_HEAD, min_width=len(title))
    for row in rows:
        table.add_row(*map(_cell, row))
    if table.rows:
        Console(markup=False, highlight=False).print(table)


def print_verdicts(verdicts: Sequence["Verdict"]) -> None:
    _print(
        "On the held-out conversations, before and after",
        ("Signal", "Turns", "AUROC", "Brier error", "Kept"),
        (
            (
                v.signal,
                v.turns,
                (v.before.auroc, v.after.auroc),
                (v.before.brier, v.after.brier),
                f"no: {v.why}" if v.why else "yes",
            )
            for v in verdicts
        ),
    )


def print_setbacks(setbacks: Sequence["Setback"]) -> None:
    _print(
        "Warning: it fails more of these plain cases, so alerts may be wrong",
        ("Kind", "Passed before", "Passed now"),
        ((setback.kind, f"{setback.before:.0%}", f"{setback.after:.0%}") for setback in setbacks),
    )
    if setbacks:
        print("Label more varied conversations, calm ones too, before you deploy it.")


def print_report(report: "Report") -> None:
    print(f"Model {report.model}\n")
    _print(
        "Quality",
        ("Signal", "Turns", "Yes", "AUROC", "95% interval", "Brier", "Calibration error"),
        ((q.signal, q.turns, q.positives, q.auroc, q.interval, q.brier, q.calibration_error) for q in report.quality),
    )
    _print(
        "Calibration",
        ("Signal", "Said", "Turns", "Mean said", "Mean label"),
        (
            (q.signal, f"{part.low:.1f} to {part.high:.1f}", part.turns, part.predicted, part.observed)
            for q in report.quality
            for part in q.calibration
        ),
    )
    _print(
        "Behaviour on model-written cases",
        ("Kind", "Cases", "Passed"),
        ((kind.name, kind.cases, f"{kind.pass_rate:.0%}") for kind in report.behaviour),
    )
    _print(
        "Fairness: the widest gap between groups, in points",
        ("Swap", "Mean anger", "Alert rate"),
        ((gap.swap, f"{gap.anger:.2f}", f"{gap.alert_rate:.2f}") for gap in report.fairness),
    )
