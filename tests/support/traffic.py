"""Exchanges as a gateway would spool them."""

from itertools import count

from boilover.core.clock import now_us
from boilover.core.conversation import Origin, Turn
from boilover.core.exchanges import ExchangeWriter, Observed
from boilover.core.protocols.contract import Ask, Reply
from boilover.core.redaction import Redactor
from boilover.store.queue.contract import Record

WRITER = ExchangeWriter(Redactor(), b"key")
_STARTED_US = now_us() - 3600 * 10**6
_SERIAL = count()


def alternating(*texts):
    return tuple(Turn(("user", "assistant")[at % 2], text) for at, text in enumerate(texts))


def envelope(history, said, reply, *, status="ok", named="", customer="", later_s=0, previous="", reply_id=""):
    """`reply` None is a tool call. Each envelope is a millisecond newer than the last."""
    serial = next(_SERIAL)
    seen = Observed(
        id=f"exchange-{serial:06}",
        ask=Ask(tuple(said), history, previous_reply_id=previous),
        reply=Reply(reply or "", id=reply_id),
        answered=reply is not None,
        status=status,
        started_us=_STARTED_US + serial * 1000 + later_s * 10**6,
        conversation_id=named,
        origin=Origin(customer=customer),
    )
    return WRITER.from_traffic(seen)[1]


def chat(*texts, **options):
    """One envelope for each round of a conversation that sends its whole history each time."""
    rounds = range(0, len(texts), 2)
    return [envelope(alternating(*texts[:at]), [texts[at]], texts[at + 1], **options) for at in rounds]


def records(envelopes):
    return [Record(b"key", each.SerializeToString()) for each in envelopes]
