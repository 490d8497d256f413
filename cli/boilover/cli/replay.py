"""`boilover replay`: turn conversations into scenarios."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.replay.choosing import Choice, moment_us, stored_conversations
from boilover.bench.replay.collecting import collect
from boilover.bench.scenarios.files import FileFormat, write_scenarios
from boilover.bench.scenarios.scenario import Mode
from boilover.cli.log_input import conversations_in
from boilover.core.errors import BoiloverError
from boilover.core.logs import LogOptions
from boilover.core.redaction import Redactor
from boilover.core.scores import Dimension, Level
from boilover.core.settings import StoreSettings
from boilover.scorer.model import load_model
from boilover.scorer.scoring import ScoredConversation, Scorer
from boilover.store.conversations import END_OF_TIME
from boilover.store.database import open_database

_GUESS = LogOptions()
_DEFAULT_STORE = StoreSettings()


def replay(
    file: Annotated[Path | None, Parameter(allow_leading_hyphen=True)] = None,
    /,
    *,
    out: Path,
    mode: Mode = "scenario",
    out_format: FileFormat | None = None,
    escalated: Annotated[bool, Parameter(negative=())] = False,
    level: Level = "calm",
    dimension: Dimension | None = None,
    since: str = "",
    until: str = "",
    from_bot: str = "",
    from_version: str = "",
    limit: Annotated[int, Parameter(validator=Number(gte=1, lte=20_000))] = 500,
    distiller: str = "",
    distiller_model: str = "",
    model: str = "english",
    store: Annotated[StoreSettings, Parameter(name="*", group="Stored conversations")] = _DEFAULT_STORE,
    options: Annotated[LogOptions, Parameter(name="*", group="Reading the log")] = _GUESS,
) -> None:
    """Turn stored or logged conversations into redacted scenarios for `boilover bench run`.

    Args:
        file: A log, in any format of docs/logs.md; else the stored conversations.
        out: The scenario file. A name that ends in .yaml is the easiest to edit; any other is JSON lines.
        mode: scenario starts afresh from the user's request; verbatim sends the logged turns; fork keeps the history
            up to the reply that went wrong.
        out_format: Overrides the name of --out. eibench is the format of EIBench's makers.
        escalated: Only conversations that escalated.
        level: Only conversations in which the user reached this level or a higher one.
        dimension: Only conversations with an episode of this kind.
        since: Only conversations that began at or after this: 2026-03-01, 2026-03-01T09:00 or 7d.
        until: Only conversations that began before this.
        from_bot: Only this bot's conversations.
        from_version: Only this bot version's conversations.
        limit: The most scenarios to write. The angriest conversations are kept.
        distiller: An OpenAI base URL for a model to write personas and criteria. Key: BOILOVER_DISTILLER_API_KEY.
        distiller_model: The distiller's model.
        model: The scorer's model, for a log: english, multilingual, or a model folder.
    """
    if out.is_dir() or (file and out.resolve() == file.resolve()):
        raise BoiloverError(f"--out {out} is a folder or the log itself. Name a new file, such as scenarios.yaml.")
    now = datetime.now(UTC)
    choice = Choice(
        since_us=moment_us("--since", since, now) if since else 0,
        until_us=moment_us("--until", until, now) if until else END_OF_TIME,
        bot=from_bot,
        version=from_version,
        dimension=dimension,
        level=level,
        escalated=escalated,
    )
    endpoint = Endpoint("distiller", distiller, distiller_model) if distiller else None
    redactor = Redactor.from_config(store.config)
    conversations = _logged(file, options, choice, model, redactor) if file else _stored(store, choice)
    collected = collect(conversations, choice, mode, redactor, limit)
    left_out = f" Left out: {_listed(collected.left_out)}." if collected.left_out else ""
    scenarios = collected.scenarios
    if not scenarios:
        raise BoiloverError(f"No conversation fits, so nothing was written.{left_out} Loosen the filters.")
    if endpoint:
        from boilover.bench.replay.enriching import enrich

        scenarios = asyncio.run(enrich(scenarios, endpoint, redactor))
        if plain := sum(not scenario.need for scenario in scenarios):
            print(f"The distiller gave nothing usable for {plain} scenarios, so rules made those.", file=sys.stderr)
    if backup := write_scenarios(scenarios, out, out_format):
        print(f"The earlier {out} is now {backup}.", file=sys.stderr)
    print(f"Wrote {len(scenarios)} scenarios to {out}: {_listed(Counter(s.dimension for s in scenarios))}.{left_out}")


def _logged(
    file: Path, options: LogOptions, choice: Choice, model: str, redactor: Redactor
) -> Iterator[ScoredConversation]:
    scorer = None
    for conversation in filter(choice.admits, conversations_in(file, options)):
        # A file that can't be read is refused before the model is loaded, or downloaded.
        scorer = scorer or Scorer(load_model(model), redactor)
        yield scorer.score(conversation)


def _stored(store: StoreSettings, choice: Choice) -> Iterator[ScoredConversation]:
    if not store.clickhouse and not store.data.is_dir():
        raise BoiloverError(f"There are no stored conversations in {store.data}. Give a log, --data or --clickhouse.")
    with open_database(store) as database:
        yield from stored_conversations(database, choice)


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())
