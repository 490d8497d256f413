"""The simulator of record: a language model plays the user."""

import math
from typing import Any

from boilover.bench.chat.messages import Sampling, Speaker
from boilover.bench.simulation.episode import Episode, Reaction
from boilover.bench.simulation.prompting import ask, text_of, yes_or_no

_KEYS = ("anger_delta", "trust_delta", "anger", "trust")
_PLACEHOLDER = "what you type next"  # Weak models hand back the prompt's example, with its changes of 0.
_SAMPLING = Sampling(temperature=0.7, max_tokens=2000)


class ModelUser:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker

    async def react(self, episode: Episode) -> Reaction:
        number = len(episode.rounds) + 1
        values = {
            "scenario": episode.scenario,
            "transcript": episode.transcript,
            "round": number,
            "rounds": episode.most_rounds,
            "anger": f"{episode.anger:g}",
            "trust": f"{episode.trust:g}",
        }
        must_speak = number < episode.most_rounds and episode.scenario.mode != "verbatim"

        def read(answer: dict[str, Any]) -> Reaction | None:
            reaction = read_reaction(answer, episode.anger, episode.trust)
            return reaction if reaction and (reaction.says or reaction.leaves or not must_speak) else None

        return await ask(self._speaker, "simulator", values, _SAMPLING, _KEYS, read)


def read_reaction(answer: dict[str, Any], anger: float, trust: float) -> Reaction | None:
    anger_change, trust_change = _change(answer, "anger", anger), _change(answer, "trust", trust)
    if anger_change is None or trust_change is None or answer.get("reply") == _PLACEHOLDER:
        return None
    leaves = yes_or_no(answer.get("continue")) is False
    return Reaction(anger_change, trust_change, text_of(answer.get("reply")), leaves, text_of(answer.get("reflection")))


def _change(answer: dict[str, Any], axis: str, now: float) -> int | None:
    """Models give the new value in place of the change often enough to read that too."""
    if (change := _number(answer.get(f"{axis}_delta"))) is not None:
        return int(change)
    value = _number(answer.get(axis))
    return None if value is None else int(value - now)


def _number(value: object) -> float | None:
    try:
        number = float(str(value).replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
