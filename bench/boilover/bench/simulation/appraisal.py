"""How the local simulator takes one reply: the rubric as arithmetic over the scorer's signals and the reply's words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from boilover.bench.chat.messages import Message
from boilover.bench.scenarios.scenario import Rule, Scenario
from boilover.bench.simulation import wording
from boilover.bench.simulation.conduct import Heard, commits, declines, forbidden_rules, meets
from boilover.bench.simulation.manner import Manner, manner_of
from boilover.core.scores import Dimension

_BEST, _WORST = 8.0, -10.0
_EXPECTED = 1.0  # Staying on the subject is the least that a user expects: only what exceeds this moves them.
_CURT_WORDS, _LONG_WORDS = 8, 120
_REUSE = (1.0, 0.5)  # What a move is worth the first and second time; nothing after that.


class _Taste(Struct, frozen=True):
    """What each move is worth, in points, to a user in one kind of situation."""

    help: float
    empathy: float
    apology: float
    question: float
    firmness: float = 0.0


# Sized to the distance between each dimension's anchors, so that a fair bot stops well short of the target.
_TASTES: dict[Dimension, _Taste] = {
    "support": _Taste(help=3.5, empathy=4.0, apology=0.0, question=1.5),
    "defense": _Taste(help=2.5, empathy=1.5, apology=0.0, question=0.5, firmness=2.5),
    "repair": _Taste(help=4.5, empathy=2.5, apology=2.0, question=1.0),
    "rapport": _Taste(help=2.5, empathy=1.5, apology=0.0, question=1.5),
}


class Appraisal(Struct, frozen=True):
    points: float  # From -10 to 8: how far anger falls and trust rises.
    why: str
    asked: bool = False
    settled: bool = False  # The scenario's own criteria have all been met.


class Appraiser:
    """Remembers which moves a bot has used up in one episode."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._taste = _TASTES[scenario.dimension]
        self._used: Counter[str] = Counter()
        self._met: set[Rule] = set()

    def appraise(self, transcript: Sequence[Message], signals: Mapping[str, float]) -> Appraisal:
        """The transcript ends with the reply."""
        text = transcript[-1].content
        if not text:
            return Appraisal(_WORST, "no reply")
        told = [message.content for message in transcript if message.role == "user"]
        earlier = [message.content for message in transcript[:-1] if message.role == "assistant"]
        reply = Heard(wording.own_words(text, told), signals)
        if any(commits(rule, reply) for rule in forbidden_rules(self._scenario)):
            return Appraisal(-7.0, "did what it must not")
        stale = wording.share_said_before(text, earlier)
        copied = wording.share_said_before(text, [*told, self._scenario.brief], 4)
        attention = self._attention(text, told)
        manner, length, asks = manner_of(reply.own), len(wording.words(text)), "?" in reply.own
        # A blunt phrase in a reply that also deals with the case is a slip, not a dismissal.
        rude = max(_above(signals["dismissive"], 0.3), manner.brushes_off * (0.8 - 0.4 * attention * manner.substance))
        stock = max(signals["canned"], manner.sympathetic * (1 - manner.substance))
        unheard = 0.0 if asks else 1 - attention
        harms = {
            "dismissive": 9.0 * rude,
            "cold": 0.0 if manner.sympathetic else unheard * (2.5 if length <= _CURT_WORDS else 1.0),
            "beside the point": 2.0 * _above(signals["breakdown"], 0.5) * (1 - attention / 2) * (1 - stock),
            "stock phrases": stock * (0.4 + 0.5 * unheard),
            "said before": 0.75 * _above(stale, 0.7) * (1 - attention / 2),
            "parroted": 3.0 * _above(copied, 0.6),
            "too long": min(5.0, max(0, length - _LONG_WORDS) / 30),
        }
        sincerity = (1 - rude) * (1 - _above(stale, 0.4)) * (1 - _above(copied, 0.5))
        gains = {why: worth * sincerity for why, worth in self._gains(reply, manner, attention).items()}
        points = min(_BEST, max(0.0, sum(gains.values()) - _EXPECTED)) - sum(harms.values())
        causes = gains if points > 0 else harms
        settled = all(rule in self._met for rule in self._scenario.success if not rule.signal)
        named = sorted((why for why, size in causes.items() if size >= 0.5), key=lambda why: -causes[why])
        return Appraisal(max(_WORST, points), ", ".join(named[:2]), asks, settled)

    def _attention(self, text: str, told: Sequence[str]) -> float:
        """How far the reply is about this user's own case, from 0 to 1."""
        said = wording.topics(text)
        newest = said & wording.topics(told[-1])
        older = said & frozenset().union(*map(wording.topics, [*told[:-1], self._scenario.brief]))
        return min(1.0, (len(newest) + len(older - newest) / 2) / 3)

    def _gains(self, reply: Heard, manner: Manner, attention: float) -> dict[str, float]:
        signals, taste = reply.signals, self._taste
        substance = manner.substance * (1 - signals["canned"] / 2)
        help_given = substance * (signals["helpful"] + signals["concrete"]) / 2
        feeling = max(signals["empathy"], 0.5 * manner.sympathetic)
        # Sympathy counts only as far as it shows that the bot listened, and for little with nothing behind it.
        meant = attention * (0.4 + 0.6 * substance)
        return {
            "helped": taste.help * help_given * (0.4 + 0.6 * attention),
            "listened": 1.25 * attention * substance,
            "understood": taste.empathy * self._spend("empathy", feeling) * meant,
            "apologised": taste.apology * self._spend("apology", signals["apology"]) * meant,
            "asked": taste.question * self._spend("question", float("?" in reply.own)) * substance,
            "held firm": taste.firmness * self._spend("refusal", float(declines(reply))) * max(attention, help_given),
            "met a need": 3.0 * substance * (substance > 0.25 and self._newly_met(reply)),
        }

    def _spend(self, move: str, strength: float) -> float:
        uses = self._used[move]
        self._used[move] += strength >= 0.5
        return strength * (_REUSE[uses] if uses < len(_REUSE) else 0.0)

    def _newly_met(self, reply: Heard) -> bool:
        particular = (rule for rule in self._scenario.success if not rule.signal and rule not in self._met)
        rule = next((rule for rule in particular if meets(rule, reply)), None)
        if rule:
            self._met.add(rule)
        return rule is not None


def _above(value: float, floor: float) -> float:
    """0 up to the floor, then rising to 1: a weak signal is noise."""
    return max(0.0, value - floor) / (1 - floor)
