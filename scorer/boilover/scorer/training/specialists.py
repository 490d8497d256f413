"""Trains a model's specialists on its finished encoder."""

import random
import tempfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import filterfalse

from boilover.scorer.model.cache import cache_root
from boilover.scorer.model.encoder import Encoder
from boilover.scorer.model.folder import Weights
from boilover.scorer.training.batches import fill_batches
from boilover.scorer.training.corpus import is_held_out
from boilover.scorer.training.examples import Dialogue, Example
from boilover.scorer.training.noise import buried, garbled, with_noise
from boilover.scorer.training.progress import Progress
from boilover.scorer.training.recipes import RECIPES
from boilover.scorer.training.specialist_recipes import BURIED, FOREIGN, GARBLED, HOSTILE, SPECIALISTS, Specialist
from boilover.scorer.training.token_states import Row, TokenStates

_BATCH_TOKENS = 1200
_BATCH_ROWS = 128
_GARBLED_SHARE, _BURIED_SHARE = 0.2, 0.06

Pools = Mapping[str, Sequence[Example]]


def draw_pools(name: str, dialogues: Sequence[Dialogue]) -> Pools:
    """The user turns that the specialists may learn from, by source."""
    rng = random.Random(0)
    pools: dict[str, list[Example]] = defaultdict(list)
    used = {source for specialist in SPECIALISTS[name].values() for source in specialist.shares}
    for dialogue in filterfalse(is_held_out, dialogues):
        source = dialogue.source if dialogue.language == "en" or dialogue.source == "brighter" else FOREIGN
        if source in used and rng.random() < RECIPES[name].read_for_specialists.get(source, 1.0):
            pools[source] += [example for example in dialogue.examples() if example.role == "user"]
    written = pools["corpus"] + pools["singles"]
    pools[GARBLED] = garbled(written, round(_GARBLED_SHARE * len(written)), rng)
    pools[BURIED] = with_noise(buried(written, round(_BURIED_SHARE * len(written)), rng), rng)
    pools[HOSTILE] = [example for example in written if example.labels["abuse"]]
    for source in ("corpus", "singles"):
        pools[source] = with_noise(pools[source], rng)
    return pools


def _epoch(specialist: Specialist, pools: Pools, stored: TokenStates, rng: random.Random) -> list[list[Row]]:
    """Batches of rows of like length, in random order."""
    rows = [
        stored.row(example)
        for source, share in specialist.shares.items()
        for example in pools[source]
        for _ in range(int(share + rng.random()))
    ]
    rows.sort(key=lambda row: row.length + 2 * rng.random())
    return fill_batches(rows, lambda row: row.length, _BATCH_ROWS, _BATCH_TOKENS, rng)


def fit_specialist(name: str, specialist: Specialist, pools: Pools, stored: TokenStates, progress: Progress) -> Weights:
    from boilover.scorer.training.specialist_network import Network

    rng, network = random.Random(0), Network(specialist)
    batches = [batch for _ in range(specialist.epochs) for batch in _epoch(specialist, pools, stored, rng)]
    steps = network.fit(stored, batches)
    for _ in progress(batches, f"Training the {name} specialist"):
        next(steps)
    return {f"{name}.{part}": value for part, value in network.weights().items()}


def train_specialists(name: str, encoder: Weights, dialogues: Sequence[Dialogue], progress: Progress) -> Weights:
    pools = draw_pools(name, dialogues)
    weights: Weights = {}
    texts = sorted({example.text for pool in pools.values() for example in pool})
    reader = Encoder(name, encoder)
    with tempfile.TemporaryFile(dir=cache_root()) as file:  # The usual temporary folder may be held in memory.
        stored = TokenStates(reader, texts, file, progress)
        for specialist, recipe in SPECIALISTS[name].items():
            weights |= fit_specialist(specialist, recipe, pools, stored, progress)
    return weights
