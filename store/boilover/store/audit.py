"""The record of exports and erasures."""

from uuid import uuid4

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.store.database import Database, sql_file


class AuditEntry(Struct, frozen=True):
    id: str
    time_us: int
    actor: str
    address: str
    action: str
    detail: str


def record_audit(database: Database, actor: str, address: str, action: str, detail: str) -> None:
    """`detail` outlives erasures, so it must not name a conversation or a customer."""
    database.insert("audit", [AuditEntry(uuid4().hex, now_us(), actor, address, action, detail)])


def audit_entries(database: Database, most: int, skip: int = 0) -> list[AuditEntry]:
    return database.rows(sql_file("audit/newest"), AuditEntry, most=most, skip=skip)
