"""Trains a shipped model from end to end: the adapter, the topic map, the specialists, then the context heads."""

import random
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from boilover.core.errors import BoiloverError
from boilover.scorer.model.bases import BASES
from boilover.scorer.model.encoder import Encoder
from boilover.scorer.model.folder import FORMAT, Folder, Manifest, Weights
from boilover.scorer.model.signals import ROLES
from boilover.scorer.training.context_recipe import context_dialogues, fit_context
from boilover.scorer.training.corpus import read_corpus
from boilover.scorer.training.examples import Dialogue
from boilover.scorer.training.heads import blank_head
from boilover.scorer.training.probe import blank_heads, fit_probe
from boilover.scorer.training.progress import Progress
from boilover.scorer.training.public import read_public
from boilover.scorer.training.recipes import RECIPES, draw
from boilover.scorer.training.remembering import RememberingModel
from boilover.scorer.training.specialists import train_specialists
from boilover.scorer.training.topics import fit_topics, untuned_meanings

_TOPIC_TEXTS = 4000


def training_dialogues(name: str, sets: Path, corpus: Path, share: float = 1.0) -> list[Dialogue]:
    if not (ours := read_corpus(corpus)):
        raise BoiloverError(f"{corpus} holds no corpus. Pass --corpus the repository's scorer/corpus folder.")
    everything = read_public(sets) + ours
    rng = random.Random(0)
    return [one for one in everything if one.language in RECIPES[name].languages and rng.random() < share]


def train_adapter(name: str, dialogues: Sequence[Dialogue], progress: Progress) -> Weights:
    recipe, rng = RECIPES[name], random.Random(0)
    if not recipe.rank:
        examples, encoder = draw(dialogues, recipe.stages[0], rng), Encoder(name, blank_heads())
        return fit_probe(
            examples, np.array([encoder.states(one.text).pooled() for one in progress(examples, "Fitting heads")])
        )

    from boilover.scorer.training.lora import Learner

    learner = Learner(BASES[name], recipe.rank)
    for number, stage in enumerate(recipe.stages, 1):
        steps = learner.steps(draw(dialogues, stage, rng), rng)
        losses = learner.fit(steps, *stage.rates)
        for _ in progress(steps, f"Training, stage {number} of {len(recipe.stages)}"):
            next(losses)
        learner.shrink(stage.kept)
    return learner.weights()


def _as_stored(weights: Weights) -> Weights:
    return {name: value.astype(np.float16).astype(np.float32) for name, value in weights.items()}


def with_topics(name: str, adapter: Weights, dialogues: Sequence[Dialogue], progress: Progress) -> Weights:
    adapter = _as_stored(adapter)
    spoken = (one for one in dialogues if one.source in ("corpus", "dbdc3") or one.language != "en")
    texts = sorted({turn.text for dialogue in spoken for turn in dialogue.turns})
    texts = random.Random(0).sample(texts, min(len(texts), _TOPIC_TEXTS))
    encoder = Encoder(name, adapter)
    pooled = np.array([encoder.states(text).pooled() for text in progress(texts, "Mapping topics")])
    return adapter | _as_stored(fit_topics(pooled, untuned_meanings(name, adapter, texts)))


def with_context(
    name: str, encoder: Weights, specialists: Weights, dialogues: Sequence[Dialogue], progress: Progress
) -> Folder:
    blank = {key: value for role in ROLES for key, value in blank_head(role).weights(role).items()}
    folder = Folder(Manifest(FORMAT, name, name, RECIPES[name].languages), encoder, blank, _as_stored(specialists))
    model, chats = RememberingModel(folder), context_dialogues(dialogues)
    model.study(chats, progress)
    return replace(folder, context=fit_context(chats, model.encode, RECIPES[name].thresholds))


def build_model(name: str, dialogues: Sequence[Dialogue], progress: Progress) -> Folder:
    """Without PyTorch, the model has no specialists."""
    encoder = with_topics(name, train_adapter(name, dialogues, progress), dialogues, progress)
    specialists = train_specialists(name, encoder, dialogues, progress) if find_spec("torch") else {}
    return with_context(name, encoder, specialists, dialogues, progress)
