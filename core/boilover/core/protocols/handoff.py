"""Notices that the bot passed the customer to a person."""

import re
from collections.abc import Iterable

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PASSING = frozenset({"transfer", "connect", "route", "forward", "request", "talk", "speak", "contact", "call", "ask"})
_PEOPLE = frozenset({"human", "humans", "person", "operator", "representative", "supervisor", "staff"})
_HANDOFFS = frozenset({"handoff", "handover", "escalate", "escalation"})
_FILLERS = frozenset({"to", "a", "the", "live", "support", "agent", "agents", "chat", "conversation", "customer"})
_OBJECTS = frozenset({"ticket", "case", "issue", "request", "trigger", "start", "initiate", "action", "team"})
_LOOKUPS = frozenset({"get", "check", "list", "is", "can", "search", "lookup", "cancel"})


def is_handoff(tool_names: Iterable[str], text: str = "", markers: Iterable[str] = ()) -> bool:
    """True if a tool's name says so, or if a marker is a tool's name or stands in the text. Case is ignored."""
    names = list(tool_names)
    if any(map(_names_a_handoff, names)):
        return True
    wanted = [marker.casefold() for marker in markers if marker]
    if not wanted:
        return False
    folded_text, folded_names = text.casefold(), {name.casefold() for name in names}
    return any(marker in folded_names or marker in folded_text for marker in wanted)


def _names_a_handoff(name: str) -> bool:
    spaced = " ".join(_WORD.findall(name)).lower().replace("hand o", "hando")
    words = set(spaced.split())
    if words & _LOOKUPS:
        return False
    if words & _PEOPLE or "live agent" in spaced:
        return bool(words & (_PASSING | _HANDOFFS)) or words <= _PEOPLE | _FILLERS
    # `transfer_to_billing_agent` and `handoff_to_refunds` pass between bots, so any other word rules it out.
    plain = words <= _HANDOFFS | _PASSING | _FILLERS | _OBJECTS
    return plain and bool(words & _HANDOFFS)
