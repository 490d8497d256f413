"""Rank clusters by the escalations they cost: those that followed them, less what any other would have brought."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from boilover.dashboard.causes.clusters import clusters
from boilover.dashboard.turning_point import turning_point
from boilover.store.conversations import load_turns
from boilover.store.database import Database
from boilover.store.insight.estimates import differs, rate
from boilover.store.insight.samples import Moment, Sampled, contrasting_sample
from boilover.store.insight.scope import Scope

SAMPLE = 200
# Cosines. Unrelated messages seldom pass 0.4, and customers vary their words more than bots do.
_REPLY_LIKENESS = 0.55
_TOPIC_LIKENESS = 0.42
_SHOWN = 6
_EXAMPLES = 3

Vector = Callable[[bytes], NDArray[np.float32]]


class Example(Struct, frozen=True):
    conversation: str
    turn: int
    text: str
    failed: bool
    reaction: str  # What the customer said on boiling over.


class Cause(Struct, frozen=True):
    cost: float
    escalations: float
    rate: float  # The share of such replies, or conversations, that an escalation followed.
    usual_rate: float | None
    faults: list[str]
    versions: list[tuple[str, float]]  # With each one's share of the escalations.
    examples: list[Example]
    conversations: list[str]
    may_be_chance: bool  # The sample can't tell its rate from the usual one.


class Causes(Struct, frozen=True):
    escalations: int
    sampled: int  # Of the escalations.
    is_estimate: bool
    arrived_angry: float  # Escalated before the bot had answered.
    expired: float  # Escalations whose vectors are gone with their text.
    faults: list[tuple[str, float]]
    replies: list[Cause]
    topics: list[Cause]


class _Exposure(NamedTuple):
    conversation: Sampled
    at: int
    bad: bool
    boiled: int

    @property
    def moment(self) -> Moment:
        return self.conversation.moments[self.at]


class _Cluster(NamedTuple):
    cost: float
    rate: float
    usual_rate: float | None
    bad: list[_Exposure]
    may_be_chance: bool


def find_causes(database: Database, scope: Scope, vector: Vector) -> Causes:
    sample = [each for each in contrasting_sample(database, scope, SAMPLE) if each.moments]
    escalated = [each for each in sample if each.escalated]
    replies = [exposure for each in sample for exposure in _replies(each)]
    topics = [exposure for each in sample for exposure in _topic(each)]
    ranked = [_ranked(replies, vector, _REPLY_LIKENESS), _ranked(topics, vector, _TOPIC_LIKENESS)]
    examples = _examples(database, [seen for kind in ranked for cluster in kind for seen in cluster.bad[:_EXAMPLES]])
    blamed = [exposure for exposure in replies if exposure.bad]
    weight = escalated[0].weight if escalated else 1.0
    causes = [[_cause(cluster, examples) for cluster in kind] for kind in ranked]
    return Causes(
        escalations=round(weight * len(escalated)),
        sampled=len(escalated),
        is_estimate=any(each.weight > 1 for each in sample),
        arrived_angry=weight * (len(escalated) - len(blamed)),
        expired=weight * sum(not exposure.moment.encoding for exposure in blamed),
        faults=[(fault, weight * count) for fault, count in _faults(blamed).most_common(_SHOWN)],
        replies=causes[0],
        topics=causes[1],
    )


def _replies(conversation: Sampled) -> Iterator[_Exposure]:
    """The replies that had the chance to tip the customer over, and the one that did."""
    moments = conversation.moments
    spoken = [at for at, moment in enumerate(moments) if moment.role == "user"] or [0]
    boiled, culprit = turning_point(moments) if conversation.escalated else (spoken[-1], None)
    for at in range(spoken[0] + 1, boiled + 1):
        if moments[at].role == "assistant":
            yield _Exposure(conversation, at, at == culprit, boiled)


def _topic(conversation: Sampled) -> Iterator[_Exposure]:
    """What the customer came about: their first message that is more than a greeting."""
    opening = [(moment.is_short, at) for at, moment in enumerate(conversation.moments[:6]) if moment.role == "user"]
    if opening:
        yield _Exposure(conversation, min(opening)[1], conversation.escalated, turning_point(conversation.moments)[0])


def _ranked(exposures: Sequence[_Exposure], vector: Vector, likeness: float) -> list[_Cluster]:
    exposures = [exposure for exposure in exposures if exposure.moment.encoding]
    bad = np.array([exposure.bad for exposure in exposures], bool)
    if not bad.any():
        return []
    # Scripted bots say the same thing thousands of times.
    vectors = {encoding: vector(encoding) for encoding in {exposure.moment.encoding for exposure in exposures}}
    weights = np.array([exposure.conversation.weight for exposure in exposures])
    found = []
    for members in clusters(np.array([vectors[exposure.moment.encoding] for exposure in exposures]), bad, likeness):
        seen, followed = float(weights[members].sum()), float(weights[members] @ bad[members])
        others = len(members) < len(exposures)
        usual = max(0.0, float(weights @ bad) - followed) / (float(weights.sum()) - seen) if others else None
        own = [exposures[at] for at in members if bad[at]]
        # Unweighted, since the evidence is what was read, not what it stands for.
        rest = rate(int(bad.sum()) - len(own), len(exposures) - len(members))
        may_be_chance = others and not differs(rate(len(own), len(members)), rest)
        found.append(_Cluster(followed - seen * (usual or 0), followed / seen, usual, _varied(own), may_be_chance))
    return sorted((cluster for cluster in found if cluster.cost >= 0.5), key=lambda cluster: -cluster.cost)[:_SHOWN]


def _varied(exposures: Sequence[_Exposure]) -> list[_Exposure]:
    """The same order, but with word-for-word repeats last, so that the examples differ."""
    firsts: dict[tuple[bytes, bytes], _Exposure] = {}
    repeats = []
    for each in exposures:
        words = each.moment.encoding, each.conversation.moments[each.boiled].encoding
        if firsts.setdefault(words, each) is not each:
            repeats.append(each)
    return [*firsts.values(), *repeats]


def _faults(exposures: Sequence[_Exposure]) -> Counter[str]:
    return Counter(fault for each in exposures for fault in each.conversation.moments[each.boiled].faults)


def _examples(database: Database, exposures: Sequence[_Exposure]) -> dict[tuple[str, int], Example]:
    turns = load_turns(database, {exposure.conversation.id for exposure in exposures}) if exposures else {}
    examples = {}
    for exposure in exposures:
        id_, at = exposure.conversation.id, exposure.at
        said = turns[id_].get(exposure.moment.turn_id)
        answer = turns[id_].get(exposure.conversation.moments[exposure.boiled].turn_id)
        if said and answer:  # Unless it was erased just now.
            reaction = answer.text if exposure.boiled > at and answer.role == "user" else ""
            examples[id_, at] = Example(id_, at, said.text, said.status != "ok", reaction)
    return examples


def _cause(cluster: _Cluster, examples: dict[tuple[str, int], Example]) -> Cause:
    bad = cluster.bad
    versions = Counter(exposure.conversation.version for exposure in bad)
    places = [(exposure.conversation.id, exposure.at) for exposure in bad[:_EXAMPLES]]
    return Cause(
        cost=cluster.cost,
        escalations=sum(exposure.conversation.weight for exposure in bad),
        rate=cluster.rate,
        usual_rate=cluster.usual_rate,
        faults=[fault for fault, count in _faults(bad).most_common(2) if 3 * count >= len(bad)],
        versions=[(name, count / len(bad)) for name, count in versions.most_common(3) if name],
        examples=[examples[place] for place in places if place in examples],
        conversations=[exposure.conversation.id for exposure in bad],
        may_be_chance=cluster.may_be_chance,
    )
