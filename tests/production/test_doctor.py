"""`boilover doctor` names each fix."""

import re
import textwrap

import httpx
import pytest

from boilover.cli.checks import CHECKS
from tests.support.bots import bot
from tests.support.processes import eventually, free_port, run, service


def test_everything_that_is_wrong_is_named_in_one_run_and_no_password_is_shown(tmp_path):
    nobody = f"127.0.0.1:{free_port()}"
    (tmp_path / "file").touch()
    (tmp_path / "boilover.toml").write_text('[[alerts]]\nname = "mine"\nwhen = "angry"\n')
    wrong = {
        "--upstream": f"http://{nobody}",
        "--data": tmp_path / "file" / "data",
        "--kafka": nobody,
        "--clickhouse": f"http://user:hunter2@{nobody}/boilover",
        "--model": tmp_path / "no-model",
    }
    done = run("doctor", *(part for pair in wrong.items() for part in pair), cwd=tmp_path)
    failed = dict(re.findall(r"(?m)^fail +(\w+) +(.*)", done.stdout))
    assert done.returncode == 1
    assert failed.keys() == {"alerts", "upstream", "spool", "broker", "database", "model"}
    fixes = {"upstream": "--upstream", "spool": "--data", "broker": "--kafka"}
    assert all(flag in failed[subject] for subject, flag in fixes.items())
    assert "hunter2" not in done.stdout + done.stderr
    assert "Traceback" not in done.stderr


def test_a_topic_that_would_lose_or_hoard_turns_is_reported(broker):
    settings = broker.settings()
    with broker.admin() as admin:
        configs = {"cleanup.policy": "compact", "retention.ms": "-1"}
        admin.create_topics({settings.kafka_topic: {"configs": configs}}, wait_for_metadata=True)
    findings = list(CHECKS["broker"](settings))
    assert [verdict for verdict, _ in findings] == ["ok", "fail", "warn", "warn"]
    for (_, text), name in zip(findings[1:], ("cleanup.policy", "retention.ms", "max.message.bytes"), strict=True):
        assert f"Set its {name}" in text


@pytest.mark.usefixtures("model")
def test_the_suggested_mapping_makes_unknown_traffic_understood(tmp_path):
    asked = {"ticket": {"session_id": "t-1", "utterance": "My zanzibarite is broken."}}
    with bot(lambda call: call.send({"result": {"answer": "I am sorry."}})) as upstream:
        with service("serve", tmp_path, "--upstream", upstream.url) as serve:
            httpx.post(f"{serve.url}/talk", json=asked).raise_for_status()
            eventually(lambda: "not_understood" in serve.api.get("/api/v1/summary").text)
            done = run("doctor", "--upstream", upstream.url, "--data", serve.data, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
        assert "zanzibarite" not in done.stdout
        mapping = re.search(r"(?m)^ +\[\[mappings\]\]\n(?: .*\n)+", done.stdout)[0]
        (tmp_path / "boilover.toml").write_text(textwrap.dedent(mapping))
        with service("serve", tmp_path, "--upstream", upstream.url) as serve:
            httpx.post(f"{serve.url}/talk", json=asked).raise_for_status()
            turns = serve.conversation("t-1", 2)["turns"]
    assert [turn["text"] for turn in turns] == [asked["ticket"]["utterance"], "I am sorry."]


def test_dead_letters_with_nowhere_to_look_says_so(tmp_path):
    done = run("dead-letters", cwd=tmp_path)
    assert (done.returncode, "--data" in done.stderr, list(tmp_path.iterdir())) == (2, True, [])
