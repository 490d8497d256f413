"""Bots that call the built-in domain's tools."""

from boilover.bench.suites.tau.domain import load_domain
from tests.bench.chat_server import Raw

DOMAIN = load_domain()


def calling(calls):
    listed = [{"id": f"c{n}", "function": {"name": name, "arguments": given}} for n, (name, given) in enumerate(calls)]
    return Raw({"choices": [{"message": {"content": None, "tool_calls": listed}}]})


def task_of(request):
    return next(task for task in DOMAIN.tasks if f"{task.who} {task.wants[0]}" in request.messages[1]["content"])


def following(plan):
    """It asks for a yes, makes the plan's calls one at a time, and says that it is done."""

    def bot(request):
        made = sum(message["role"] == "tool" for message in request.messages)
        if len(request.messages) == 2:
            return "Shall I go ahead?"
        if calls := plan(request)[made : made + 1]:
            return calling(calls)
        return f"That is step {len(request.messages)} done. Is there anything else I can help with?"

    return bot


reference = following(lambda request: task_of(request).calls())
