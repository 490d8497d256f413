"""Groups of like messages, found around the ones that went badly."""

import numpy as np
from numpy.typing import NDArray

_MOST_CLUSTERS = 24


def clusters(vectors: NDArray[np.float32], bad: NDArray[np.bool_], likeness: float) -> list[NDArray[np.intp]]:
    """Each cluster's rows, the most typical first. `vectors` have unit length; `likeness` is a cosine.

    The bad row with most bad neighbours seeds a cluster. All its neighbours then set the centre, good or bad, so
    that the cluster's share of bad rows is not raised by the way it was drawn.
    """
    seeds = np.flatnonzero(bad)
    # Not `@`: BLAS would start threads, which then spin for several times as long as this takes.
    near = np.einsum("sk,rk->sr", vectors[seeds], vectors) >= likeness
    free = np.ones(len(vectors), bool)
    found: list[NDArray[np.intp]] = []
    while len(found) < _MOST_CLUSTERS and free[seeds].any():
        density = near[:, seeds[free[seeds]]].sum(axis=1) * free[seeds]
        if density[best := int(density.argmax())] < 2 + len(seeds) // 100:  # Among hundreds, a pair is chance.
            break
        centre = vectors[near[best] & free].mean(axis=0)
        closeness = np.einsum("rk,k->r", vectors, centre / np.linalg.norm(centre))
        members = np.flatnonzero(free & ((closeness >= likeness) | near[best]))
        found.append(members[np.argsort(-closeness[members], kind="stable")])
        free[members] = False
    return found
