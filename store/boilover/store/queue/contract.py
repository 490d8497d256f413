"""What the gateway, the relay and the worker may expect of any turn queue."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from boilover.core.errors import BoiloverError


class Record(NamedTuple):
    key: bytes  # Records with one key are delivered in order.
    payload: bytes  # A serialised Envelope.


class RefusedError(BoiloverError):
    """The queue will never take these records as it is set up. The others of their batch are safe."""

    def __init__(self, reasons: dict[Record, str]) -> None:
        super().__init__(f"The queue refused a record: {next(iter(reasons.values()))}.")
        self.reasons = reasons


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
        """How many records wait for this reader and those that share its work."""

    def close(self) -> None: ...


class DeadLetters(Protocol):
    def dead_letters(self) -> list[tuple[Record, str]]:
        """What was set aside and not sent again, with the reasons."""

    def resend_dead_letters(self) -> int:
        """Put them back in the queue, and return their number."""
