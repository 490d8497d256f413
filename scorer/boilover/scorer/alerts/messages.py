"""An alert as the body of a request."""

from typing import Any

from boilover.core.clock import from_us
from boilover.store.alerts.log import Alert

FORMAT_VERSION = 1


def webhook_body(alert: Alert, dashboard_url: str) -> dict[str, Any]:
    return {
        "type": f"alert.{alert.kind}",
        "timestamp": from_us(alert.time_us),
        "data": {
            "version": FORMAT_VERSION,
            "id": alert.id,
            "rule": alert.rule,
            "title": alert.title,
            "reason": alert.reason,
            "url": dashboard_url + alert.path,
            "conversation": alert.conversation_id or None,
            "facts": alert.facts,
        },
    }


def slack_body(alert: Alert, dashboard_url: str) -> dict[str, Any]:
    # Callers choose ids and labels, so these go only into plain text, and escaped: `<!channel>` must ping nobody.
    facts = {"rule": alert.rule, "conversation": alert.conversation_id} | alert.facts
    details = " · ".join(f"{name.replace('_', ' ')} {value}" for name, value in facts.items() if value)
    link = f"*<{_escaped(dashboard_url + alert.path)}|{alert.title}>*"
    return {
        "text": alert.title,
        "unfurl_links": False,
        "blocks": [
            {"type": "section", "text": {"type": "mrkdwn", "text": link, "verbatim": True}},
            {"type": "section", "text": _plain(alert.reason)},
            {"type": "context", "elements": [_plain(details)]},
        ],
    }


def _plain(text: str) -> dict[str, Any]:
    return {"type": "plain_text", "text": _escaped(text)[:3000], "emoji": False}


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
