"""The flags of `boilover bench`. Each docstring below a field is its line in --help."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.reports.findings import Findings
from boilover.core.errors import BoiloverError

BotProtocolName = Literal["openai", "openai-responses", "anthropic", "gemini", "ollama", "rasa", "dialogflow", "json"]


@dataclass(frozen=True, kw_only=True)
class Endpoints:
    bot: str = field(repr=False)
    """The bot's base URL, such as http://127.0.0.1:9000/v1. Its key comes from BOILOVER_BOT_API_KEY."""
    bot_model: str = ""
    """The model to ask the bot's endpoint for."""
    bot_name: str = ""
    """What reports and the dashboard call this bot; else its model or URL."""
    bot_version: str = ""
    """The version that this bot's live traffic carries, to show the run beside it."""
    bot_prompt: Path | None = None
    """A file with your own system prompt. It goes before each scenario's brief."""
    bot_protocol: BotProtocolName = "openai"
    """What the bot speaks."""
    bot_body: str = ""
    """For the json protocol: the request, with "$message" and "$conversation" where those go."""
    bot_reply: str = ""
    """For the json protocol: a JMESPath to the bot's words in its answer."""
    simulator: str = field(default="", repr=False)
    """An OpenAI base URL for a model to play the user; else the local simulator. Key: BOILOVER_SIMULATOR_API_KEY."""
    simulator_model: str = ""
    """The simulator's model."""
    judge: tuple[str, ...] = field(default=(), repr=False)
    """An OpenAI base URL for a judge; repeat for several. Keys: BOILOVER_JUDGE_API_KEY, BOILOVER_JUDGE2_API_KEY ..."""
    judge_model: tuple[str, ...] = ()
    """Each judge's model, in the same order. Several models may share one --judge."""

    def of_bot(self) -> Endpoint:
        return Endpoint("bot", self.bot, self.bot_model, self.bot_protocol, self.bot_body, self.bot_reply)

    def of_simulator(self) -> Endpoint | None:
        if self.simulator_model and not self.simulator:
            raise BoiloverError("--simulator-model needs --simulator, the URL that serves it.")
        return Endpoint("simulator", self.simulator, self.simulator_model) if self.simulator else None

    def of_judges(self) -> tuple[Endpoint, ...]:
        shared = len(self.judge) == 1
        if len(self.judge_model) > len(self.judge) and not shared:
            raise BoiloverError("Each --judge-model needs a --judge, the URL that serves it.")
        judges = []
        for n, (url, model) in enumerate(zip_longest(self.judge, self.judge_model, fillvalue=""), 1):
            role = "judge" if n == 1 else f"judge{n}"
            judges.append(Endpoint(role, url or self.judge[0], model, key_of="judge" if shared else ""))
        return tuple(judges)

    def prompt(self) -> str:
        try:
            return self.bot_prompt.read_text(encoding="utf-8-sig").strip() if self.bot_prompt else ""
        except (OSError, UnicodeDecodeError):
            raise BoiloverError(f"{self.bot_prompt} can't be read. Give --bot-prompt a UTF-8 text file.") from None


@dataclass(frozen=True, kw_only=True)
class Outputs:
    json: Annotated[bool, Parameter(negative=())] = False
    """Print JSON in place of the tables."""
    html: Path | None = None
    """Write a report with curves and transcripts to this file."""
    markdown: Path | None = None
    """Write a comment for a pull request to this file."""
    junit: Path | None = None
    """Write JUnit XML to this file."""

    def emit(self, findings: Findings) -> None:
        from boilover.bench.reports.junit import junit_report
        from boilover.bench.reports.markdown import markdown_report
        from boilover.bench.reports.page import html_report
        from boilover.bench.reports.terminal import print_findings

        if self.json:
            sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(findings.document())) + b"\n")
        else:
            print_findings(findings)
        for path, report in ((self.html, html_report), (self.markdown, markdown_report), (self.junit, junit_report)):
            if path:
                try:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_text(report(findings), encoding="utf-8")
                except OSError as error:
                    raise BoiloverError(f"{path} can't be written: {error.strerror}. Name another file.") from None
                print(f"Wrote {path}.", file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar in a terminal; a line for each tenth in a CI log."""
    console = Console(stderr=True)
    columns = TextColumn("Episodes"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=None)

        def show(done: int, planned: int) -> None:
            bar.update(task, completed=done, total=planned)
            if not console.is_terminal and done and 10 * done // planned > 10 * (done - 1) // planned:
                print(f"{done} of {planned} episodes", file=sys.stderr)

        yield show


def named_values(flag: str, pairs: Sequence[str]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise BoiloverError(f"{flag} {pair} has no value. Write it as {flag} NAME=VALUE.")
    return dict(pair.partition("=")[::2] for pair in pairs)


Reports = Annotated[Outputs, Parameter(name="*", group="Reports")]
TABLES_ONLY = Outputs()
