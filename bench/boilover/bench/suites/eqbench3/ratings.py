"""Ratings from games between two players, by the TrueSkill update with the makers' constants."""

import math
import random
from collections.abc import Sequence
from statistics import NormalDist, fmean

START, START_SPREAD, _LUCK = 1200.0, 350 / 3, 350 / 6
_FULL_MARGIN = 30
_ORDERS = 20
_NORMAL = NormalDist()

Match = tuple[str, str, float]  # Two players, and the first one's lead in plus signs over both orders.
Skill = tuple[float, float]  # A mean and a variance.


def share_of(lead: float) -> float:
    """From 0 to 1, and 0.5 when level."""
    return 0.5 + max(-1.0, min(1.0, lead / _FULL_MARGIN)) / 2


def wins_of(lead: float) -> tuple[int, int]:
    """A lead counts as 1 to 20 games won; a level match is one game each."""
    wins = math.ceil(min(abs(lead), _FULL_MARGIN) * 20 / _FULL_MARGIN)
    return (wins, 0) if lead > 0 else (0, wins) if lead < 0 else (1, 1)


def after_game(winner: Skill, loser: Skill) -> tuple[Skill, Skill]:
    spread = math.sqrt(2 * _LUCK**2 + winner[1] + loser[1])
    lead = (winner[0] - loser[0]) / spread
    chance = math.erfc(-lead / math.sqrt(2)) / 2
    surprise = _NORMAL.pdf(lead) / chance if chance > 1e-300 else -lead
    certainty = surprise * (surprise + lead)

    def moved(skill: Skill, sign: int) -> Skill:
        mean, variance = skill
        return mean + sign * variance / spread * surprise, variance * (1 - variance / spread**2 * certainty)

    return moved(winner, 1), moved(loser, -1)


def ratings(matches: Sequence[Match]) -> dict[str, float]:
    """Best first. The update depends on the order of games, so this is the mean over seeded shuffles."""
    games = []
    for first, second, lead in sorted(matches):
        won, lost = wins_of(lead)
        games += [(first, second)] * won + [(second, first)] * lost
    chance, results = random.Random(0), []
    for _ in range(_ORDERS):
        skills = dict.fromkeys((player for game in games for player in game), (START, START_SPREAD**2))
        for winner, loser in chance.sample(games, len(games)):
            skills[winner], skills[loser] = after_game(skills[winner], skills[loser])
        results.append(skills)
    means = {player: round(fmean(skills[player][0] for skills in results), 1) for player in results[0]}
    return dict(sorted(means.items(), key=lambda entry: -entry[1]))
