"""What a domain's tools.py imports, and how its functions become tools that a model can call."""

import inspect
from collections.abc import Callable
from typing import Any, get_type_hints

import msgspec

Database = dict[str, Any]


class ToolError(Exception):
    """The call is refused. The bot reads the message, and the database stays as it was."""


class Tool:
    def __init__(self, function: Callable[..., object], ends: bool) -> None:
        self.name, self.ends, self._function = function.__name__, ends, function
        hints = get_type_hints(function, include_extras=True)
        _database, *parameters = inspect.signature(function).parameters.values()
        fields = [(p.name, hints[p.name], msgspec.NODEFAULT if p.default is p.empty else p.default) for p in parameters]
        self._arguments = msgspec.defstruct(self.name, fields, kw_only=True, forbid_unknown_fields=True)
        described = msgspec.json.schema_components([self._arguments])[1]
        schema = described.pop(self.name)
        del schema["title"]
        for each in schema["properties"].values():
            if "enum" in each and all(isinstance(value, str) for value in each["enum"]):
                each["type"] = "string"  # Some servers refuse a parameter that has no type.
        about = {"name": self.name, "description": inspect.getdoc(function) or ""}
        self.schema = {"type": "function", "function": about | {"parameters": schema | _definitions(described)}}

    def __call__(self, database: Database, arguments: str) -> object:
        try:
            given = msgspec.json.decode(arguments, type=self._arguments, strict=False)
        except (msgspec.DecodeError, RecursionError) as error:
            raise ToolError(f"bad arguments: {error}") from None
        return self._function(database, **msgspec.structs.asdict(given))


def tool(function: Callable[..., object]) -> Tool:
    """The function takes the database first. Its other parameters need types, and the model reads its docstring."""
    return Tool(function, ends=False)


def last_tool(function: Callable[..., object]) -> Tool:
    """A tool that ends the conversation, such as a handover to a person."""
    return Tool(function, ends=True)


def _definitions(described: dict[str, Any]) -> dict[str, Any]:
    return {"$defs": described} if described else {}
