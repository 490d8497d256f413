"""A Rasa tracker: `sender_id` and its `events`."""

from collections.abc import Iterator

from boilover.core.conversation import Conversation, Origin, Turn
from boilover.core.logs.formats.reader import RecordReader
from boilover.core.protocols.documents import Document, dig, objects, string
from boilover.core.protocols.rasa import asks_for_handoff, customer_words
from boilover.core.protocols.text import bot_text, label


def matches(record: Document) -> bool:
    events = record.get("events")
    return type(events) is list and ("sender_id" in record or any("event" in each for each in objects(events[:1])))


def read(record: Document, reader: RecordReader) -> Iterator[Conversation]:
    turns: list[Turn] = []
    actions: list[str] = []
    channel = bot = version = ""
    for event in objects(record["events"]):
        kind, text = event.get("event"), string(event.get("text"))
        if kind == "action":
            actions.append(label(event.get("name")))
        elif kind == "bot":
            actions += ["handoff"] * asks_for_handoff({"custom": dig(event, "data", "custom")})
            if text:
                turns.append(Turn("assistant", bot_text(text), time_us=reader.moment(event.get("timestamp"))))
            else:
                reader.count("skipped as bot messages with only an image or buttons")
        elif kind == "user" and not text.startswith("EXTERNAL: ") and (words := customer_words(text)) is not None:
            turns.append(Turn("user", words, time_us=reader.moment(event.get("timestamp"))))
            channel = label(event.get("input_channel")) or channel
        bot = label(dig(event, "metadata", "assistant_id")) or bot
        version = label(dig(event, "metadata", "model_id")) or version
    yield reader.conversation(label(record.get("sender_id")), turns, Origin(bot, version, channel), actions)
