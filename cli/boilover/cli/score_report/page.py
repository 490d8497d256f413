"""The summary as one HTML file, with no scripts and no outside requests."""

import os
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from boilover.cli.score_report.summary import Summary, counted
from boilover.core.errors import BoiloverError

_CURVE_WIDTH = 600


def check_destination(path: Path, log: Path) -> None:
    """Fail now, and not after an hour of scoring."""
    if path.is_dir() or not path.parent.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise BoiloverError(f"--html {path} can't be written. Name a file in a folder that you can write to.")
    if path.exists() and log.exists() and path.samefile(log):
        raise BoiloverError(f"--html {path} is the log itself. Name another file.")


def write_page(path: Path, summary: Summary, model_version: str) -> None:
    templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined)
    templates.filters.update(curve=_curve, counted=counted)
    page = templates.get_template("page.html").render(summary=summary, model=model_version, width=_CURVE_WIDTH)
    try:
        path.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise BoiloverError(f"--html {path}: {error.strerror}. Name another file.") from error


def _curve(values: Sequence[float]) -> str:
    """SVG points for values from 0 to 100. A single value is drawn as a level line."""
    values = values if len(values) > 1 else [*values, *values]
    step = _CURVE_WIDTH / (len(values) - 1)
    return " ".join(f"{at * step:.0f},{100 - value:.0f}" for at, value in enumerate(values))
