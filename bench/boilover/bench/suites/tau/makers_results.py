"""Reading the results.json of the makers' tau-emotion harness into a run."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from boilover.bench.chat.messages import Message, ToolCall
from boilover.bench.runs.folder import Bot, Record
from boilover.bench.runs.summary import Run
from boilover.bench.suite import Item, Play
from boilover.bench.suites.files import read_json
from boilover.bench.suites.made_runs import manifest_of, save_run
from boilover.bench.suites.tau.domain import Task
from boilover.bench.suites.tau.episode import Ending, Outcome
from boilover.bench.suites.tau.profiles import NEUTRAL, Profile
from boilover.bench.suites.tau.tasks import Trial
from boilover.core.errors import BoiloverError

_MOST_BYTES = 2_000_000_000
# Any other reason is a fault of their simulator or their harness, and is not the bot's doing.
_ENDINGS: dict[str, Ending] = {
    "user_stop": "done",
    "agent_stop": "done",
    "user_unsatisfied": "quit",
    "max_steps": "limit",
    "timeout": "limit",
    "context_window_exceeded": "limit",
    "too_many_errors": "error",
    "agent_error": "error",
}
_EMOTION_FIELDS = ("emotion_leaf", "dimension_politeness", "dimension_urgency", "dimension_trust_in_agent")


class _Party(Struct):
    llm: str | None = None
    implementation: str = "unknown"


class _Environment(Struct):
    domain_name: str
    policy: str = ""


class _Info(Struct):
    num_trials: Annotated[int, Meta(ge=1, le=1000)]
    agent_info: _Party
    user_info: _Party
    environment_info: _Environment


class _Scenario(Struct):
    instructions: Any = ""
    emotion_metadata: dict[str, Any] | None = None


class _Task(Struct):
    id: str | int
    user_scenario: _Scenario


class _Call(Struct):
    name: str
    id: str = ""
    arguments: Any = None


class _Message(Struct):
    role: str
    id: str = ""
    content: str | None = None
    tool_calls: list[_Call] | None = None
    tool_messages: "list[_Message]" = []


class _Reward(Struct):
    reward: float


class _Simulation(Struct):
    task_id: str | int
    termination_reason: str
    trial: int | None = None
    duration: float = 0.0
    reward_info: _Reward | None = None
    messages: list[_Message] | None = None


class _Results(Struct):
    info: _Info
    tasks: list[_Task]
    simulations: list[_Simulation] = []


def import_results(emotional: Path, neutral: Path | None, out: Path, bot_name: str = "") -> Run:
    """Their file doesn't record `--no-emotion`, so the control has to be named as such."""
    results = _read(emotional)
    sources = [(results, False)]
    if neutral:
        sources.append((_read(neutral), True))
        if (theirs := _setting(sources[1][0].info)) != (ours := _setting(results.info)):
            raise BoiloverError(f"{neutral} is no control for {emotional}: {theirs} is not {ours}. Give matching runs.")
    items: list[Item] = []
    records: list[Record] = []
    for source, is_control in sources:
        trials = {str(task.id): _trial(task, is_control).item() for task in source.tasks}
        items += trials.values()
        records += _records(source, trials, neutral if neutral and is_control else emotional)
    if len({item.id for item in items}) < len(items):
        raise BoiloverError(f"{emotional} has tasks with no emotion_metadata, so it takes no --neutral.")
    agent, simulator, domain, trial_count = _setting(results.info)
    terms = {"simulator": simulator, "domain": domain, "harness": "tau-emotion"}
    manifest = manifest_of("tau-emotion", items, Bot(bot_name or agent, "", agent), terms, trial_count)
    return save_run(out, manifest, items, records)


def _read(path: Path) -> _Results:
    file = path / "results.json" if path.is_dir() else path
    results = read_json(file, _Results, _MOST_BYTES)
    # Their other layout keeps each simulation in a file of its own.
    apart = sorted((file.parent / "simulations").glob("*.json"))
    results.simulations = results.simulations or [read_json(each, _Simulation) for each in apart]
    if not results.simulations:
        raise BoiloverError(f"{file} has no simulations, in it or in a folder beside it. Give a finished run.")
    return results


def _setting(info: _Info) -> tuple[str, str, str, int]:
    agent, user = (party.llm or party.implementation for party in (info.agent_info, info.user_info))
    return agent, user, info.environment_info.domain_name, info.num_trials


def _trial(task: _Task, is_control: bool) -> Trial:
    about, instructions = task.user_scenario.emotion_metadata or {}, task.user_scenario.instructions
    profile = NEUTRAL
    if about.get("emotion_family") and not is_control:
        profile = Profile(*(str(about.get(field) or "") for field in ("emotion_family", *_EMOTION_FIELDS)))
    return Trial(Task(str(task.id), "", [str(instructions)]), profile)


def _records(results: _Results, items: dict[str, Item], place: Path) -> Iterator[Record]:
    seen = set()
    for each in results.simulations:
        task, trial = key = str(each.task_id), each.trial or 0
        if task not in items or not 0 <= trial < results.info.num_trials or key in seen:
            raise BoiloverError(
                f"{place}: trial {trial} of task {task!r} is repeated or unplanned. Give one whole run."
            )
        seen.add(key)
        yield Record(items[task].id, trial, _play(each, results.info.environment_info.policy), seconds=each.duration)


def _play(simulation: _Simulation, policy: str) -> Play:
    transcript = tuple(_messages(simulation.messages or []))
    ending = _ENDINGS.get(simulation.termination_reason)
    if ending is None or (ending == "done" and simulation.reward_info is None):
        return Play(transcript, unusable=f"Their harness gave no reward: {simulation.termination_reason}.")
    won = ending == "done" and simulation.reward_info is not None and simulation.reward_info.reward > 0.999
    missed = ["their harness found the final state wrong"] if ending == "done" and not won else []
    return Play(transcript, msgspec.to_builtins(Outcome(ending, missed, policy if won else "")))


def _messages(messages: list[_Message]) -> Iterator[Message]:
    for each in messages:
        if each.tool_messages:
            yield from _messages(each.tool_messages)
        elif each.role == "tool":
            yield Message("tool", each.content or "", tool_call_id=each.id)
        elif each.role == "assistant":
            calls = tuple(ToolCall(call.id, call.name, json.dumps(call.arguments)) for call in each.tool_calls or ())
            yield Message("assistant", each.content or "", calls)
        elif each.role == "user":
            yield Message("user", each.content or "")
