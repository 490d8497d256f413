"""The most that a log may ask of us. docs/logs.md states each."""

MIB = 1024 * 1024

MAX_RECORD_CHARS = 32 * MIB  # One line, row or JSON record.
MAX_RECORD_CONTAINERS = 1_000_000  # Objects and lists in one JSON record: these cost memory out of all proportion.
MAX_TURNS = 20_000  # Four times what Zendesk allows a ticket.
MAX_CONVERSATION_BYTES = 128 * MIB  # Rows or spans gathered for one conversation.
MAX_RATIO = 500  # Of unpacked to packed size,
RATIO_GRACE_BYTES = 8 * MIB  # once it has held for this long.

RECORD_TOO_LONG = f"this record is longer than the limit of {MAX_RECORD_CHARS // MIB} MiB. Shorten or remove it."
PACKED_TOO_TIGHTLY = f"it unpacks to more than {MAX_RATIO} times its size, which is the limit. Unpack it first."
