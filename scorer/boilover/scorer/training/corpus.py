"""Reads the support corpus, whose format and labels are described in scorer/corpus/README.md."""

import re
from collections.abc import Iterator
from pathlib import Path

from boilover.scorer.training.examples import Dialogue, Example, Labels, with_risk

SOURCES = ("corpus", "singles", "general", "taunts")
HELD_OUT = 0.12
LOOPS = "loops"  # Conversations that only the context heads learn from.
USER_TAGS = {
    "us": "blames_us",
    "out": "blames_outside",
    "push": "pressure",
    "leave": "threat",
    "human": "wants_human",
    "abuse": "abuse",
    "harm": "self_harm",
    "again": "repeats",
    "no": "corrects",
    "fixed": "resolved",
    "chat": "friendly",
    "sad": "sadness",
    "fear": "fear",
    "joy": "joy",
    "lost": "confusion",
    "sarc": "sarcasm",
    "aside": "aside",
}
REPLY_TAGS = {
    "emp": "empathy",
    "canned": "canned",
    "sorry": "apology",
    "refuse": "refusal",
    "bad": "bad_news",
    "give": "concession",
    "cave": "caves",
    "broke": "breakdown",
    "rude": "dismissive",
    "fix": "concrete",
    "handoff": "handoff",
}
# Each signal's target at heat 0 to 4.
_BY_HEAT = {
    "upset": (0.0, 0.3, 0.85, 1.0, 1.0),
    "frustration": (0.0, 0.02, 0.3, 0.95, 1.0),
    "fury": (0.0, 0.0, 0.0, 0.1, 1.0),
    "problem": (0.0, 1.0, 1.0, 1.0, 1.0),
    "anger": (0.0, 0.02, 0.3, 0.8, 1.0),
}
_LINE = re.compile(r"(?:U([0-4])([0-4])|([AB])([0-4]))((?: +[a-z]+)*) *\| ?(.*)")
_RATED = re.compile(r"V([1-9])([1-9]) *\| ?(.*)")
_RATING_STEP = 0.15  # Puts the nine steps on the scale that EmoBank's raters used.
_TAUNT = re.compile(r"T([0-9]) *\| ?(.*)")
_TAUNT_CURVE = 1.5  # People call borderline lines abusive less often than these ratings say.
_LANGUAGE = re.compile(r"# *\[([a-z]{2})\]")


def _user(heat: int, trust: int, tags: set[str], text: str) -> Example:
    labels: Labels = {signal: float(tag in tags) for tag, signal in USER_TAGS.items()}
    labels |= {signal: targets[heat] for signal, targets in _BY_HEAT.items()}
    labels["satisfaction"] = trust / 4
    if heat == 1 and (tags & {"us", "again", "no"}):
        labels["upset"] = 0.55 if "us" in tags else 0.45
    if "aside" in tags and "harm" not in tags:
        labels |= {signal: labels[signal] * 0.25 for signal in ("upset", "frustration", "fury", "problem")}
    elif "us" not in tags and tags & {"out", "harm"} and not tags & {"abuse", "push", "leave", "again", "no"}:
        # Heat also covers grief and fright, which are no anger at anyone.
        labels |= {signal: labels[signal] * 0.2 for signal in ("frustration", "fury", "anger")}
    # The public sets define the emotions; the corpus only shows how they sound in support.
    weights = dict.fromkeys(("anger", "sadness", "fear", "joy"), 0.4) | {
        "upset": 4,
        "frustration": 2,
        "satisfaction": 2,
    }
    return Example("user", text, labels, weights)


def _reply(quality: int, tags: set[str], text: str) -> Example:
    labels: Labels = {signal: float(tag in tags) for tag, signal in REPLY_TAGS.items()}
    labels["helpful"] = quality / 4
    if "emp" not in tags and {"canned", "sorry"} <= tags:
        labels["empathy"] = 0.25
    return Example("assistant", text, labels, {"helpful": 2})


def _rated(valence: int, arousal: int, text: str) -> Example:
    labels = {"valence": (valence - 5) * _RATING_STEP, "arousal": (arousal - 4) * _RATING_STEP / 2}
    return Example("user", text, labels, {"valence": 0.6, "arousal": 0.6})


def _example(line: str) -> Example | None:
    if rated := _RATED.fullmatch(line):
        return _rated(int(rated[1]), int(rated[2]), rated[3])
    if taunt := _TAUNT.fullmatch(line):
        return Example("user", taunt[2], {"abuse": (int(taunt[1]) / 9) ** _TAUNT_CURVE}, {"abuse": 1.5})
    if not (match := _LINE.fullmatch(line)):
        return None
    heat, trust, _, quality, tags, text = match.groups()
    text = text.replace("\\n", "\n")
    return (
        _user(int(heat), int(trust), set(tags.split()), text) if heat else _reply(int(quality), set(tags.split()), text)
    )


def _source_of_single(turn: Example) -> str:
    return "singles" if "upset" in turn.labels else "taunts" if "abuse" in turn.labels else "general"


def _dialogues(path: Path) -> Iterator[Dialogue]:
    for block in re.split(r"^(?=#)", path.read_text(encoding="utf-8"), flags=re.MULTILINE):
        language = match[1] if (match := _LANGUAGE.match(block)) else "en"
        turns: list[Example] = []
        alternatives: list[tuple[int, Example]] = []
        for line in block.split("\n"):
            if not (example := _example(line.strip())):
                continue
            if not line.startswith("A"):
                turns.append(example)
            elif turns and turns[-1].role == "assistant":
                alternatives.append((len(turns) - 1, example))
        if path.name.startswith("singles-"):
            for turn in turns:
                yield Dialogue(_source_of_single(turn), (turn,), language=language)
        elif turns:
            source = LOOPS if path.name.startswith("loops-") else "corpus"
            yield Dialogue(source, with_risk(turns), tuple(alternatives), language)


def read_corpus(folder: Path) -> list[Dialogue]:
    """Every conversation and single message. Lines that `malformed` would name are skipped."""
    return [dialogue for path in sorted(folder.glob("*.txt")) for dialogue in _dialogues(path)]


def is_held_out(dialogue: Dialogue) -> bool:
    """Whether this is in the part of the corpus that is kept for the context heads."""
    return dialogue.source == LOOPS or (dialogue.source in SOURCES and dialogue.held_out(HELD_OUT))


def malformed(folder: Path) -> Iterator[str]:
    """Name each line that breaks the format or carries an unknown tag."""
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
            is_rated = _RATED.fullmatch(line.strip()) or _TAUNT.fullmatch(line.strip())
            if line.strip() and not line.startswith("#") and not is_rated:
                match = _LINE.fullmatch(line.strip())
                if not match or set(match[5].split()) - (USER_TAGS if match[1] else REPLY_TAGS).keys():
                    yield f"{path.name}, line {number}: {line[:60]}"
