"""The same model-written conversations, as each kind of log would hold them."""

import csv
import gzip
import html
import io
import json
from datetime import UTC, datetime

from boilover.core.logs import LogOptions, read_log

CHATS = {
    "1001": [
        "Hi, my café's order hasn’t arrived; it was due Monday.",
        'Sorry about that. It says "in transit", due 3/4.',
        "That is useless.\nI paid £20, and I want it back <now> & fast!",
        "I have refunded you in full.",
    ],
    "1002": ["Do you open on Sundays?", "Yes, from 10 to 4.", "Great, thanks", "You're welcome."],
    "1003": ["- where is my invoice", "Under Account | Billing."],
}
EXPECTED = [
    (name, [("assistant" if at % 2 else "user", text) for at, text in enumerate(chat)]) for name, chat in CHATS.items()
]
START = int(datetime(2026, 3, 14, 9, 30, tzinfo=UTC).timestamp())


def messages(chats=CHATS):
    """(conversation, is the bot's, text, epoch seconds) for each message."""
    for number, (name, chat) in enumerate(chats.items()):
        yield from ((name, at % 2, text, START + at * 60 + number) for at, text in enumerate(chat))


def iso(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def rows(spell=iso, speakers=("customer", "bot"), chats=CHATS):
    body = [[name, speakers[bot], text, spell(time)] for name, bot, text, time in messages(chats)]
    return [["conversation_id", "speaker", "text", "timestamp"], *body]


def as_csv(table, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(table)
    return text.getvalue().encode(encoding)


def as_xlsx(*tables, epoch=None):
    import openpyxl

    book = openpyxl.Workbook()
    book.epoch = epoch or book.epoch
    for number, table in enumerate(tables):
        sheet = book.create_sheet(f"Sheet{number + 1}") if number else book.active
        for row in table:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_lines(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def _each(chats):
    said = {name: [] for name in chats}
    for name, *message in messages(chats):
        said[name].append(message)
    return said.items()


def _calls(chats):
    """(conversation, history with the question last, reply, time) for each exchange."""
    for name, said in _each(chats):
        history = [{"role": "assistant" if bot else "user", "content": text} for bot, text, _ in said]
        yield from ((name, history[:at], history[at], said[at - 1][2]) for at in range(1, len(said), 2))


def chat_records(chats=CHATS):
    system = {"role": "system", "content": "Be kind."}
    return [
        {"id": name, "messages": [system, *({"role": ("user", "assistant")[b], "content": t} for b, t, _ in said)]}
        for name, said in _each(chats)
    ]


def sharegpt(chats=CHATS):
    return [
        {"id": name, "conversations": [{"from": ("human", "gpt")[bot], "value": text} for bot, text, _ in said]}
        for name, said in _each(chats)
    ]


def rasa(chats=CHATS):
    def events(said):
        yield {"event": "action", "name": "action_session_start", "timestamp": START - 1}
        yield {"event": "user", "text": "/session_start", "timestamp": START - 1}
        yield from ({"event": ("user", "bot")[bot], "text": text, "timestamp": time + 0.0} for bot, text, time in said)

    return [{"sender_id": name, "slots": {}, "events": list(events(said))} for name, said in _each(chats)]


def intercom(chats=CHATS):
    def part(bot, text, time):
        body = "<p>" + html.escape(text).replace("\n", "</p>\n<p>") + "</p>"
        return {"part_type": "comment", "body": body, "created_at": time, "author": {"type": ("lead", "bot")[bot]}}

    note = {"part_type": "note", "body": "<p>What a pain.</p>", "author": {"type": "admin"}}
    close = {"part_type": "close", "body": None, "author": {"type": "admin"}}
    return [
        {
            "type": "conversation",
            "id": name,
            "source": part(*said[0]),
            "conversation_parts": {"conversation_parts": [note, *(part(*each) for each in said[1:]), close]},
        }
        for name, said in _each(chats)
    ]


def zendesk(chats=CHATS):
    def comment(bot, text, time):
        body = text if bot else f"{text}\n\nOn Sat, 14 Mar 2026 at 09:00, Shop <a@example.com> wrote:\n> Old words\n"
        return {"author_id": 7 + bot, "body": body, "public": True, "created_at": iso(time)}

    note = {"author_id": 8, "body": "What a pain.", "public": False, "created_at": iso(START)}
    return [
        {"id": name, "requester_id": 7, "comments": [*(comment(*each) for each in said), note]}
        for name, said in _each(chats)
    ]


def langfuse(chats=CHATS, whole_history=True):
    return [
        {
            "id": f"{name}-{len(history)}",
            "sessionId": name,
            "timestamp": iso(time),
            "input": json.dumps({"messages": history}) if whole_history else history[-1]["content"],
            "output": reply if whole_history else reply["content"],
        }
        for name, history, reply, time in _calls(chats)
    ]


def span_attributes(chats=CHATS):
    def parts(listed):
        return json.dumps([{"role": m["role"], "parts": [{"type": "text", "content": m["content"]}]} for m in listed])

    for name, history, reply, time in _calls(chats):
        said = {"gen_ai.input.messages": parts(history), "gen_ai.output.messages": parts([reply])}
        yield time, {"gen_ai.operation.name": "chat", "gen_ai.conversation.id": name, **said}


def otlp(chats=CHATS):
    spans = [
        {
            "traceId": f"{number:032x}",
            "spanId": f"{number:016x}",
            "startTimeUnixNano": str(time * 10**9),
            "attributes": [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()],
        }
        for number, (time, attributes) in enumerate(span_attributes(chats), 1)
    ]
    return {"resourceSpans": [{"scopeSpans": [{"spans": [*spans, {"name": "GET /health"}]}]}]}


def exchanges(chats=CHATS):
    body = [[name, history[-1]["content"], reply["content"]] for name, history, reply, _ in _calls(chats)]
    return [["Session ID", "Question", "Answer"], *body]


def flat(chats=CHATS):
    header, *body = rows(chats=chats)
    return [dict(zip(header, row, strict=True)) for row in body]


def pretty(value):
    return json.dumps(value, indent=2, ensure_ascii=False).encode()


EXPORTS = {
    "chat lines": lambda: as_lines(chat_records()),
    "chat lines, gzipped": lambda: gzip.compress(as_lines(chat_records()), mtime=0),
    "chat array": lambda: pretty(chat_records()),
    "chat array on one line": lambda: json.dumps(chat_records()).encode(),
    "chats in a wrapper": lambda: pretty({"count": 3, "conversations": chat_records(), "next": None}),
    "chats in pages": lambda: as_lines({"data": [record], "page": 1} for record in chat_records()),
    "chats one after another": lambda: b"\n".join(map(pretty, chat_records())),
    "sharegpt": lambda: pretty(sharegpt()),
    "csv": lambda: as_csv(rows()),
    "tsv": lambda: as_csv(rows(), delimiter="\t"),
    "csv of exchanges": lambda: as_csv(exchanges()),
    "xlsx": lambda: as_xlsx(rows()),
    "json rows": lambda: as_lines(flat()),
    "json rows in a wrapper": lambda: pretty({"messages": flat()}),
    "rasa": lambda: as_lines(rasa()),
    "intercom": lambda: pretty({"type": "conversation.list", "conversations": intercom()}),
    "zendesk": lambda: as_lines(zendesk()),
    "zendesk in a wrapper": lambda: pretty({"tickets": zendesk()}),
    "langfuse": lambda: pretty({"data": langfuse(), "meta": {"page": 1}}),
    "langfuse, plain text": lambda: as_lines(langfuse(whole_history=False)),
    "langfuse csv": lambda: as_csv(
        [list(langfuse()[0]), *([*list(each.values())[:-1], json.dumps(each["output"])] for each in langfuse())]
    ),
    "otlp": lambda: as_lines([otlp()]),
    "otlp, indented": lambda: pretty(otlp()),
    "spans": lambda: as_lines({"start_time": iso(time), "attributes": each} for time, each in span_attributes()),
}


def words(conversations):
    return [(each.id, [(turn.role, turn.text) for turn in each.turns]) for each in conversations]


class Reader:
    """Reads bytes as a log, from a file whose name gives nothing away, and keeps the notes."""

    def __init__(self, folder):
        self.path = folder / "log"
        self.notes = ""

    def __call__(self, content, **options):
        self.path.write_bytes(content if isinstance(content, bytes) else content.encode())
        notes = []
        try:
            return list(read_log(self.path, LogOptions(**options), note=notes.append))
        finally:
            self.notes = "\n".join(notes)
