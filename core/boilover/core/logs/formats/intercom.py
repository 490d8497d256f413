"""An Intercom conversation: `source` is the first message, and `conversation_parts` are the rest."""

from collections.abc import Iterator

from boilover.core.conversation import Conversation, Origin, Turn
from boilover.core.logs.formats.reader import RecordReader
from boilover.core.logs.markup import html_text, without_quoted_email
from boilover.core.protocols.documents import Document, dig, objects, string
from boilover.core.protocols.messages import read_content, read_tags
from boilover.core.protocols.text import label


def matches(record: Document) -> bool:
    return "conversation_parts" in record or (record.get("type") == "conversation" and "source" in record)


def read(record: Document, reader: RecordReader) -> Iterator[Conversation]:
    source = record.get("source") or record.get("conversation_message")
    first = [{"created_at": record.get("created_at"), **source}] if type(source) is dict else []
    parts = record.get("conversation_parts")
    if parts is None:
        reader.count("conversations with only their first message, as Intercom's list leaves the rest out")
    turns: list[Turn] = []
    customer, bot_spoke, handed_over = "", False, False
    for part in first + objects(dig(parts, "conversation_parts") or parts):
        if string(part.get("part_type")).startswith("note"):
            reader.count("skipped as private notes")
            continue
        if not part.get("body") and not part.get("attachments"):
            continue  # An event, such as an assignment or a close.
        author = label(dig(part, "author", "type"))
        side = reader.side("admin" if author == "team" else author)
        text = without_quoted_email(html_text(string(part.get("body"))))
        if turn := read_content(side, text).turn(reader.moment(part.get("created_at"))):
            turns.append(turn)
        customer = customer or (label(dig(part, "author", "id")) if side == "user" else "")
        is_bot = author == "bot" or bool(dig(part, "author", "from_ai_agent"))
        handed_over = handed_over or (bot_spoke and author == "admin" and not is_bot)
        bot_spoke = bot_spoke or is_bot
    tags = read_tags([tag.get("name") for tag in objects(dig(record, "tags", "tags"))])
    origin = Origin(channel=label(dig(source, "type")), customer=customer, tags=tags)
    yield reader.conversation(label(record.get("id")), turns, origin, ["handoff"] * handed_over)
