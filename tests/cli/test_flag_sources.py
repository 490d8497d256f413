import pytest

from boilover.cli.flag_sources import flag_sources
from boilover.cli.main import build_app
from boilover.core.errors import BoiloverError
from tests.support.processes import run


@pytest.fixture
def settings_for(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def parse(config, *arguments, **environment):
        (tmp_path / "boilover.toml").write_text(config)
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        app = build_app()
        app.config = flag_sources(app, arguments)
        return app.parse_args(["serve", *arguments], exit_on_error=False)[1].arguments["settings"]

    return parse


def test_a_flag_beats_the_environment_which_beats_the_file(settings_for):
    config = 'port = 1\ndashboard_port = 1\ngrpc-port = 1\nmodel = "multilingual"'
    settings = settings_for(config, "--port", "3", BOILOVER_PORT="2", BOILOVER_DASHBOARD_PORT="2")
    assert (settings.port, settings.dashboard_port, settings.grpc_port, settings.model) == (3, 2, 1, "multilingual")


def test_switches_and_lists_come_from_the_environment(settings_for):
    settings = settings_for("", BOILOVER_KEEP_TEXT="false", BOILOVER_HANDOFF_MARKERS="a b,c", BOILOVER_PORT_80_TCP="x")
    assert (settings.keep_text, settings.handoff_markers, settings.port) == (False, ("a b", "c"), 8080)


def test_another_commands_key_is_allowed_and_a_misspelt_one_is_not(settings_for):
    assert settings_for("seed = 3\nport = 1").port == 1
    with pytest.raises(BoiloverError, match='Did you mean "upstream"'):
        settings_for('upstraem = "http://bot"')


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["--port", "x"], "--port"), (["--port", "70000"], "--port"), (["--nope"], "--nope"), (["--config", "no"], "no:")],
)
def test_bad_usage_exits_with_2(arguments, named, tmp_path):
    done = run("serve", *arguments, cwd=tmp_path)
    assert (done.returncode, named in done.stderr, "Traceback" in done.stderr) == (2, True, False)
