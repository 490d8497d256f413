"""`boilover demo` and `boilover sample-bot`."""

import socket
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from boilover.cli.demo.bot import create_bot
from boilover.cli.demo.traffic import send_conversations
from boilover.cli.parts.lifetime import listen, running, serving, stop_on_signal, url_of, wait_for
from boilover.cli.services import DEFAULTS, Flags
from boilover.core.errors import BoiloverError


def demo(*, settings: Flags = DEFAULTS) -> int:
    """Run a sample bot, traffic and the dashboard. Nothing is kept unless --data is given."""
    from boilover.cli.parts.whole import all_parts
    from boilover.scorer.model import load_model

    print("Loading the model. The first time, this downloads its base from huggingface.co.", flush=True)
    load_model(settings.model)
    stop = stop_on_signal()
    with ExitStack() as stack:
        if settings.data == DEFAULTS.data:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="boilover-demo-"))
            settings = replace(settings, data=Path(folder))
        host, port = settings.private_host(), settings.dashboard_port
        dashboard = _listen(host, port, DEFAULTS.dashboard_port, "--dashboard-port")
        gateway = _listen(settings.host, settings.port, DEFAULTS.port, "--port")
        bot = listen("127.0.0.1", 0, "--host")
        gateway_url, dashboard_url = url_of(gateway), url_of(dashboard)
        settings = replace(settings, upstream=url_of(bot), bot_name=settings.bot_name or "sample-shop")
        stack.enter_context(serving(create_bot(dashboard_url), bot))
        supervisor = stack.enter_context(all_parts(settings, gateway, dashboard, stop))
        stack.enter_context(running(partial(send_conversations, gateway_url)))
        print(f"\nDashboard:         {dashboard_url}\nChat with the bot: {gateway_url}\n\nCtrl-C stops.", flush=True)
        wait_for(stop)
    return supervisor.exit_code


def sample_bot(*, host: str = "127.0.0.1", port: int = 9000, public_url: str = "http://127.0.0.1:8081") -> None:
    """Run only the demo's bot, which speaks OpenAI Chat Completions and has a chat page at /.

    Parameters
    ----------
    host
        The address to listen on.
    port
        The port to listen on.
    public_url
        The dashboard that the chat page shows beside the chat.
    """
    stop = stop_on_signal()
    listener = listen(host, port, "--port")
    with serving(create_bot(public_url), listener):
        print(f"Sample bot: {url_of(listener)}/v1", flush=True)
        wait_for(stop)


def _listen(host: str, port: int, default: int, flag: str) -> socket.socket:
    """The default port if it is free, and otherwise any."""
    try:
        return listen(host, port, flag)
    except BoiloverError:
        if port != default:
            raise
        return listen(host, 0, flag)
