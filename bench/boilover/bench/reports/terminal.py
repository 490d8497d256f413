"""Findings in a terminal."""

from rich import box
from rich.console import Console
from rich.table import Column, Table

from boilover.bench.reports.findings import Findings, printable

_COLOURS = {"pass": "green", "fail": "red", "inconclusive": "yellow"}


def print_findings(findings: Findings) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 200
    console.print(findings.setting, soft_wrap=True)
    for table in findings.tables():
        columns = [Column(heading, justify="right", overflow="fold") for heading in table.headings[1:]]
        drawn = Table(Column(table.title), *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        for row in table.rows:
            drawn.add_row(*row)
        console.print()
        console.print(drawn)
    for warning in findings.warnings():
        console.print(f"\n{warning}", style="yellow", soft_wrap=True)
    if decision := findings.decision:
        console.print()
        for check in decision.checks:
            line = printable(f"{check.verdict:<13}{check.name}: {check.reason}")
            console.print(line, style=_COLOURS[check.verdict], soft_wrap=True)
        console.print(f"\nGate: {decision.verdict}", style=f"bold {_COLOURS[decision.verdict]}")
