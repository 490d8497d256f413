"""Where a flag that is not on the command line comes from: BOILOVER_* first, then the config file."""

import difflib
import os
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields
from pathlib import Path

from cyclopts import App, ArgumentCollection
from cyclopts.config import Dict

from boilover.core.config import DEFAULT_CONFIG, TABLES, read_config
from boilover.core.errors import BoiloverError
from boilover.core.settings import Settings

FlagSource = Callable[[App, tuple[str, ...], ArgumentCollection], None]

# The config file describes a real bot. Its ports and its data are not for made-up traffic.
_WITHOUT_CONFIG = ("demo", "sample-bot")


def flag_sources(app: App, arguments: Sequence[str]) -> list[FlagSource]:
    if arguments and arguments[0] in _WITHOUT_CONFIG:
        return [_environment]
    path = _config_path(arguments)
    keys = {key.replace("_", "-"): value for key, value in read_config(path).items() if key not in TABLES}
    _refuse_unknown(app, set(keys), path or DEFAULT_CONFIG)
    return [_environment, _source(keys, str(path or DEFAULT_CONFIG))]


def _source(values: dict[str, object], name: str) -> FlagSource:
    def fill(app: App, commands: tuple[str, ...], arguments: ArgumentCollection) -> None:
        # Flags such as --model share a name with a command, and cyclopts skips those unless they are nested.
        nested: dict[str, object] = values
        for command in reversed(commands):
            nested = {command: nested}
        Dict(nested, source=name, allow_unknown=True)(app, commands, arguments)

    return fill


def _environment(app: App, commands: tuple[str, ...], arguments: ArgumentCollection) -> None:
    values: dict[str, object] = {}
    for argument in arguments:
        key = argument.name.removeprefix("--")
        # Whole names only: Kubernetes adds variables such as BOILOVER_DASHBOARD_PORT_8081_TCP for each Service.
        if value := os.environ.get("BOILOVER_" + key.upper().replace("-", "_")):
            values[key] = value.split(",") if argument.token_count()[1] else value
    _source(values, "the environment")(app, commands, arguments)


def _config_path(arguments: Sequence[str]) -> Path | None:
    parser = ArgumentParser(prog="boilover", add_help=False, allow_abbrev=False)
    parser.add_argument("--config", default=os.environ.get("BOILOVER_CONFIG"))
    given = parser.parse_known_args(arguments)[0].config
    return Path(given) if given else None


def _refuse_unknown(app: App, keys: set[str], path: Path) -> None:
    known = {field.name.replace("_", "-") for field in fields(Settings)}
    if keys <= known:
        return
    try:
        known |= set(_flags(app))
    except ImportError:
        return  # The sidecar's image lacks the other commands' libraries, so it can't know their flags.
    for key in sorted(keys - known):
        close = difflib.get_close_matches(key, known | TABLES, n=1)
        advice = f'Did you mean "{close[0]}"?' if close else "Keys are named as the flags in --help are."
        raise BoiloverError(f'{path}: no flag is called "{key}". {advice}')


def _flags(app: App) -> Iterator[str]:
    if app.default_command:
        yield from (argument.name.removeprefix("--") for argument in app.assemble_argument_collection())
    for name in app:
        if not name.startswith("-"):
            yield from _flags(app[name])
