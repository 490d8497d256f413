"""How far several judges agree."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean, pvariance
from typing import Any

LEAST_KAPPA = 0.6


def kappa(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Cohen's κ with quadratic weights, which for two classes is the plain κ. None if neither judge ever varies."""
    by_chance = pvariance(first) + pvariance(second) + (fmean(first) - fmean(second)) ** 2
    observed = fmean((a - b) ** 2 for a, b in zip(first, second, strict=True))
    return 1 - observed / by_chance if by_chance > 1e-12 else None


def agreement(ratings: Sequence[Sequence[float]]) -> dict[str, Any]:
    """Each row holds every judge's rating of one thing. Empty unless there were several judges."""
    judges = [[float(rating) for rating in column] for column in zip(*ratings, strict=True)]
    if len(judges) < 2:
        return {}
    figures: dict[str, Any] = {f"mean_of_judge_{n}": round(fmean(each), 4) for n, each in enumerate(judges, 1)}
    kappas = [value for first, second in combinations(judges, 2) if (value := kappa(first, second)) is not None]
    if kappas:
        figures["kappa"] = round(fmean(kappas), 4)
        if figures["kappa"] < LEAST_KAPPA:
            figures["warning"] = f"kappa is under {LEAST_KAPPA}: the score depends on the judge"
    return {"judges": figures}
