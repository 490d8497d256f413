"""SQL files whose clauses can be switched on and off, so that a query reads only the columns it needs."""

from functools import cache

from jinja2 import Environment, PackageLoader

_FILES = Environment(loader=PackageLoader("boilover.store", "sql"), trim_blocks=True, lstrip_blocks=True)


@cache
def statement(name: str, *switches: str) -> str:
    """boilover/store/sql/NAME.sql with these switches on. A switch picks text; its name never enters the SQL."""
    return _FILES.get_template(f"{name}.sql").render(dict.fromkeys(switches, True))


@cache
def compile_statements() -> None:
    for name in _FILES.list_templates():
        _FILES.get_template(name)
