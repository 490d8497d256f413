"""Training data from finished runs, as OpenAI's fine-tuning chats and TRL's preference pairs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from pathlib import Path
from typing import Any

import msgspec

from boilover.bench.chat.messages import Message
from boilover.bench.chat.openai import as_openai
from boilover.bench.runs.plan import unlike_terms
from boilover.bench.runs.summary import Run
from boilover.bench.simulation.scenario_suite import ScenarioSuite
from boilover.bench.suite import Marked
from boilover.bench.suites.tau.tasks import TauEmotion
from boilover.core.errors import BoiloverError

Example = dict[str, Any]


def trajectories(runs: Sequence[Run], least_score: float) -> Iterator[Example]:
    """Each different successful episode: reward 1 in a task, or `least_score` and no forbidden act in a scenario."""
    seen = set()
    for run in runs:
        _check(run, (ScenarioSuite, TauEmotion), "scenarios, tau-scenarios or tau-emotion")
        least = 100 if isinstance(run.suite, TauEmotion) else least_score
        for episode in run.episodes:
            if _clean(episode) and _score(episode) >= least and (example := _trajectory(episode)):
                key = msgspec.json.encode(example)
                if key not in seen:
                    seen.add(key)
                    yield example


def preference_pairs(runs: Sequence[Run], least_gap: float) -> Iterator[Example]:
    """Where two episodes of one scenario part ways at a reply of the bot, the better reply and the worse."""
    attempts = defaultdict(list)
    for run in runs:
        _check(run, (ScenarioSuite,), "scenarios or tau-scenarios")
        if reasons := unlike_terms(
            runs[0].manifest, msgspec.structs.replace(run.manifest, trials=runs[0].manifest.trials)
        ):
            raise BoiloverError(
                f"{runs[0].path} and {run.path} can't be paired: {'; '.join(reasons)}. Export each alone."
            )
        for episode in run.episodes:
            attempts[episode.item.id].append(episode)
    for episodes in attempts.values():
        pairs = {}
        for better, worse in permutations(episodes, 2):
            if (at := _parting(better, worse, least_gap)) is not None:
                ours, theirs = better.play.transcript, worse.play.transcript
                pairs[ours[:at], ours[at], theirs[at]] = _system(better)
        for (prompt, chosen, rejected), system in pairs.items():
            if (prompt, rejected, chosen) not in pairs:  # Trials that disagree teach nothing.
                yield {"prompt": _chat(system + prompt), "chosen": _chat([chosen]), "rejected": _chat([rejected])}


def write_examples(examples: Iterable[Example], out: Path) -> int:
    """Nothing is written if there are none, and no file is overwritten."""
    lines = [msgspec.json.encode(example) + b"\n" for example in examples]
    try:
        if lines:
            out.parent.mkdir(parents=True, exist_ok=True)
            with out.open("xb") as file:
                file.writelines(lines)
    except OSError as error:
        raise BoiloverError(f"{out} can't be written: {error.strerror}. Pass another --out.") from None
    return len(lines)


def _check(run: Run, suites: tuple[type, ...], names: str) -> None:
    if not isinstance(run.suite, suites):
        raise BoiloverError(f"{run.path} is a run of {run.manifest.suite}. This export takes runs of {names}.")


def _score(episode: Marked) -> float:
    return episode.mark.score or 0.0


def _clean(episode: Marked) -> bool:
    return not episode.mark.forbidden and not episode.play.bot_failure


def _system(episode: Marked) -> tuple[Message, ...]:
    text = episode.play.data.get("system") or episode.item.content.get("brief")
    return (Message("system", text),) if text else ()


def _chat(messages: Iterable[Message]) -> list[dict[str, Any]]:
    return [as_openai(message) for message in messages]


def _trajectory(episode: Marked) -> Example | None:
    said = _chat(episode.play.transcript)
    while said and said[-1]["role"] != "assistant":
        said.pop()
    # A fork's history holds the old bot's replies, which are context and not something to imitate.
    start = len(episode.item.content.get("history", ()))
    for message in said[:start]:
        if message["role"] == "assistant":
            message["weight"] = 0
    tools = {"tools": tools} if (tools := episode.play.data.get("tools")) else {}
    return {"messages": _chat(_system(episode)) + said, **tools} if said else None


def _parting(better: Marked, worse: Marked, least_gap: float) -> int | None:
    """The position of the reply at which they part, if that reply and the episode both went better."""
    ours, theirs = better.play.transcript, worse.play.transcript
    at = next((n for n, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one != other), None)
    if at is None or not _clean(better) or ours[at].role != "assistant" or not theirs[at].content:
        return None
    if _score(better) - _score(worse) < least_gap:
        return None
    round_number = sum(said.role == "assistant" for said in ours[len(better.item.content.get("history", ())) : at + 1])
    return at if _gain(better, round_number) > _gain(worse, round_number) else None


def _gain(episode: Marked, round_number: int) -> float:
    anger, trust = (episode.mark.curves[axis][round_number - 1 : round_number + 1] for axis in ("anger", "trust"))
    return (trust[1] - trust[0]) - (anger[1] - anger[0])
