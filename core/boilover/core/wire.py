"""Between plain values and the messages of the turn queue."""

from google.protobuf.message import DecodeError

from boilover.core.conversation import Origin, Role, Source, Status, Turn
from boilover.v1 import turn_pb2 as pb

FORMAT_VERSION = 1
ADVISED_TURNS = 40  # How much of a history the advice for a bot rests on.
_LATEST_TIME_US = 4_102_444_800 * 10**6  # The year 2100.

ROLES: dict[Role, pb.Role.ValueType] = {"user": pb.ROLE_USER, "assistant": pb.ROLE_ASSISTANT}
STATUSES: dict[Status, pb.Status.ValueType] = {
    "ok": pb.STATUS_OK,
    "failed": pb.STATUS_FAILED,
    "timeout": pb.STATUS_TIMEOUT,
    "abandoned": pb.STATUS_ABANDONED,
}
SOURCES: dict[Source, pb.Source.ValueType] = {
    "live": pb.SOURCE_LIVE,
    "import": pb.SOURCE_IMPORT,
    "bench": pb.SOURCE_BENCH,
}
_ROLE_NAMES = {number: name for name, number in ROLES.items()}
_STATUS_NAMES = {number: name for name, number in STATUSES.items()}
_SOURCE_NAMES = {number: name for name, number in SOURCES.items()}


class UndecodableError(ValueError):
    """A record that this release can't read. The message never quotes it."""


def is_storable_time(time_us: int) -> bool:
    return 0 < time_us < _LATEST_TIME_US


def decode_envelope(payload: bytes) -> pb.Envelope:
    try:
        envelope = pb.Envelope.FromString(payload)
    except DecodeError:
        raise UndecodableError("not an Envelope message") from None
    if envelope.version != FORMAT_VERSION:
        raise UndecodableError(f"format version {envelope.version}; this scorer reads {FORMAT_VERSION}")
    if envelope.HasField("report"):
        return envelope
    exchange = envelope.exchange
    if not exchange.id or not all(turn.id and turn.role in _ROLE_NAMES for turn in exchange.turns):
        raise UndecodableError("an exchange or turn with no id or role")
    if not all(map(is_storable_time, (exchange.time_us, *(turn.time_us for turn in exchange.turns)))):
        raise UndecodableError("a time outside the years 1970 to 2099")
    return envelope


def turn_from_wire(turn: pb.Turn) -> Turn:
    status = _STATUS_NAMES.get(turn.status, "ok")
    return Turn(_ROLE_NAMES[turn.role], turn.text, status, turn.latency_ms, turn.time_us, turn.id)


def origin_from_wire(origin: pb.Origin) -> Origin:
    return Origin(origin.bot, origin.version, origin.channel, origin.customer, tuple(origin.tags))


def source_from_wire(source: pb.Source.ValueType) -> Source:
    return _SOURCE_NAMES.get(source, "live")
