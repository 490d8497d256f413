"""Findings as a comment for a pull request. It quotes no conversation: more people read those than read runs."""

import re
from collections.abc import Sequence

from boilover.bench.reports.findings import Findings, printable

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#!$]")


def markdown_report(findings: Findings) -> str:
    decision = findings.decision
    parts = [f"## Boilover gate: {decision.verdict}" if decision else "## Boilover bench"]
    if decision:
        rows = [(check.name, check.verdict, check.reason) for check in decision.checks]
        parts.append(_table(("Check", "Verdict", "Why"), rows, ":--"))
    parts += [f"> {_text(warning)}" for warning in findings.warnings()]
    parts += [_table((table.title, *table.headings[1:]), table.rows, "--:") for table in findings.tables()]
    return "\n\n".join([*parts, _text(findings.setting)]) + "\n"


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]], alignment: str) -> str:
    rule = [":--", *[alignment] * (len(headings) - 1)]
    lines = [map(_text, headings), rule, *(map(_text, row) for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _text(text: str) -> str:
    # The joiner after @ stops a name in a bot's error from notifying someone.
    return _MARKUP.sub(r"\\\g<0>", printable(text)).replace("@", "@\u2060")
