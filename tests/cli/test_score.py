import gzip
import json
import shlex
import subprocess
from html.parser import HTMLParser

import pytest

from boilover.core.logs import read_log
from boilover.scorer.scoring import Scorer
from tests.core.logs import exports
from tests.core.logs.exports import as_csv, as_lines, chat_records
from tests.core.protocols.pages import blocks
from tests.support.processes import COMMAND, run

FURY = "This is USELESS. I am furious, you idiots have ignored me three times!"
HOSTILE = "\x1b[2J<script>alert(1)</script> [bold] café"
CHATS = {
    "calm": ["Thanks, that worked!", "Glad to hear it."],
    f"{HOSTILE} jo@example.com": [
        f"{HOSTILE} {FURY} I'm jo@example.com",
        "See the FAQ.",
        f"{HOSTILE} {FURY}",
        "See the FAQ.",
        f"{HOSTILE} {FURY}",
    ],
    "empty": [],
}


@pytest.fixture
def log(tmp_path, model):
    path = tmp_path / "chats.jsonl"
    path.write_bytes(as_lines(chat_records(CHATS)))
    return path


def test_json_from_a_gzipped_pipe_is_one_line_for_each_conversation_in_order(log, model, tmp_path):
    command = [*COMMAND, "score", "-", "--json"]
    done = subprocess.run(command, input=gzip.compress(log.read_bytes()), capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode().splitlines() == [Scorer(model).score(each).to_json() for each in read_log(log)]
    assert [json.loads(line)["id"] for line in done.stdout.splitlines()] == list(CHATS)
    assert list(tmp_path.iterdir()) == [log]


def test_the_summary_and_the_report_show_the_worst_conversation_as_redacted_text(log, tmp_path):
    done = run("score", log, "--html", tmp_path / "report.html", env={"PYTHONIOENCODING": "ascii"})
    assert "3 conversations, 7 turns." in done.stdout
    assert "1 of 3 escalated (33.3%)" in done.stdout
    assert "<script>alert(1)</script> [bold] caf? [EMAIL]: escalated" in done.stdout
    assert "\x1b" not in done.stdout

    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    tags, text, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), text.append
    parser.feed(page)
    assert f"{HOSTILE} {FURY} I'm [EMAIL]" in text
    assert "polyline" in tags
    assert not tags & {"script", "link", "img"}
    assert "jo@example.com" not in page
    assert "that worked" not in page


def test_flags_and_variables_reach_the_reader(tmp_path, model):
    (tmp_path / "log").write_bytes(as_csv(exports.rows(speakers=("Ann", "Sam"))))
    done = run("score", tmp_path / "log", "--json", "--user-speakers", "ann", env={"BOILOVER_BOT_SPEAKERS": "sam,max"})
    assert [turn["role"] for turn in json.loads(done.stdout.splitlines()[-1])["turns"]] == ["user", "assistant"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.jsonl"], "absent.jsonl: No such file"),
        (["bad.jsonl"], "bad.jsonl, line 2: this is not valid JSON"),
        (["bad.jsonl", "--html", "no/folder.html"], "can't be written"),
        (["bad.jsonl", "--html", "bad.jsonl"], "is the log itself"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(tmp_path, arguments, cause):
    (tmp_path / "bad.jsonl").write_text('\n{"messages": [\n{"messages": []}\n')
    done = run("score", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_the_examples_in_the_docs_run_and_print_the_guess_shown(tmp_path, model):
    (tmp_path / "chats.csv").write_text(blocks("logs.md", "csv")[0], encoding="utf-8")
    for line in blocks("logs.md", "sh")[0].splitlines():
        done = run(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
        assert done.returncode == 0
        assert done.stderr.startswith(blocks("logs.md", "text")[0])
    assert [len(json.loads(line)["turns"]) for line in done.stdout.splitlines()] == [3, 2]
    (tmp_path / "plain").write_text(blocks("logs.md", "json")[0])
    assert exports.words(read_log(tmp_path / "plain")) == [("a", [("user", "Hi"), ("assistant", "Hello")])]


@pytest.mark.usefixtures("model")
def test_self_harm_is_counted_though_the_rest_of_the_conversation_is_unread(tmp_path):
    chat = ["Meine Bestellung ist immer noch nicht angekommen.", "Sorry?", "I don't want to be alive any more."]
    (tmp_path / "chats.jsonl").write_bytes(as_lines(chat_records({"mixed": chat})))
    summary = run("score", tmp_path / "chats.jsonl").stdout
    assert ("1 may mention self-harm" in summary, "1 left out" in summary) == (True, True)
