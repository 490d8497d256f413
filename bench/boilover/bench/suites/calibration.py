"""Whether a bot is right as often as it says that it is."""

import re
from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any

_BINS = 10
_CONFIDENCE = re.compile(r"\s*(\d{1,3}(?:\.\d{1,20})?)\s*(%?)\s*")


def read_confidence(value: object) -> float | None:
    """We ask for 0 to 100, but `0.8` can only mean 80%."""
    found = _CONFIDENCE.fullmatch(str(value))
    if not found or (number := float(found[1])) > 100:
        return None
    return number if "." in found[1] and number <= 1 and not found[2] else number / 100


def calibration(answers: Iterable[tuple[float | None, bool]]) -> dict[str, Any]:
    """From each answer's confidence, if it gave one, and whether it was right."""
    every = list(answers)
    stated = [(confidence, right) for confidence, right in every if confidence is not None]
    figures: dict[str, Any] = {"answers_with_no_confidence": len(every) - len(stated)}
    if not stated:
        return figures
    surplus: dict[int, float] = defaultdict(float)
    for confidence, right in stated:
        surplus[min(int(confidence * _BINS), _BINS - 1)] += confidence - right
    return figures | {
        "mean_confidence": round(fmean(confidence for confidence, _ in stated), 4),
        "share_right": round(fmean(right for _, right in stated), 4),
        "expected_error": round(sum(map(abs, surplus.values())) / len(stated), 4),
        "brier_score": round(fmean((confidence - right) ** 2 for confidence, right in stated), 4),
    }
