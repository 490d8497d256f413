"""Reads a log for a command, with a progress bar and notes on standard error."""

from collections.abc import Generator
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn, TimeRemainingColumn

from boilover.core.conversation import Conversation
from boilover.core.logs import LogOptions, read_log


def conversations_in(path: Path, options: LogOptions) -> Generator[Conversation, None, None]:
    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    columns = TextColumn("Reading"), BarColumn(), DownloadColumn(), TimeRemainingColumn()
    # Standard output is left alone: it may be a pipe that takes the results.
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=path.stat().st_size if path.is_file() else None)
        yield from read_log(path, options, lambda done: bar.update(task, completed=done), console.print)
