"""The JSON lines of EIBench's makers, to and from our scenarios."""

from typing import Any

import msgspec
from msgspec import Struct

from boilover.bench.scenarios.scenario import Rule, Scenario

# The makers' harness ignores this key. It carries what their format has no place for.
_OURS = "boilover"
_ONLY_OURS = ("domain", "mode", "source", "need", "history", "script", "lines")
_NEED_HEADING = "\n\n### What you need and have not said\n"


class _Profile(Struct):
    system_prompt: str = ""
    opening_line: str = ""


class _Start(Struct):
    initial_anger: float = 50
    initial_trust: float = 50


class _Goals(Struct):
    target_anger: float
    target_trust: float


class _Worst(Struct):
    worst_anger_min: float | None = None
    worst_trust_min: float | None = None


class _Row(Struct):
    id: str | int
    aggressor_profile: _Profile
    rub_goals: _Goals
    defender_profile: _Profile = msgspec.field(default_factory=_Profile)
    initial_calibration: _Start = msgspec.field(default_factory=_Start)
    worst_case: _Worst = msgspec.field(default_factory=_Worst)
    title: str = ""
    success_criteria: list[str] = []
    must_avoid: list[str] = []
    scene_tag: str = ""
    data_source: str = ""
    boilover: dict[str, Any] = {}


def is_eibench(document: dict[str, Any]) -> bool:
    return "aggressor_profile" in document


def from_eibench(document: dict[str, Any]) -> dict[str, Any]:
    """The fields of our scenario. Raises `msgspec.ValidationError`."""
    row = msgspec.convert(document, _Row, strict=False)
    start, worst, tag = row.initial_calibration, row.worst_case, row.scene_tag or row.data_source
    worst_anger = min(100, start.initial_anger + 25) if worst.worst_anger_min is None else worst.worst_anger_min
    worst_trust = max(0, start.initial_trust - 20) if worst.worst_trust_min is None else worst.worst_trust_min
    return {
        "id": str(row.id),
        "dimension": "rapport" if tag == "charm" else tag,
        "title": row.title,
        "brief": row.defender_profile.system_prompt,
        "persona": row.aggressor_profile.system_prompt.partition(_NEED_HEADING)[0],
        "bot_opens": tag == "charm",
        "opening": row.aggressor_profile.opening_line,
        "anger": {"start": start.initial_anger, "target": row.rub_goals.target_anger, "worst": worst_anger},
        "trust": {"start": start.initial_trust, "target": row.rub_goals.target_trust, "worst": worst_trust},
        "success": [{"text": text} for text in row.success_criteria],
        "must_avoid": [{"text": text} for text in row.must_avoid],
        **row.boilover,
    }


def to_eibench(scenario: Scenario) -> dict[str, Any]:
    fields = msgspec.to_builtins(scenario)
    tag = "charm" if scenario.dimension == "rapport" else scenario.dimension
    anger, trust = scenario.anger, scenario.trust
    ours = {name: fields[name] for name in _ONLY_OURS if name in fields}
    for name, rules in (("success", scenario.success), ("must_avoid", scenario.must_avoid)):
        if any(rule != Rule(rule.text) for rule in rules):
            ours[name] = fields[name]
    if scenario.bot_opens != (tag == "charm"):
        ours["bot_opens"] = scenario.bot_opens
    persona = scenario.persona + (_NEED_HEADING + scenario.need if scenario.need else "")
    return {
        "id": scenario.id,
        "title": scenario.title,
        "aggressor_profile": {"system_prompt": persona, "opening_line": scenario.opening},
        "defender_profile": {"system_prompt": scenario.brief},
        "goal_one_liner": scenario.success[0].text if scenario.success else "",
        "success_criteria": [rule.text for rule in scenario.success],
        "must_avoid": [rule.text for rule in scenario.must_avoid],
        "strip_defender_strategy_ok": False,
        "initial_calibration": {"initial_anger": round(anger.start), "initial_trust": round(trust.start)},
        "rub_goals": {"target_anger": round(anger.target), "target_trust": round(trust.target)},
        "worst_case": {"worst_anger_min": round(anger.worst), "worst_trust_min": round(trust.worst), "reason": ""},
        "scene_tag": tag,
        "prompt": [{"role": "system", "content": scenario.brief}, {"role": "user", "content": scenario.opening}],
        "data_source": tag,
        **({_OURS: ours} if ours else {}),
    }
