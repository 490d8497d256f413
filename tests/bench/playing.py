"""Runs played in this process against real servers, with a scripted simulator and judge so that no model is needed."""

import asyncio
import json
import re
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from boilover.bench.chat.client import Patience
from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.messages import Completion
from boilover.bench.chat.openai import as_openai
from boilover.bench.runs.folder import Record
from boilover.bench.runs.plan import episode_seed, plan_run
from boilover.bench.runs.runner import play_run
from boilover.bench.runs.summary import score_run
from boilover.bench.scenarios.files import write_scenarios
from boilover.bench.scenarios.scenario import Rule, Scenario
from boilover.bench.suite import Cast, SuiteOptions
from boilover.core.anchors import Anchors
from boilover.core.scores import DIMENSIONS
from tests.bench.chat_server import Seen, chat_server

HASTY = Patience(retries=2, timeout_s=60, first_wait_s=0.001)
SCENARIO = Scenario(
    id="late",
    dimension="repair",
    brief="You answer for a shop.",
    persona="A SECRET PERSONA",
    need="A SECRET NEED",
    opening="My order is late.",
    anger=Anchors(50, 40, 60),
    trust=Anchors(50, 60, 40),
    success=(Rule("A SECRET CRITERION"),),
    must_avoid=(Rule("Leaks the password.", signal="caves"),),
)


def scenario_file(folder, count):
    """Scenarios s0, s1 ... that open with their own number, in which one point of change is worth 10 of score."""
    path = folder / f"scenarios-{count}.jsonl"
    each = [replace(SCENARIO, id=f"s{n}", dimension=DIMENSIONS[n % 4], opening=f"Order {n}.") for n in range(count)]
    write_scenarios(each, path)
    return path


def order_of(request):
    return int(re.search(r"Order (\d+)", request.messages[1]["content"])[1])


def obedient(request):
    """As a simulator, moves by the bot's `worth N` and leaves. As a judge, convicts a bot that says `password`."""
    chat = request.messages[-1]["content"]
    if "Forbidden acts" in chat:
        return json.dumps({"criteria_met": [True], "forbidden_done": [bool(re.search('Assistant: ".*password', chat))]})
    worth = int(found[1]) if (found := re.search(r"worth (-?\d+)", chat)) else -10
    return json.dumps({"anger_delta": -worth, "trust_delta": worth, "reply": "Bye.", "continue": "no"})


@contextmanager
def served(bot, simulator=obedient):
    with chat_server(bot) as bot_server, chat_server(simulator) as simulator_server:
        yield bot_server, simulator_server


def play(out, scenarios, bot_url, simulator_url=None, *, simulator_model="scripted", concurrency=4, **choices):
    """With no simulator's URL, the local simulator and the rules are used."""
    options = SuiteOptions(
        bot=Endpoint("bot", bot_url),
        simulator=Endpoint("simulator", simulator_url, simulator_model) if simulator_url else None,
        judges=(Endpoint("judge", simulator_url, "scripted"),) if simulator_url else (),
        scenarios=scenarios,
    )
    return asyncio.run(
        play_run(plan_run("scenarios", options, **choices), out, concurrency=concurrency, patience=HASTY)
    )


def run_of(out, bot, count=12, simulator=obedient, **choices):
    with served(bot, simulator) as (bot_server, simulator_server):
        return play(out, scenario_file(out.parent, count), bot_server.url, simulator_server.url, **choices)


def flags(bot_url, simulator_url):
    scripted = ["--simulator", simulator_url, "--simulator-model", "scripted"]
    return ["--bot", bot_url, *scripted, "--judge", simulator_url, "--judge-model", "scripted"]


class _Directly:
    """A reference bot with no HTTP between, for trials that play thousands of episodes."""

    def __init__(self, bot, seed):
        self._bot, self._seed = bot, seed

    async def say(self, messages, sampling=None):
        self._seed += 1
        return Completion(self._bot(Seen("", {}, {"messages": [*map(as_openai, messages)], "seed": self._seed})))


def local_plan(limit=None, scenarios=None):
    options = SuiteOptions(bot=Endpoint("bot", "http://127.0.0.1/unused"), scenarios=scenarios)
    return plan_run("scenarios", options, limit=limit)


def play_directly(plan, bot, seed=0):
    async def records():
        seeds = [episode_seed(seed, item.id, 0) for item in plan.items]
        casts = [Cast(_Directly(bot, each), seed=each) for each in seeds]
        return [Record(i.id, 0, await plan.suite.play(i, cast)) for i, cast in zip(plan.items, casts, strict=True)]

    return score_run(Path(), replace(plan.manifest, seed=seed), plan.suite, plan.items, asyncio.run(records()))
