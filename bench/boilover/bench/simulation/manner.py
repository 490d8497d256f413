"""The manner of a reply, by its words: how much of it is only sympathy, and whether it brushes the user off."""

import re
import tomllib
from pathlib import Path

from msgspec import Struct

from boilover.bench.simulation import wording

_PATTERNS = {
    name: re.compile(rf"\b(?:{'|'.join(patterns)})")
    for name, patterns in tomllib.loads(Path(__file__).with_name("manner.toml").read_text(encoding="utf-8")).items()
}
_TURNS_TO_BUSINESS = re.compile(
    r"[;:]\s|\s[-–]\s|—|,? (?=(?:but|so|and) (?:i|we|here|let)\b)|, (?=(?:i|we)'(?:ll|ve)|let me)"
)
_ENOUGH_TOPICS = 4


class Manner(Struct, frozen=True):
    sympathetic: bool
    substance: float  # From 0 to 1: how much is left once the sympathy is taken out.
    brushes_off: bool


def manner_of(own_words: str) -> Manner:
    text = wording.plain(own_words)
    parts = [part for sentence in wording.sentences(text) for part in _TURNS_TO_BUSINESS.split(sentence)]
    business = [part for part in parts if not _PATTERNS["sympathy"].search(part)]
    substance = min(1.0, len(wording.topics(" ".join(business))) / _ENOUGH_TOPICS)
    return Manner(len(business) < len(parts), substance, bool(_PATTERNS["brush_off"].search(f"{text}.")))
