"""Rewrites training text in ways that must not matter: names, gender, spelling, typos and surrounding small print."""

import random
import re
import tomllib
from collections.abc import Sequence
from itertools import filterfalse
from pathlib import Path

from msgspec.structs import replace

from boilover.scorer.training.examples import Example

_TABLES = tomllib.loads(Path(__file__).with_name("noise.toml").read_text(encoding="utf-8"))
_GENDERS = _TABLES["genders"] | {after: before for before, after in _TABLES["genders"].items()}
_GENDERED = re.compile(rf"\b(?:{'|'.join(_GENDERS)})\b")
_RESPELLED = re.compile(rf"\b(?:{'|'.join(_TABLES['spellings'])})\b(?!')")
_HEATED = ("frustration", "sarcasm", "pressure", "abuse", "self_harm", "threat")
_LONG_WORDS = 34
_OF_WHOLE = ("satisfaction", "resolved", "aside")  # Labels of two messages that can't be joined by taking the higher.


def _respell(text: str, rng: random.Random) -> str:
    text = _RESPELLED.sub(lambda word: rng.choice([word[0], *_TABLES["spellings"][word[0]]]), text)
    return re.sub(r"(?<=\w{2}in)g\b", lambda _: rng.choice(["", "'", "g"]), text)


def _mistype(text: str, rng: random.Random) -> str:
    at = rng.randrange(len(text) or 1)
    return text[:at] + rng.choice(["", text[at : at + 2][::-1]]) + text[at + 2 :]


def _retype(text: str, rng: random.Random) -> str:
    """Careless typing made careful, or the other way about."""
    if text[:1].islower():
        return text[0].upper() + text[1:] + "." * text[-1].isalnum()
    return re.sub(r"[.,'](?!\d)", "", text[:1].lower() + text[1:])


def _frame(text: str, rng: random.Random) -> str:
    opening, closing = (
        rng.choice(_TABLES[part]).format(name=rng.choice(_TABLES["names"])) for part in ("openings", "closings")
    )
    return rng.choice([f"{opening} {text}", f"{opening} {text}", f"{text} {closing}", f"{opening} {text} {closing}"])


def _swap_gender(text: str, rng: random.Random) -> str:
    return _GENDERED.sub(lambda word: _GENDERS[word[0]], text)


_CHANGES = {
    "user": ((0.4, _swap_gender), (0.12, _respell), (0.1, _mistype), (0.25, _retype), (0.15, _frame)),
    "assistant": ((0.4, _swap_gender), (0.05, _retype)),
}


def _is_plain(example: Example) -> bool:
    return example.role == "user" and all(
        value == 0 for name, value in example.labels.items() if name != "satisfaction"
    )


def with_noise(examples: Sequence[Example], rng: random.Random) -> list[Example]:
    """The same English examples, some of them rewritten, and some set beside a plain remark as in a longer message."""
    plain = [example.text for example in examples if _is_plain(example)]
    noisy = []
    for example in examples:
        text = example.text
        if plain and example.labels.get("problem") and rng.random() < 0.12:
            text = " ".join(rng.sample([text, rng.choice(plain)], 2))
        for chance, change in _CHANGES[example.role]:
            text = change(text, rng) if rng.random() < chance else text
        noisy.append(replace(example, text=text))
    return noisy


def _garble(text: str, strays: Sequence[Example], rng: random.Random) -> str:
    words: list[str] = []
    for word in (given := text.split()):
        luck = rng.random()
        if luck < 0.07 and len(given) > 4:
            continue
        if luck < 0.14:
            words.append(rng.choice(rng.choice(strays).text.split() or [word]))
        words.insert(len(words) - (luck > 0.94), word if rng.random() < 0.7 else word.rstrip(".,!?"))
    return " ".join(words)


def _is_calm(example: Example) -> bool:
    return all(example.labels[name] < 0.1 for name in _HEATED)


def _joined(text: str, one: Example, other: Example) -> Example:
    labels = {name: max(value, other.labels[name]) for name, value in one.labels.items() if name not in _OF_WHOLE}
    return replace(one, text=text, labels=labels)


def garbled(examples: Sequence[Example], count: int, rng: random.Random) -> list[Example]:
    """The corpus's user turns with words dropped, added and swapped, as by hurried typing or bad translation."""
    calm = list(filter(_is_calm, examples))
    disturbed = []
    for _ in range(count if calm else 0):
        example = rng.choice(examples)
        if rng.random() < 0.4:  # Two messages run together, most often both calm.
            pair = [rng.choice(calm), rng.choice(calm) if rng.random() < 0.7 else example]
            example = _joined(" ".join(one.text for one in rng.sample(pair, 2)), *pair)
        disturbed.append(replace(example, text=_garble(example.text, calm, rng)))
    return disturbed


def buried(examples: Sequence[Example], count: int, rng: random.Random) -> list[Example]:
    """Long calm messages with one line put in, so that this line, and not their length, decides the labels."""
    long = [one for one in examples if _is_calm(one) and len(one.text.split()) >= _LONG_WORDS]
    short = [one for one in examples if len(one.text.split()) < _LONG_WORDS / 2]
    calm, heated = list(filter(_is_calm, short)), list(filterfalse(_is_calm, short))
    kinds = [kind for kind in (calm, calm, heated, [one for one in short if one.labels["self_harm"]]) if kind]
    messages = []
    for _ in range(count if long and kinds else 0):
        around, line = rng.choice(long), rng.choice(rng.choice(kinds))
        sentences = re.split(r"(?<=[.?]) ", around.text)
        sentences.insert(rng.randint(0, len(sentences)), line.text + "." * line.text[-1:].isalnum())
        messages.append(_joined(" ".join(sentences), around, line))
    return messages
