"""What the gateway, the relay and the worker may expect of any turn queue."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Record(NamedTuple):
    key: bytes  # Records with one key are delivered in order.
    payload: bytes  # A serialised Envelope.


class TurnSink(Protocol):
    def publish(self, records: Sequence[Record]) -> None:
        """Return once all are safe. After an UnavailableError some may be; publishing them again is harmless."""

    def close(self) -> None: ...


class TurnSource(Protocol):
    def poll(self, limit: int, timeout: float) -> list[Record]:
        """The oldest uncommitted records. Until `commit`, they are delivered again, here or to another reader."""

    def commit(self) -> None:
        """Finish with the records of the last poll."""

    def reject(self, record: Record, reason: str) -> None:
        """Set a record aside as a dead letter. Their number or size is bounded."""

    def backlog(self) -> int:
        """How many records wait for this reader."""

    def close(self) -> None: ...
