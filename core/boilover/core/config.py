"""The config file: one TOML file with a key for any flag, and tables for what flags can't say."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from boilover.core.errors import BoiloverError

DEFAULT_CONFIG = Path("boilover.toml")
TABLES = frozenset({"alerts", "mappings", "redaction"})

T = TypeVar("T")


def read_config(path: Path | None) -> dict[str, Any]:
    """The file at `path`; with none given, ./boilover.toml if it exists."""
    if path is None and not DEFAULT_CONFIG.is_file():
        return {}
    path = path or DEFAULT_CONFIG
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise BoiloverError(f"{path}: {error.strerror}. Give --config a TOML file.") from None
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise BoiloverError(f"{path} is not valid UTF-8 TOML: {error}.") from None


def read_table(path: Path | None, name: str, shape: type[T]) -> T | None:
    """One table of the config file, checked against `shape`; None if the file has no such table."""
    table = read_config(path).get(name)
    try:
        return None if table is None else msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        raise BoiloverError(f"{path or DEFAULT_CONFIG}, [{name}]: {error}. See docs/configuration.md.") from None
