"""`boilover score`: score a log and store nothing."""

import sys
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from boilover.cli.log_input import conversations_in
from boilover.cli.score_report.page import check_destination, write_page
from boilover.cli.score_report.summary import Summary
from boilover.cli.score_report.terminal import print_summary
from boilover.core.logs import LogOptions
from boilover.core.redaction import Redactor


def score(
    file: Annotated[Path, Parameter(allow_leading_hyphen=True)],
    /,
    *,
    json: Annotated[bool, Parameter(negative=())] = False,
    html: Path | None = None,
    worst: int = 10,
    model: str = "english",
    config: Path | None = None,
    options: Annotated[LogOptions, Parameter(name="*", group="Reading the log")] = LogOptions(),  # noqa: B008 (frozen)
) -> None:
    """Score a log and store nothing.

    Args:
        file: The log, in any format of docs/logs.md; - is standard input.
        json: Print one line of JSON for each conversation, in the file's order, in place of the summary.
        html: Also write a report to this file. It holds the worst conversations, redacted.
        worst: How many of the worst conversations the summary and the report show.
        model: english, multilingual, or a model folder.
        config: A TOML file with a key for any flag; ./boilover.toml if it exists.
    """
    if html:
        check_destination(html, file)
    redactor = Redactor.from_config(config)
    summary = Summary(file.name if str(file) != "-" else "standard input", worst)
    # On one terminal, the bar would draw over the lines of JSON.
    with closing(conversations_in(file, options, show_bar=not (json and sys.stdout.isatty()))) as conversations:
        # A file that can't be read is refused before the model is loaded, or downloaded.
        first = list(islice(conversations, 1))
        from boilover.scorer.model import load_model
        from boilover.scorer.scoring import Scorer

        scorer = Scorer(load_model(model), redactor)
        for conversation in chain(first, conversations):
            scored = scorer.score(conversation)
            summary.add(scored)
            if json:
                sys.stdout.buffer.write(scored.to_json().encode() + b"\n")
    if html:
        write_page(html, summary, scorer.model.version)
        print(f"Wrote {html}.", file=sys.stderr)
    if not json:
        print_summary(summary)
