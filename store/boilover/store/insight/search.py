"""A search's words as the parameters of insight/search.sql."""

import re

from boilover.core.errors import BoiloverError
from boilover.store.database import Database

MAX_SEARCH_CHARS = 200
_INDEXED_TOKENS = 16
_EDGE = "[^a-z0-9]"  # As in the index, so scripts that are written without spaces can be searched too.


def search_parameters(phrase: str) -> dict[str, str | list[str]]:
    words = phrase.split()
    if not words or len(phrase) > MAX_SEARCH_CHARS:
        raise BoiloverError(f"q: search for 1 to {MAX_SEARCH_CHARS} characters.")
    pattern = r"[\s\p{Z}]+".join("".join(map(_literal, word)) for word in words)
    before = f"(?:^|{_EDGE})" if re.match("[A-Za-z0-9]", words[0]) else ""
    after = f"(?:$|{_EDGE})" if re.match("[A-Za-z0-9]", words[-1][-1]) else ""
    tokens = sorted(map(str.lower, re.findall("[A-Za-z0-9]+", phrase)), key=len, reverse=True)
    return {"pattern": f"(?i){before}{pattern}{after}", "tokens": tokens[:_INDEXED_TOKENS]}


def has_word_index(database: Database) -> bool:
    """An older ClickHouse keeps the Bloom filter instead."""
    return database.has_migration("0007_word_index.sql")


def is_one_token(phrase: str) -> bool:
    """Whether the index alone tells which turns hold it."""
    return phrase.isascii() and phrase.isalnum()


def _literal(character: str) -> str:
    if character in "'’":  # Phones type one, and keyboards the other.
        return "['’]"
    return character if character.isalnum() else f"\\x{{{ord(character):x}}}"
