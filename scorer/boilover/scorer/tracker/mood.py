"""How one turn moves the user's anger and trust."""

from typing import NamedTuple

from boilover.core.scores import Reading

SLOW_MS = 15_000
_SLOWEST_MS = 60_000
_BEARABLE_STRAIN = 2.33
_LASTING_ANGER = 45


class Mood(NamedTuple):
    anger: float = 5.0
    trust: float = 50.0
    strain: float = 0.0  # Builds up while a grievance lasts, and as either side repeats itself or fails.


def _within(value: float) -> float:
    return 0.0 if value < 0 else 100.0 if value > 100 else value


def _heat(reading: Reading) -> float:
    """How angry this turn sounds. Real text often gives middling signals by accident, so those count for little."""
    get = reading.signals.get
    upset, frustration = get("upset", 0.0), get("frustration", 0.0)
    exasperation = 68 * frustration**2.4 + 35 * frustration * get("repeats", 0.0) + 62 * get("circles", 0.0)
    hostility = 78 * get("fury", 0.0) + 19 * max(get("abuse", 0.0), get("threat", 0.0))
    # Glad words soften how frustration reads, but from a frustrated user they are courtesy or sarcasm.
    scorn = 76 * get("sarcasm", 0.0) ** 1.7 + 26 * get("joy", 0.0) * frustration**2
    # In distress over something that we didn't cause, anger stands for the distress.
    distress = 52 * upset * max(get("blames_outside", 0.0), get("self_harm", 0.0) ** 2)
    return max(12 * upset + exasperation + hostility + scorn, distress, 70 * get("abuse", 0.0) ** 2)


def after_user(mood: Mood, reading: Reading) -> Mood:
    get = reading.signals.get
    upset = get("upset", 0.0)
    sincerity = (1 - upset) * (1 - get("sarcasm", 0.0)) * (1 - get("frustration", 0.0))
    relief = max(get("resolved", 0.0), get("joy", 0.0)) * sincerity
    insisting = 0.42 * get("repeats", 0.0) + 0.65 * get("echo", 0.0) + 0.2 * get("corrects", 0.0)
    strain = (0.9 * mood.strain + insisting + 1.52 * upset * (1 - get("blames_outside", 0.0))) * (1 - relief)
    heat = _within(_heat(reading) + 51 * max(0.0, strain - _BEARABLE_STRAIN))
    # An order number or a "yes" sounds calm from anyone, so it is no sign that real anger has passed.
    angry = _within(4 * (mood.anger - _LASTING_ANGER)) / 100
    shown = max(relief, 1 - 0.9 * angry * get("terse", 0.0))
    # Anger comes quickly and goes more slowly, unless the user says that things are right again.
    rate = 0.92 if heat > mood.anger else shown * (0.7 + 0.3 * relief)
    doubt = 28 * upset + 40 * get("corrects", 0.0) + 22 * get("anger", 0.0)
    belief = _within(100 * get("satisfaction", 0.5) + 50 * get("valence", 0.0) - doubt)
    trust = mood.trust + 0.53 * (belief - mood.trust) * (shown if belief > mood.trust else 1)
    return Mood(_within(mood.anger + rate * (heat - mood.anger)), _within(trust), strain)


def failure(reading: Reading) -> float:
    """How badly the reply let the user down before a word of it was read, from 0 to 1."""
    if reading.status in ("failed", "timeout"):
        return 1.0
    slowness = min(1.0, max(0.0, (reading.latency_ms - SLOW_MS) / (_SLOWEST_MS - SLOW_MS))) * 0.7
    if reading.status == "abandoned":  # The user may only have pressed stop, or closed the page.
        return max(0.4, slowness)
    return max(reading.signals.get("empty", 0.0), slowness)


def after_reply(mood: Mood, reading: Reading) -> Mood:
    anger, trust, strain = mood
    if failed := failure(reading):
        anger, trust, strain = anger + failed * (14 + 6 * strain), trust * (1 - 0.2 * failed), strain + 1.3 * failed
    get = reading.signals.get
    if reading.supported and reading.status == "ok" and not get("empty"):
        repeats = get("repeats", 0.0)
        merit = (2 * get("helpful", 0.5) - 1) * (1 - repeats) - 0.5 * repeats
        trust += merit * (0.1 * (100 - trust) if merit > 0 else 0.25 * trust)
        # Only the user can show that they have calmed down, so a good reply earns a little in advance.
        anger -= 0.2 * anger * max(0.0, merit)
        looping = repeats * (1 - get("helpful", 0.5))
        anger += 6 * get("dismissive", 0.0) ** 2 + 6 * looping
        strain += 2 * looping
    return Mood(_within(anger), _within(trust), strain)
