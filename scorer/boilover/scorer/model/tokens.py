"""Turns a message into the encoder's tokens, for training and scoring alike."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tokenizers import Tokenizer

WINDOW = 126  # The most tokens that the encoder reads at once, without the start and end marks.

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|\n\s*|(?<=[。！？])(?![。！？])")
_CAPITALS = re.compile(r"(\b[A-ZÀ-ÖØ-ÞА-Я]{2,}(?:['’][A-Z]{1,2})?\b)")
_EMOJI = re.compile("([\u2600-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001faff])\\1*")


class Sentence(NamedTuple):
    tokens: slice
    span: tuple[int, int]  # Its characters in the message.


class Tokens(NamedTuple):
    """A message's tokens, without the start and end marks."""

    ids: list[int]
    shouted: list[bool]  # The English base lowercases its input, so capitals reach it by this flag.
    sentences: list[Sentence]

    def windows(self) -> Iterator[slice]:
        """Cover every token once, cutting between sentences where they are short enough."""
        start = end = 0
        for sentence in self.sentences:
            if sentence.tokens.stop - start > WINDOW and end > start:
                yield slice(start, end)
                start = end
            end = sentence.tokens.stop
            while end - start > WINDOW:
                yield slice(start, start + WINDOW)
                start += WINDOW
        yield slice(start, end)


def _sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    start = len(text) - len(text.lstrip())
    for gap in _SENTENCE_END.finditer(text, start):
        yield start, gap.start()
        start = gap.end()
    yield start, len(text)


def _emoji_name(emoji: re.Match[str]) -> str:
    return f" {unicodedata.name(emoji[1], '').lower()} "


class Splitter:
    def __init__(self, path: Path) -> None:
        tokenizer: Any = Tokenizer.from_file(str(path))
        if hasattr(tokenizer, "compile"):
            tokenizer.padding = tokenizer.truncation = None
            tokenizer = tokenizer.compile()
        else:  # tokenizers before 1.0, which transformers still requires.
            tokenizer.no_padding()
            tokenizer.no_truncation()
        self._encode = tokenizer.encode
        self.start, self.end = self._encode("").ids
        # The English vocabulary has no emoji, but it can read their names, such as "pouting face".
        self._spells_emoji = tokenizer.token_to_id("[UNK]") in self._encode("😡").ids

    def split(self, text: str) -> Tokens:
        tokens = Tokens([], [], [])
        for start, end in _sentence_spans(text):
            sentence, first = text[start:end].rstrip(), len(tokens.ids)
            spelled = _EMOJI.sub(_emoji_name, sentence) if self._spells_emoji else sentence
            for at, run in enumerate(_CAPITALS.split(spelled)):
                if run := run.strip():
                    ids = self._encode(run.lower() if at % 2 else run, add_special_tokens=False).ids
                    tokens.ids.extend(ids)
                    tokens.shouted.extend([at % 2 == 1] * len(ids))
            if len(tokens.ids) > first:
                tokens.sentences.append(Sentence(slice(first, len(tokens.ids)), (start, start + len(sentence))))
        return tokens
