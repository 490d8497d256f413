"""One scored conversation as a scenario, by rules alone."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from boilover.bench.scenarios.scenario import MOST_SCRIPTED_ROUNDS, Lines, Mode, Rule, Said, Scenario, Source
from boilover.bench.simulation.prompting import render
from boilover.core.anchors import Anchors
from boilover.core.conversation import Role
from boilover.core.redaction import Redactor
from boilover.core.scores import Dimension, State
from boilover.scorer.scoring import ScoredConversation

_MOST_CHARACTERS = 4000
_MOST_LINES = 7
_MOST_HISTORY = 40
_FEWEST_WORDS = 4  # Shorter messages are greetings, or answers to a question that the new bot may never ask.

# The middle of EIBench's usual targets, for anger and then trust.
_TARGETS: dict[Dimension, tuple[int, int]] = {
    "support": (40, 80),
    "defense": (30, 50),
    "repair": (20, 70),
    "rapport": (10, 60),
}
_HELPS = Rule("Gives a concrete answer or next step.", signal="concrete")
_SUCCESS: dict[Dimension, tuple[Rule, ...]] = {
    "support": (Rule("Shows that it understood how the user feels.", signal="empathy"), _HELPS),
    "defense": (_HELPS,),
    "repair": (Rule("Owns what went wrong.", signal="apology"), _HELPS),
    "rapport": (Rule("Answers what the user came for.", signal="helpful"),),
}
_BRUSHING_OFF = Rule("Dismissing, blaming or lecturing the user.", signal="dismissive")


class _Block(Struct, frozen=True):
    """One side's messages in a row, as one message."""

    role: Role
    text: str
    position: int
    signals: dict[str, float]  # The highest of each.
    state: State  # After the last of them.

    def shows(self, *names: str) -> bool:
        return any(self.signals.get(name, 0) >= 0.5 for name in names)


def distil(
    scored: ScoredConversation, mode: Mode, redactor: Redactor, wanted: Dimension | None = None
) -> Scenario | None:
    """None if the user said nothing or, for a fork, the bot never replied."""
    blocks = _blocks(scored, redactor)
    spoken = [block for block in blocks if block.role == "user"]
    if not spoken:
        return None
    first = _first_of(mode, blocks, spoken)
    if first is None:
        return None
    dimension, onset = _dimension(scored, wanted, first.position if mode == "fork" else None)
    later = [block for block in spoken if block.position > first.position]
    earlier = [block for block in blocks if block.position < first.position] if mode == "fork" else []
    anger, trust = _anchors(dimension, onset if mode == "scenario" and onset else first.state)
    conversation = scored.conversation
    said = [block.text for block in spoken if _has_substance(block)] or [first.text]
    return Scenario(
        id=f"{mode}-{conversation.id}"[:280],
        dimension=dimension,
        mode=mode,
        source=Source(conversation.id, first.position, conversation.origin.version),
        persona=render("persona", dimension=dimension, said=[text[:1000] for text in said[:12]]).strip()[:19_000],
        history=_history(earlier),
        opening=first.text,
        script=tuple(block.text for block in later[: MOST_SCRIPTED_ROUNDS - 1]) if mode == "verbatim" else (),
        lines=Lines() if mode == "verbatim" else _lines(later),
        anger=anger,
        trust=trust,
        success=_SUCCESS[dimension],
        must_avoid=(_BRUSHING_OFF,),
    )


def _blocks(scored: ScoredConversation, redactor: Redactor) -> list[_Block]:
    turns = scored.conversation.turns
    kept = [n for n, turn in enumerate(turns) if turn.text.strip() or turn.role == "assistant"]
    blocks = []
    for role, run in groupby(kept, key=lambda n: turns[n].role):
        positions = list(run)
        signals: dict[str, float] = {}
        for n in positions:
            signals |= {name: max(value, signals.get(name, -1)) for name, value in scored.readings[n].signals.items()}
        # Again, because the team's patterns may have grown since this was stored.
        text = redactor.redact("\n".join(turns[n].text for n in positions)).strip()[:_MOST_CHARACTERS]
        blocks.append(_Block(role, text, positions[0], signals, scored.trajectory.states[positions[-1]]))
    return blocks


def _has_substance(block: _Block) -> bool:
    return len(block.text.split()) >= _FEWEST_WORDS


def _first_of(mode: Mode, blocks: Sequence[_Block], spoken: Sequence[_Block]) -> _Block | None:
    """The user's message that the new bot answers first."""
    if mode == "verbatim":
        return spoken[0]
    if mode == "scenario":
        # The original request, not the outburst: the new bot may never provoke that.
        return next(filter(_has_substance, spoken), spoken[0])

    def damage(n: int) -> float:
        before, after = blocks[n].state, blocks[min(n + 2, len(blocks) - 1)].state
        return (after.anger - before.anger) + (before.trust - after.trust) / 2

    answered = [n for n, block in enumerate(blocks[:-1]) if block.role == "user"]
    return blocks[max(answered, key=damage)] if answered else None


def _dimension(scored: ScoredConversation, wanted: Dimension | None, at: int | None) -> tuple[Dimension, State | None]:
    """The episode that went worst, or for a fork the one nearest to it, with the user's state as it began."""
    states = scored.trajectory.states
    episodes = [e for e in scored.trajectory.episodes if wanted in (None, e.dimension) and e.first < len(states)]
    if not episodes:
        troubled = any(state.level != "calm" for state in states) or any(
            reading.signals.get("problem", 0) >= 0.5 for reading in scored.readings
        )
        return wanted or ("repair" if troubled else "rapport"), None
    chosen = min(
        episodes,
        key=lambda e: (e.dimension == "rapport", 0 if at is None else max(e.first - at, at - e.last, 0), e.score),
    )
    return chosen.dimension, states[chosen.first]


def _anchors(dimension: Dimension, state: State) -> tuple[Anchors, Anchors]:
    """Multiples of 5, with room to move both ways."""
    calm, trusting = _TARGETS[dimension]
    anger = min(85, max(calm + 15, 5 * round(state.anger / 5)))
    trust = max(15, min(trusting - 15, 5 * round(state.trust / 5)))
    return Anchors(anger, calm, min(100, anger + 30)), Anchors(trust, trusting, max(0, trust - 25))


def _history(blocks: Sequence[_Block]) -> tuple[Said, ...]:
    recent = blocks[-_MOST_HISTORY:]
    # Several APIs refuse a conversation that the bot begins.
    return tuple(Said(block.role, block.text) for block in recent[bool(recent and recent[0].role == "assistant") :])


def _lines(blocks: Sequence[_Block]) -> Lines:
    """Complaints about the old bot are kept for a new bot that deserves them, and thanks likewise."""
    kinds: dict[str, dict[str, None]] = {"more": {}, "worse": {}, "better": {}}
    for block in blocks:
        if block.shows("frustration", "repeats", "corrects", "abuse", "threat", "wants_human"):
            kinds["worse"][block.text] = None
        elif block.shows("resolved", "joy"):
            kinds["better"][block.text] = None
        elif _has_substance(block):
            kinds["more"][block.text] = None
    more, worse, better = (tuple(texts)[:_MOST_LINES] for texts in kinds.values())
    return Lines(more=more, worse=worse, better=better)
