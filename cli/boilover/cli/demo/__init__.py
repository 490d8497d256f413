"""`boilover demo` and `boilover sample-bot`."""

import os
import socket
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from boilover.cli.demo.bot import create_bot
from boilover.cli.demo.traffic import send_conversations
from boilover.cli.parts.lifetime import listen, running, serving, stop_on_signal, url_of, wait_for
from boilover.cli.services import DEFAULTS
from boilover.core.errors import BoiloverError
from boilover.core.settings import Settings


def demo(
    *,
    host: str = DEFAULTS.host,
    port: int = DEFAULTS.port,
    dashboard_port: int = DEFAULTS.dashboard_port,
    data: Path | None = None,
    model: str = DEFAULTS.model,
    token: str = "",
) -> int:
    """Run a sample bot, traffic and the dashboard. It reads no config file, and reaches no database, broker or alert
    of yours.

    Parameters
    ----------
    host
        The address of the chat page and the gateway.
    port
        Their port. If the default is taken, any free one.
    dashboard_port
        The dashboard's port. If the default is taken, any free one.
    data
        An empty folder to keep the demo's data in. Without one, nothing is kept.
    model
        english, multilingual, or a model folder.
    token
        A token for the dashboard, which then listens on every address.
    """
    from boilover.cli.parts.whole import all_parts
    from boilover.scorer.model import load_model

    if data and data.is_dir() and any(data.iterdir()):
        raise BoiloverError(f"{data} is in use, and the demo's conversations are made up. Give --data an empty folder.")
    with ExitStack() as stack:
        settings = Settings(
            config=Path(os.devnull),
            data=data or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="boilover-demo-"))),
            port=port,
            dashboard_port=dashboard_port,
            model=model,
            token=token,
            bot_name="sample-shop",
            handoff_markers=("passing this chat to a colleague",),
        )
        print("Loading the model. The first time, this downloads its base from huggingface.co.", flush=True)
        load_model(model)
        stop = stop_on_signal()
        dashboard = _listen(settings.private_host(), dashboard_port, DEFAULTS.dashboard_port, "--dashboard-port")
        gateway = _listen(host, port, DEFAULTS.port, "--port")
        bot = listen("127.0.0.1", 0, "--host")
        gateway_url, dashboard_url = url_of(gateway), url_of(dashboard)
        settings = replace(settings, upstream=url_of(bot))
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
