"""Where the dashboard shows a conversation, for its own links and for alerts."""

from urllib.parse import quote


def conversation_path(conversation_id: str) -> str:
    quoted = quote(conversation_id, safe="")
    # Browsers and routers tidy dots and slashes away, even escaped ones.
    return f"/conversations/{quoted}" if conversation_id.strip("./ ") else f"/conversations/-?id={quoted}"
