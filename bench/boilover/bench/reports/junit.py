"""Findings as JUnit XML: a test for each check of the gate, or for each run when there was no gate."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from boilover.bench.gate import Check
from boilover.bench.intervals import Estimate
from boilover.bench.reports.findings import Findings, printable, shown

# Inconclusive is an error, not a skip: CI shows a skip as green.
_TAGS = {"fail": "failure", "inconclusive": "error"}


def junit_report(findings: Findings) -> str:
    checks = findings.decision.checks if findings.decision else _runs_as_checks(findings)
    verdicts = [check.verdict for check in checks]
    counts = {"tests": len(checks), "failures": verdicts.count("fail"), "errors": verdicts.count("inconclusive")}
    root = Element("testsuites", {name: str(count) for name, count in counts.items()})
    suite = SubElement(root, "testsuite", root.attrib, name=f"boilover {findings.runs[0].manifest.suite}")
    for check in checks:
        case = SubElement(suite, "testcase", classname="boilover.bench", name=printable(check.name))
        if check.verdict in _TAGS:
            SubElement(case, _TAGS[check.verdict], message=printable(check.reason), type=check.verdict)
        SubElement(case, "system-out").text = printable(check.reason)
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _runs_as_checks(findings: Findings) -> tuple[Check, ...]:
    checks = []
    for name, run in zip(findings.names, findings.runs, strict=True):
        summary, counts = run.summary, run.summary.episodes
        score = shown(Estimate(summary.score, summary.interval, counts.scored))
        enough = counts.scored >= run.suite.least_scored * counts.planned
        reason = f"Score {score}, from {counts.scored} of {counts.planned} episodes."
        checks.append(Check(f"{name} has a score", "pass" if enough else "inconclusive", reason))
    return tuple(checks)
