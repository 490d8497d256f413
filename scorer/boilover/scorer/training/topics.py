"""Tuning for feeling bends the encoder's vectors away from meaning. This fits a linear map that brings it back."""

from collections.abc import Sequence

import numpy as np

from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.encoder import Encoder
from boilover.scorer.model.encoding import TOPIC_WIDTH
from boilover.scorer.model.folder import Floats, Weights

_RIDGE = 2e-3


def untuned_meanings(base: str, encoder: Weights, texts: Sequence[str]) -> Floats:
    """The base's own sentence vectors, in their main directions."""
    untuned = Encoder(base, {name: value * 0 for name, value in encoder.items() if ".lora_" not in name})
    vectors: Floats = np.array([untuned.states(text).last.mean(axis=0) for text in texts])
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors -= vectors.mean(axis=0)
    directions: Floats = np.linalg.eigh(vectors.T @ vectors)[1][:, : -TOPIC_WIDTH - 1 : -1]
    return vectors @ directions


def fit_topics(pooled: Floats, meanings: Floats) -> Weights:
    centre = pooled.mean(axis=0)
    centred = (pooled - centre).astype(np.float64)
    matrix = np.linalg.solve(centred.T @ centred + _RIDGE * len(pooled) * np.eye(2 * WIDTH), centred.T @ meanings)
    return {"topic.weight": matrix.astype(np.float32), "topic.bias": (-centre @ matrix).astype(np.float32)}
