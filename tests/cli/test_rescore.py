import json

import pytest
from msgspec.structs import replace

from boilover.scorer.model.folder import read_folder
from tests.support.processes import run


def test_a_mistyped_data_folder_is_refused_and_not_made(tmp_path):
    done = run("rescore", "--data", tmp_path / "typo")
    assert (done.returncode, "There is no data" in done.stderr, (tmp_path / "typo").exists()) == (2, True, False)


@pytest.mark.usefixtures("model")
def test_conversations_that_had_no_text_to_read_again_are_counted(tmp_path):
    data, english = tmp_path / "data", read_folder("english")
    replace(english, manifest=replace(english.manifest, name="ours")).write(tmp_path / "ours")
    for flag in ("--keep-text", "--no-keep-text"):
        chat = {"id": flag.strip("-"), "messages": [{"role": "user", "content": "Where is my order?"}]}
        (tmp_path / "log.jsonl").write_text(json.dumps(chat))
        assert run("import", tmp_path / "log.jsonl", "--data", data, flag).returncode == 0
    scored, textless = run("rescore", "--data", data, "--model", tmp_path / "ours").stdout.splitlines()
    assert scored.startswith("Scored 2 conversations again with ours-")
    assert textless.startswith("1 of them have turns with no stored text")
