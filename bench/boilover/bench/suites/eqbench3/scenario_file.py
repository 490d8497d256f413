"""The makers' text formats: scenarios, their notes, and lists of criteria."""

import re
from typing import Literal

Kind = Literal["role-play", "drafting", "analysis", "chat"]
_HEADER = re.compile(r"#{8}\s*(\S+)")
_TURN = re.compile(r"#{7}\s*Prompt\d+")


def parse_scenarios(text: str) -> dict[str, list[str]]:
    """Each scenario's user turns. One with no well-formed turn is dropped, as the makers drop theirs."""
    scenarios: dict[str, list[list[str]]] = {}
    turns: list[list[str]] = []
    for line in text.split("\n"):
        if header := _HEADER.match(line.strip()):
            turns = scenarios[header[1]] = []
        elif _TURN.match(line.strip()):
            turns.append([])
        elif turns:
            turns[-1].append(line)
    said = {name: [turn for lines in each if (turn := "\n".join(lines).strip())] for name, each in scenarios.items()}
    return {name: each for name, each in said.items() if each}


def parse_notes(text: str) -> dict[str, str]:
    parts = re.split(r"^# (.*)$", text, flags=re.MULTILINE)
    return {name.strip(): note.strip() for name, note in zip(parts[1::2], parts[2::2], strict=True)}


def parse_criteria(text: str) -> list[str]:
    return [name for line in text.split("\n") if (name := line.strip()) and not name.startswith("#")]


def kind_of(scenario_id: str) -> Kind:
    """The file doesn't say: the makers decide by id."""
    number = int(scenario_id) if scenario_id.isdecimal() and len(scenario_id) < 9 else 0
    if 401 <= number <= 420:
        return "analysis"
    if 201 <= number <= 209:
        return "drafting"
    return "chat" if number in (8, 10, 12, 14) else "role-play"
