"""A language model writes a better persona, need and criteria than rules can."""

import asyncio
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from boilover.bench.chat.client import ChatClient, Line, Patience, open_session
from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.messages import Sampling
from boilover.bench.scenarios.scenario import Rule, Scenario
from boilover.bench.simulation.prompting import UnusableError, ask, text_of
from boilover.core.redaction import Redactor

_AT_ONCE = 4
_SAMPLING = Sampling(temperature=0, max_tokens=2000)


async def enrich(scenarios: Sequence[Scenario], endpoint: Endpoint, redactor: Redactor) -> list[Scenario]:
    """A scenario for which the model gives nothing usable stays as it was."""
    turnstile = asyncio.Semaphore(_AT_ONCE)

    async def one(client: ChatClient, scenario: Scenario) -> Scenario:
        async with turnstile:
            try:
                return await ask(
                    Line(client, 0),
                    "distiller",
                    {"scenario": scenario},
                    _SAMPLING,
                    ("persona",),
                    lambda answer: _enriched(scenario, answer, redactor),
                )
            except UnusableError:
                return scenario

    async with open_session() as session:
        client = ChatClient(session, endpoint, Patience())
        try:
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(one(client, scenario)) for scenario in scenarios]
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
    return [task.result() for task in tasks]


def _enriched(scenario: Scenario, answer: dict[str, Any], redactor: Redactor) -> Scenario | None:
    def text(value: object) -> str:
        return redactor.redact(text_of(value))[:4000]

    def rules(values: object) -> tuple[Rule, ...]:
        return tuple(Rule(each) for each in map(text, values[:4]) if each) if isinstance(values, list) else ()

    persona, need = text(answer.get("persona")), text(answer.get("need"))
    if not persona or not need:
        return None
    return replace(
        scenario,
        title=text(answer.get("title")),
        persona=persona,
        need=need,
        lines=scenario.lines
        if scenario.mode == "verbatim"
        else replace(scenario.lines, reveal=text(answer.get("reveal"))),
        success=scenario.success + rules(answer.get("success_criteria")),
        must_avoid=scenario.must_avoid + rules(answer.get("must_avoid")),
    )
