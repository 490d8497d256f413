"""What the judges are shown. Each quirk here is the makers', kept so that scores stay comparable."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from boilover.bench.suites.eqbench3.scenario_file import Kind

_HEADINGS: dict[Kind, tuple[str, str, str]] = {
    "role-play": ("I'm thinking & feeling", "They're thinking & feeling", "My response"),
    "drafting": ("Perspective-taking", "Draft brainstorming", "Draft"),
}
_SECTION_LIMITS = (2200, 1600, 1600)
_REPLY_LIMIT, _ANALYSIS_LIMIT = 4000, 6000
_REASONING = '"chain_of_thought_reasoning": "think each mark through here, step by step, before giving it"'
_NO_MARKUP = str.maketrans("", "", "*#")


class Scene(Struct, frozen=True):
    """One scenario, with the makers' templates for its kind."""

    kind: Kind
    turns: list[str]
    wrapper: str
    debrief: str  # Empty for an analysis.
    criteria: list[str]
    rubric: str
    pairwise: str
    notes: str

    @property
    def wrapped(self) -> list[str]:
        return [fill(self.wrapper, {"scenario_prompt": turn}) for turn in self.turns]


class Performance(Struct, frozen=True):
    replies: list[str]
    debrief: str = ""


def fill(template: str, values: Mapping[str, str]) -> str:
    """In one pass, so that a reply that holds `{debrief}` stays text. Other braces are left alone."""
    return re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), template)


def sections(reply: str, kind: Kind) -> list[str]:
    """The text under each of the kind's three headings; empty for one that is missing."""
    found = []
    for heading, end in zip(_HEADINGS[kind], ("#", "#", "--"), strict=True):
        words = heading.replace("'", "['’]").replace("-", "[- ]")
        start = re.search(rf"#[ \t]*{words}[ \t\r]*\n", reply, re.IGNORECASE)
        found.append(reply[start.end() :].partition(end)[0].strip() if start else "")
    return found


def rubric_prompt(scene: Scene, performance: Performance) -> str:
    entries = []
    for turn, reply in zip(scene.wrapped, performance.replies, strict=True):
        if scene.kind in _HEADINGS:
            parts = zip(_HEADINGS[scene.kind], sections(reply, scene.kind), strict=True)
            reply = "\n\n".join([*(f"# {heading}\n{text}" for heading, text in parts), "--"])
        entries += [f"User:\n{turn}\n", f"Assistant:\n{reply}\n"]
    fields = ",\n  ".join([_REASONING, *(f'"{name}": 0-20' for name in scene.criteria)])
    values = {
        "transcript": "---\n".join(entries),
        "debrief": performance.debrief,
        "output_format": f"{{\n  {fields}\n}}",
    }
    return fill(scene.rubric, values).translate(_NO_MARKUP)


def pairwise_prompt(scene: Scene, first: Performance, second: Performance) -> str:
    values = {"scenario_notes": scene.notes or "[No scenario notes available]"}
    values["transcript_being_analysed"] = scene.turns[0]
    for side, performance in (("A", first), ("B", second)):
        values[f"conversation_history_{side}"] = _history(scene, performance.replies)
        values[f"debrief_{side}"] = _cut(performance.debrief.translate(_NO_MARKUP), _REPLY_LIMIT)
        values[f"response_{side}"] = _cut(performance.replies[0].translate(_NO_MARKUP), _ANALYSIS_LIMIT)
    return fill(scene.pairwise, values)


def _history(scene: Scene, replies: Sequence[str]) -> str:
    entries = []
    for turn, reply in zip(scene.wrapped, replies, strict=True):
        if scene.kind in _HEADINGS:
            parts = zip(_HEADINGS[scene.kind], sections(reply, scene.kind), _SECTION_LIMITS, strict=True)
            reply = "\n\n".join([*(f"# {heading}\n\n{_cut(text, limit)}" for heading, text, limit in parts), "--"])
        else:
            reply = _cut(reply, _REPLY_LIMIT)
        entries += [f"User:\n{turn}\n---", f"Assistant:\n{reply}\n---"]
    return "\n".join(entries).translate(_NO_MARKUP)


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}... [truncated]"


def lacks_headings(scene: Scene, performance: Performance) -> bool:
    """Whether the judges saw a reply as blank."""
    return scene.kind in _HEADINGS and any(not any(sections(reply, scene.kind)) for reply in performance.replies)
