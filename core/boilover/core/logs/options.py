"""What a user can say about a log when the guess is wrong."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class LogOptions:
    """Overrides for what is otherwise guessed from the file."""

    conversation_column: str | None = None
    """The column that names the conversation. Give a column by its heading, or by its number from 1."""
    speaker_column: str | None = None
    """The column that says who wrote the message."""
    text_column: str | None = None
    """The column that holds the message."""
    time_column: str | None = None
    """The column that holds the time, or `none` to keep the file's order."""
    question_column: str | None = None
    """With one exchange a row, the column of the customer's words."""
    answer_column: str | None = None
    """With one exchange a row, the column of the bot's words."""
    user_speakers: tuple[str, ...] = ()
    """Speakers who are the customer. `*` stands for every speaker that is not otherwise known."""
    bot_speakers: tuple[str, ...] = ()
    """Speakers who are the bot or an agent. `*` works here too."""
    ignore_speakers: tuple[str, ...] = ()
    """Speakers whose messages are not turns. `*` works here too."""
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    """How to read a date such as 03/04/2026."""
    timezone: str = "UTC"
    """The zone of times that name none, such as Europe/Berlin."""
    delimiter: str | None = None
    """The character between a CSV file's columns, or `tab`."""
    encoding: str | None = None
    """The file's text encoding, such as cp1252."""
    sheet: str | None = None
    """The worksheet to read."""
    handoff_markers: tuple[str, ...] = ()
    """Tool names, or words in a reply, that mean the bot passed the customer to a person."""
    skip_bad_rows: bool = False
    """Count rows and lines that can't be read and carry on, instead of stopping at the first."""
