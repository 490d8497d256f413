"""Reads a log for a command, with a progress bar and notes on standard error."""

import os
from collections.abc import Generator
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from boilover.core.conversation import Conversation
from boilover.core.logs import LogOptions, read_log


def conversations_in(path: Path, options: LogOptions, show_bar: bool = True) -> Generator[Conversation, None, None]:
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    columns = BarColumn(), DownloadColumn(), TextColumn("{task.description}"), TimeRemainingColumn()
    shown = show_bar and console.is_terminal
    # Standard output is left alone: it may be a pipe that takes the results.
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not shown) as bar:
        task = bar.add_task("", total=path.stat().st_size if os.path.isfile(path) else None)  # noqa: PTH113 (never raises)
        conversations = read_log(path, options, lambda done: bar.update(task, completed=done), console.print)
        for count, conversation in enumerate(conversations, 1):
            bar.update(task, description=f"conversation {count:,}")
            yield conversation
