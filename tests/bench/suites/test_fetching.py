import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from boilover.bench.suites.fetching import fetch_files, source_of, sources
from boilover.core.errors import BoiloverError
from tests.bench.chat_server import chat_server
from tests.bench.suites.running import always
from tests.support.processes import run


@pytest.fixture
def mirror(shared, tmp_path, monkeypatch):
    """A loopback server that lays the files out as the makers' host does."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name, source in sources().items():
        for path in source.files:
            file = tmp_path / "host" / source.repository / source.commit / path
            file.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(shared / "suites" / name / Path(path).name, file)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "host")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_fetch_shows_each_licence_and_a_run_then_finds_the_files(mirror, tmp_path):
    options = {"env": {"BOILOVER_CACHE": str(tmp_path / "cache")}, "cwd": tmp_path}
    fetched = run("bench", "fetch", "--mirror", mirror, **options)
    assert fetched.stdout.count("Permission is hereby granted") == 3, fetched.stderr
    assert len(list((tmp_path / "cache/suites").glob("*/*"))) == 18
    with chat_server(always("{}")) as bot:
        done = run("bench", "run", "--bot", bot.url, "--out", "run", "--suite", "emobench", "--limit", 2, **options)
    assert (done.returncode, len(bot.seen)) == (0, 2), done.stderr


def test_a_file_that_differs_or_is_gone_is_not_saved(mirror, tmp_path):
    served = next((tmp_path / "host").rglob("EA.jsonl"))
    served.write_bytes(served.read_bytes()[:-1])
    with pytest.raises(BoiloverError, match="pinned checksum"):
        list(fetch_files(source_of("emobench"), tmp_path / "out", mirror))
    served.unlink()
    with pytest.raises(BoiloverError, match="HTTP 404"):
        list(fetch_files(source_of("emobench"), tmp_path / "out", mirror))
    assert [file.name for file in (tmp_path / "out").iterdir()] == ["LICENSE"]


def test_a_file_of_the_users_is_never_overwritten(mirror, tmp_path):
    (tmp_path / "EA.jsonl").write_text("mine")
    with pytest.raises(BoiloverError, match="not the makers' file"):
        list(fetch_files(source_of("emobench"), tmp_path, mirror))
    assert (tmp_path / "EA.jsonl").read_text() == "mine"


def test_a_suite_with_no_download_and_a_mirror_that_is_no_url_are_refused(tmp_path):
    with pytest.raises(BoiloverError, match="from its authors"):
        source_of("seceu")
    with pytest.raises(BoiloverError, match="http or https"):
        list(fetch_files(source_of("emobench"), tmp_path, str(tmp_path)))
