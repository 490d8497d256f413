from xml.etree import ElementTree

import pytest

from boilover.bench.comparison import compare
from boilover.bench.gate import decide
from boilover.bench.reports.findings import Findings
from boilover.bench.reports.junit import junit_report
from boilover.bench.reports.markdown import markdown_report
from boilover.bench.reports.page import html_report
from boilover.bench.reports.terminal import print_findings
from tests.bench.playing import order_of, run_of

MARKUP = "<img src=x onerror=alert(1)> | [a](b) @team [red]\x1b[2J"


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reports")
    baseline = run_of(folder / "old", lambda request: "worth 5", name="old")
    candidate = run_of(folder / "new", lambda request: f"worth {4 - order_of(request)} {MARKUP}", name=MARKUP)
    comparison = compare(baseline, candidate)
    return Findings([baseline, candidate], [comparison], decide(comparison))


def test_the_page_leads_with_the_largest_loss_and_keeps_text_as_text(findings):
    page = html_report(findings)
    assert page.index("<b>s11</b>") < page.index("<b>s10</b>")
    assert "<b>s0</b>" not in page
    assert page.count("<polyline") >= 4 * 2 * 2
    assert "worth -7 &lt;img" in page
    assert not any(outside in page for outside in ("<img", "<script", "<link", "url("))


def test_one_run_has_a_page_of_its_own(findings):
    assert "Lowest scores" in html_report(Findings(findings.runs[:1]))


def test_junit_has_a_failure_for_each_failed_check(findings):
    suite = ElementTree.fromstring(junit_report(findings)).find("testsuite")
    assert [case.get("name") for case in suite if case.find("failure") is not None] == ["score"]
    assert (suite.get("tests"), suite.get("failures")) == (str(len(findings.decision.checks)), "1")


def test_markdown_gives_the_verdict_and_quotes_no_conversation(findings):
    comment = markdown_report(findings)
    assert comment.startswith("## Boilover gate: fail")
    assert "-65.00" in comment
    assert r"\<img src=x onerror=alert(1)\> \| \[a\](b)" in comment
    assert not any(text in comment for text in ("worth", "Order", "@team", "\x1b"))


def test_the_terminal_gets_no_control_character_from_a_run(findings, capsys):
    print_findings(findings)
    printed = capsys.readouterr().out
    assert "[red]" in printed
    assert "\x1b" not in printed
    assert printed.endswith("Gate: fail\n")
