"""A Zendesk ticket with its comments. The requester is the customer."""

from collections.abc import Iterator

from boilover.core.conversation import Conversation, Origin, Turn
from boilover.core.logs.formats.reader import RecordReader
from boilover.core.logs.markup import html_text, without_quoted_email
from boilover.core.protocols.documents import Document, dig, objects, string
from boilover.core.protocols.messages import read_content, read_tags
from boilover.core.protocols.text import clean, label


def matches(record: Document) -> bool:
    comments = _comments(record)
    return comments is not None and ("requester_id" in _ticket(record) or any("author_id" in each for each in comments))


def read(record: Document, reader: RecordReader) -> Iterator[Conversation]:
    ticket = _ticket(record)
    comments = _comments(record) or []
    timed = [(reader.moment(each.get("created_at")), each) for each in comments if each.get("public") is not False]
    reader.count("skipped as private notes", len(comments) - len(timed))
    if timed and all(time_us for time_us, _ in timed):
        timed = sorted(timed[:: -1 if timed[0][0] > timed[-1][0] else 1], key=lambda pair: pair[0])
    requester = label(ticket.get("requester_id") or dig(ticket, "requester", "id"))
    if not requester and timed:
        reader.count("tickets with no requester_id, whose first author was taken for the customer")
        requester = label(timed[0][1].get("author_id"))
    copied_in = {label(user.get("id")) for user in objects(record.get("users")) if user.get("role") == "end-user"}
    turns: list[Turn] = []
    for time_us, comment in timed:
        author = label(comment.get("author_id"))
        side = reader.speakers.given(author) or ("user" if author == requester or author in copied_in else "assistant")
        if turn := read_content(side, without_quoted_email(clean(_body(comment)))).turn(time_us):
            turns.append(turn)
    origin = Origin(
        channel=label(dig(ticket, "via", "channel")), customer=requester, tags=read_tags(ticket.get("tags"))
    )
    yield reader.conversation(label(ticket.get("id") or ticket.get("ticket_id")), turns, origin)


def _ticket(record: Document) -> Document:
    ticket = record.get("ticket")
    return ticket if type(ticket) is dict else record


def _comments(record: Document) -> list[Document] | None:
    comments = record.get("comments", _ticket(record).get("comments"))
    return objects(comments) if type(comments) is list else None


def _body(comment: Document) -> str:
    return string(comment.get("body") or comment.get("plain_body")) or html_text(string(comment.get("html_body")))
