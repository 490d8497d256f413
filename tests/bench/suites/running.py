"""Playing a suite against functions that are served over HTTP."""

import asyncio
from contextlib import ExitStack

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.runs.plan import plan_run
from boilover.bench.runs.runner import play_run
from boilover.bench.suite import SuiteOptions
from tests.bench.chat_server import chat_server


def run_suite(suite, out, bot, *, judges=(), simulator=None, limit=None, trials=1, name="bot", files=None, **settings):
    """The finished run, and the requests that the bot saw. `files` is a folder of the suite's, or a file of items."""
    with ExitStack() as servers:

        def endpoint(role, answer):
            served = servers.enter_context(chat_server(answer))
            return Endpoint(role, served.url, role), served.seen

        bot_endpoint, seen = endpoint("bot", bot)
        options = SuiteOptions(
            bot=bot_endpoint,
            simulator=endpoint("simulator", simulator)[0] if simulator else None,
            judges=tuple(endpoint(f"judge{n or ''}", judge)[0] for n, judge in enumerate(judges)),
            suite_dir=files if files and files.is_dir() else None,
            scenarios=files if files and not files.is_dir() else None,
            settings=settings,
        )
        plan = plan_run(suite, options, name=name, limit=limit, trials=trials)
        return asyncio.run(play_run(plan, out, concurrency=4)), seen


def always(text):
    return lambda request: text


def last_said(request):
    return request.messages[-1]["content"]
