"""Prompts kept as Jinja files."""

import json
from pathlib import Path

import jinja2


def prompts_in(folder: Path) -> jinja2.Environment:
    prompts = jinja2.Environment(
        loader=jinja2.FileSystemLoader(folder), undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # One quoted line for each message, so that no message can pose as another speaker or as our instructions.
    prompts.filters["quoted"] = lambda text: json.dumps(text, ensure_ascii=False)
    return prompts
