"""What has been erased, remembered by digest so that the ids themselves can go."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Literal

from msgspec import Struct

from boilover.store.database import Database, sql_file

Kind = Literal["conversation", "exchange", "turn"]
Name = tuple[Kind, str]
_DIGESTS_A_QUERY = 4000  # A server takes at most 128 KiB in one parameter.


class _Tombstone(Struct):
    digest: int
    erased_us: int


def turn_name(conversation_id: str, turn_id: str) -> Name:
    return "turn", f"{conversation_id}\n{turn_id}"


def bury(database: Database, names: Iterable[Name], now_us: int) -> None:
    database.insert("tombstones", [_Tombstone(_digest(name), now_us) for name in names])


def buried(database: Database, names: Iterable[Name]) -> dict[Name, int]:
    """When each of those names that has a tombstone was erased."""
    by_digest = {_digest(name): name for name in names}
    digests = list(by_digest)
    return {
        by_digest[row.digest]: row.erased_us
        for at in range(0, len(digests), _DIGESTS_A_QUERY)
        for row in database.rows(
            sql_file("erasure/tombstones"), _Tombstone, digests=digests[at : at + _DIGESTS_A_QUERY]
        )
    }


def _digest(name: Name) -> int:
    return int.from_bytes(blake2b(":".join(name).encode(), digest_size=8).digest())
