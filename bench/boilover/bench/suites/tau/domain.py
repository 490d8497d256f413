"""A domain is a folder: policy.md, db.json, tools.py and tasks.yaml."""

import hashlib
import runpy
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import yaml
from msgspec import Meta, Struct

from boilover.bench.suites.fetching import sources
from boilover.bench.suites.files import read_json, read_text
from boilover.bench.suites.tau.tool import Database, Tool, ToolError
from boilover.core.errors import BoiloverError

BUILT_IN = Path(__file__).parent / "domains" / "energy"
_FILES = ("policy.md", "db.json", "tools.py", "tasks.yaml")


class Task(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    who: str  # How the user identifies themselves.
    wants: Annotated[list[str], Meta(min_length=1)]  # What they ask for, in their words and in order.
    actions: list[dict[str, dict[str, Any]]] = []  # The reference: each is a tool's name and its arguments.

    def calls(self) -> list[tuple[str, str]]:
        return [(name, msgspec.json.encode(given).decode()) for step in self.actions for name, given in step.items()]


class _TaskFile(Struct, forbid_unknown_fields=True):
    format: Literal[1]
    tasks: list[Task]


@dataclass(frozen=True)
class Domain:
    name: str
    policy: str
    database: Database
    tools: dict[str, Tool]
    tasks: list[Task]

    def call(self, database: Database, name: str, arguments: str) -> tuple[Database, str]:
        """The database afterwards, and the tool's answer. Raises `ToolError`. The given database is never changed."""
        if name not in self.tools:
            raise ToolError(f"there is no tool named {name[:100]!r}")
        changed = msgspec.json.decode(msgspec.json.encode(database))
        try:
            answer = msgspec.json.encode(self.tools[name](changed, arguments)).decode()
            return msgspec.json.decode(msgspec.json.encode(changed)), answer
        except ToolError:
            raise
        except Exception as error:
            raise BoiloverError(
                f"The tool {name} of the {self.name} domain broke on {arguments[:200]!r}: {error!r}. "
                "Mend tools.py: a tool refuses a call by raising ToolError."
            ) from None

    def target(self, task: Task) -> Database:
        """The database that the task's reference actions leave."""
        database = self.database
        for name, arguments in task.calls():
            try:
                database, _ = self.call(database, name, arguments)
            except ToolError as error:
                raise BoiloverError(f"Task {task.id}: its action {name} fails: {error}. Mend tasks.yaml.") from None
        return database

    @property
    def digest(self) -> str:
        parts = [self.policy, self.database, [each.schema for each in self.tools.values()]]
        return hashlib.sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()[:8]


def find_domain(suite_dir: Path | None) -> Path:
    """A folder of suites, such as one named in a config file, may hold a domain as `tau-emotion` or hold none."""
    if suite_dir is None:
        return BUILT_IN
    if (suite_dir / "tau-emotion").is_dir():
        return suite_dir / "tau-emotion"
    of_suites = any((suite_dir / name).is_dir() for name in sources())
    return BUILT_IN if of_suites and not any((suite_dir / name).exists() for name in _FILES) else suite_dir


def load_domain(folder: Path = BUILT_IN) -> Domain:
    """This runs the folder's tools.py."""
    if lacking := [name for name in _FILES if not (folder / name).is_file()]:
        raise BoiloverError(
            f"{folder} is not a domain: it has no {lacking[0]}. See docs/suites.md, "
            "or leave out --suite-dir for the built-in domain."
        )
    policy, database = read_text(folder / "policy.md").strip(), read_json(folder / "db.json", Database)
    return Domain(folder.resolve().name, policy, database, _tools(folder / "tools.py"), _tasks(folder / "tasks.yaml"))


def differences(found: object, wanted: object, place: str = "") -> Iterator[str]:
    """Where two databases differ; nothing if they are equal."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        for key in sorted(found.keys() | wanted.keys()):
            if found.get(key, ...) != wanted.get(key, ...):
                yield from differences(found.get(key, ...), wanted.get(key, ...), f"{place}/{key}")
    elif found != wanted:
        is_now, should_be = ("absent" if v is ... else msgspec.json.encode(v).decode()[:200] for v in (found, wanted))
        yield f"{place} is {is_now} and should be {should_be}"


def _tools(file: Path) -> dict[str, Tool]:
    try:
        defined = runpy.run_path(str(file))
    except Exception as error:
        raise BoiloverError(f"{file} can't be loaded: {error!r}. Mend it; each parameter needs a type.") from None
    tools = {each.name: each for each in defined.values() if isinstance(each, Tool)}
    if not tools:
        raise BoiloverError(f"{file} has no tools. Mark each function with @tool.")
    return tools


def _tasks(file: Path) -> list[Task]:
    try:
        return msgspec.convert(yaml.safe_load(read_text(file)), _TaskFile).tasks
    except (yaml.YAMLError, ValueError, msgspec.ValidationError, RecursionError) as error:
        raise BoiloverError(f"{file}: {' '.join(str(error).split())}. docs/suites.md gives the format.") from None
