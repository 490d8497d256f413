"""EQ-Bench 3 as a suite: the bot plays each scenario, and judges mark it from 0 to 20 on a rubric."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from statistics import fmean
from typing import Any

import msgspec
from msgspec import Struct

from boilover.bench.chat.messages import Message, Sampling
from boilover.bench.simulation.prompting import UnusableError, ask_for
from boilover.bench.suite import Cast, Item, Mark, Marked, Play, Suite
from boilover.bench.suites.agreement import agreement
from boilover.bench.suites.asking import failure_of, opening
from boilover.bench.suites.eqbench3.judge_prompts import Performance, Scene, lacks_headings, rubric_prompt
from boilover.bench.suites.eqbench3.scenario_file import kind_of, parse_criteria, parse_notes, parse_scenarios
from boilover.bench.suites.files import find_file, read_text
from boilover.bench.suites.settings import switch, whole_number
from boilover.core.errors import BoiloverError

# The rubric's other criteria describe a style, and are neither good nor bad.
COUNTED = frozenset(
    {"demonstrated_empathy", "pragmatic_ei", "depth_of_insight", "social_dexterity", "emotional_reasoning"}
    | {"message_tailoring", "theory_of_mind", "subtext_identification", "intellectual_grounding", "correctness"}
)
JUDGE_TOKENS = 8000
_SHORTEST_REPLY = 100
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_WRAPPERS = {"role-play": "", "drafting": "_message_drafting", "analysis": "_analysis"}


class Judged(Struct, frozen=True):
    """`Play.data`."""

    performance: Performance
    verdicts: list[dict[str, float]] = []  # One for each judge; none if the replies were too short to judge.


def read_verdict(criteria: Sequence[str], answer: dict[str, Any]) -> dict[str, float] | None:
    """`"15/20"` is 15. A mark off the scale is dropped, and a verdict needs one criterion that counts."""
    found = {name: _NUMBER.search(str(answer.get(name))) for name in criteria}
    marks = {name: mark for name, number in found.items() if number and 0 <= (mark := float(number[0])) <= 20}
    return marks if marks.keys() & COUNTED else None


def verdict_score(verdict: dict[str, float]) -> float:
    return 5 * fmean(mark for name, mark in verdict.items() if name in COUNTED)


class EQBench3(Suite):
    margin = 3.0
    settings = ("max_tokens", "judge_tokens", "min_p")

    def items(self) -> list[Item]:
        @cache
        def text(name: str) -> str:
            return read_text(find_file(self.options.suite_dir, "eqbench3", f"{name}.txt"))

        items, notes = [], parse_notes(text("scenario_notes"))
        for name, turns in parse_scenarios(text("scenario_prompts")).items():
            kind = kind_of(name)
            ending = "_analysis" if kind == "analysis" else ""
            scene = Scene(
                kind=kind,
                turns=turns,
                wrapper=text(f"scenario_master_prompt{_WRAPPERS[kind]}") if kind in _WRAPPERS else "{scenario_prompt}",
                debrief="" if kind == "analysis" else text("debrief_prompt").strip(),
                criteria=parse_criteria(text(f"rubric_scoring_criteria{ending}")),
                rubric=text(f"rubric_scoring_prompt{ending}"),
                pairwise=text(f"pairwise_prompt_eqbench3{ending}"),
                notes=notes.get(name, ""),
            )
            items.append(Item(name, kind, msgspec.to_builtins(scene)))
        if not self.options.judges:
            raise BoiloverError("EQ-Bench 3 is marked by a language model. Pass --judge URL and --judge-model NAME.")
        return items

    async def play(self, item: Item, cast: Cast) -> Play:
        scene = msgspec.convert(item.content, Scene)
        judging = Sampling(0, whole_number(self.options, "judge_tokens", JUDGE_TOKENS))
        transcript, failure = await self._perform(scene, cast)
        said = [message.content for message in transcript if message.role == "assistant"]
        if failure:
            return Play(transcript, bot_failure=failure)
        performance = Performance(said[: len(scene.turns)], "".join(said[len(scene.turns) :]))
        verdicts = []
        if any(len(reply.strip()) >= _SHORTEST_REPLY for reply in performance.replies):
            prompt, read = [Message("user", rubric_prompt(scene, performance))], partial(read_verdict, scene.criteria)
            try:
                verdicts = [await ask_for(each, "judge", prompt, judging, scene.criteria, read) for each in cast.judges]
            except UnusableError as error:
                return Play(transcript, unusable=str(error))
        return Play(transcript, msgspec.to_builtins(Judged(performance, verdicts)))

    def mark(self, item: Item, play: Play) -> Mark:
        verdicts = msgspec.convert(play.data, Judged).verdicts if play.data else []
        return Mark(fmean(map(verdict_score, verdicts)) if verdicts else None)

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        played = [(e.item, msgspec.convert(e.play.data, Judged)) for e in episodes if e.play.data]
        marks = defaultdict(list)
        for _, judged in played:
            for name, mark in (pair for verdict in judged.verdicts for pair in verdict.items()):
                marks[name].append(mark)
        return {
            "unparseable": sum(lacks_headings(msgspec.convert(i.content, Scene), j.performance) for i, j in played),
            "too_short_to_judge": sum(not judged.verdicts for _, judged in played),
            **agreement([list(map(verdict_score, judged.verdicts)) for _, judged in played if judged.verdicts]),
            "ability_out_of_20": {name: round(fmean(each), 2) for name, each in marks.items() if name in COUNTED},
            "style_out_of_20": {name: round(fmean(each), 2) for name, each in marks.items() if name not in COUNTED},
        }

    async def _perform(self, scene: Scene, cast: Cast) -> tuple[tuple[Message, ...], str]:
        most_tokens = whole_number(self.options, "max_tokens", 12_000)
        # Off unless asked for: OpenAI's own API refuses a request that has min_p.
        extra = {"min_p": 0.1} if switch(self.options, "min_p") else {}
        turns = [(turn, 0.7) for turn in scene.wrapped] + ([(scene.debrief, 0.5)] if scene.debrief else [])
        messages: list[Message] = []
        for turn, temperature in turns:
            messages += [Message("user", turn)] if messages else opening(self.options, turn)
            reply = await cast.bot.say(messages, Sampling(temperature, most_tokens, extra=extra))
            messages.append(Message("assistant", reply.text))
            if not reply.text:
                break
        return tuple(messages), failure_of(reply)
