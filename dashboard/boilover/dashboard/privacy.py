"""Erasure, and the audit entry that every erasure and export leaves."""

from contextlib import closing

from litestar.exceptions import NotFoundException
from msgspec import Struct

from boilover.core.customers import customer_key, hash_customer
from boilover.core.errors import BoiloverError
from boilover.dashboard.access import visitor_of
from boilover.dashboard.services import AnyRequest, services_of
from boilover.store.audit import record_audit
from boilover.store.conversations import load_rows
from boilover.store.erasure import conversations_of_customer, erase_conversations
from boilover.store.queue.spool import Spool

UNKNOWN = "No conversation has this id. It may not be scored yet, or it was erased."
NO_CUSTOMER = "No conversation has this customer. Check the id, and that every part has the same --customer-key."


class Erasure(Struct, frozen=True, forbid_unknown_fields=True):
    """One of the two. `customer` is the id as your systems know it, not its hash."""

    conversation: str = ""
    customer: str = ""


def erase(request: AnyRequest, erasure: Erasure) -> int:
    """Returns the number of conversations erased."""
    services = services_of(request)
    if bool(erasure.conversation) == bool(erasure.customer):
        raise BoiloverError("Name either a `conversation` or a `customer`.")
    if erasure.customer:
        ids = conversations_of_customer(services.database, customer_hash(request, erasure.customer))
    else:
        ids = list(load_rows(services.database, [erasure.conversation]))
    if not ids:
        raise NotFoundException(NO_CUSTOMER if erasure.customer else UNKNOWN)
    audit(request, "erase", f"one customer; conversations: {len(ids)}" if erasure.customer else "one conversation")
    # The spool first: if it fails, the conversations are still there to be asked for again.
    if (services.settings.data / "spool.sqlite").exists():
        with closing(Spool(services.settings.data)) as spool:
            spool.forget(id_.encode() for id_ in ids)
            spool.scrub()
    erase_conversations(services.database, ids)
    return len(ids)


def customer_hash(request: AnyRequest, customer: str) -> str:
    return hash_customer(customer, customer_key(services_of(request).settings))


def audit(request: AnyRequest, action: str, detail: str) -> None:
    """Called before the deed, so that none goes unrecorded."""
    visitor = visitor_of(request)
    actor = f"{visitor.name} ({visitor.role})" if visitor and visitor.name else "admin"
    record_audit(services_of(request).database, actor, request.client.host if request.client else "", action, detail)
