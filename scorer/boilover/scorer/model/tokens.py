"""Turns a message into the encoder's tokens, for training and scoring alike."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tokenizers import Tokenizer

WINDOW = 126  # The most tokens that the encoder reads at once, without the start and end marks.

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|\n\s*|(?<=[。！？])(?![。！？])")
_CAPITALS = re.compile(r"(\b[A-ZÀ-ÖØ-ÞА-Я]{2,}(?:['’][A-Z]{1,2})?\b)")
_EMOJI = re.compile("([\u2600-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001faff])\\1*")
_SPELLINGS = tomllib.loads(Path(__file__).with_name("spellings.toml").read_text(encoding="utf-8"))
_STANDARD = {variant: word for word, variants in _SPELLINGS.items() for variant in variants}
_VARIANT = re.compile(rf"(?<![\w'-])(?:{'|'.join(_STANDARD)}|[a-z]{{2,20}}in'?)(?![\w'-])")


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
        self._token_id = tokenizer.token_to_id
        self._english_only = tokenizer.token_to_id("[UNK]") in self._encode("😡").ids

    def _standard(self, variant: re.Match[str]) -> str:
        word = variant[0].rstrip("'")
        dropped_g = self._token_id(word) is None and self._token_id(f"{word}g") is not None
        return str(_STANDARD.get(word) or (f"{word}g" if dropped_g else variant[0]))

    def _respell(self, sentence: str) -> str:
        """The English vocabulary lacks emoji and dialect spellings, but can read "pouting face" and "don't"."""
        return _VARIANT.sub(self._standard, _EMOJI.sub(_emoji_name, sentence)) if self._english_only else sentence

    def split(self, text: str) -> Tokens:
        tokens = Tokens([], [], [])
        for start, end in _sentence_spans(text):
            sentence, first = text[start:end].rstrip(), len(tokens.ids)
            for at, run in enumerate(_CAPITALS.split(self._respell(sentence))):
                if run := run.strip():
                    ids = self._encode(run.lower() if at % 2 else run, add_special_tokens=False).ids
                    tokens.ids.extend(ids)
                    tokens.shouted.extend([at % 2 == 1] * len(ids))
            if len(tokens.ids) > first:
                tokens.sentences.append(Sentence(slice(first, len(tokens.ids)), (start, start + len(sentence))))
        return tokens
