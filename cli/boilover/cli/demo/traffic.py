"""Play the demo's customers through the gateway."""

import json
import threading
from contextlib import closing
from http.client import HTTPConnection

from boilover.cli.demo.script import Chat, load_script

_SECONDS_A_ROUND = 0.5


def send_conversations(gateway_url: str, stop: threading.Event) -> None:
    """Every customer says one line a round, so that the conversations grow side by side."""
    chats = load_script().chats
    histories: dict[str, list[dict[str, str]]] = {chat.id: [] for chat in chats}
    with closing(HTTPConnection(gateway_url.removeprefix("http://"), timeout=30)) as gateway:
        for at in range(0, max(len(chat.lines) for chat in chats), 2):
            for chat in (chat for chat in chats if at < len(chat.lines)):
                history = histories[chat.id]
                history.append({"role": "user", "content": chat.lines[at]})
                history.append(_ask(gateway, chat, history))
            if stop.wait(_SECONDS_A_ROUND):
                return


def _ask(gateway: HTTPConnection, chat: Chat, history: list[dict[str, str]]) -> dict[str, str]:
    headers = {"content-type": "application/json", "x-conversation-id": chat.id, "x-boilover-channel": chat.channel}
    gateway.request("POST", "/v1/chat/completions", json.dumps({"model": chat.version, "messages": history}), headers)
    reply: dict[str, str] = json.load(gateway.getresponse())["choices"][0]["message"]
    return reply
