"""Fine-tunes a base with LoRA and one linear layer of heads. It needs PyTorch."""

import os
import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import load_file

from boilover.scorer.model.bases import WIDTH, Base
from boilover.scorer.model.prose import own_words
from boilover.scorer.model.signals import AXES
from boilover.scorer.model.tokens import WINDOW, Splitter, Tokens
from boilover.scorer.training.batches import fill_batches
from boilover.scorer.training.bert import Bert
from boilover.scorer.training.examples import Example
from boilover.scorer.training.loss import COLUMNS, total_loss

_BATCH_TOKENS = 768
_BATCH_ROWS = 96
_BATCHES_A_STEP = 2
# Yes-or-no heads need large weights, and would reach them too slowly at the adapter's rate.
_HEAD_PACE = torch.tensor([[0.5 if name in AXES else 4.0] for name in COLUMNS])

Batch = list[tuple[Tokens, Example]]
Step = list[Batch]


class Learner:
    def __init__(self, base: Base, rank: int) -> None:
        torch.manual_seed(0)
        weights = {name: torch.from_numpy(value) for name, value in load_file(base.fetch("model.safetensors")).items()}
        self._bert = Bert(weights, base.layers, rank)
        self._splitter = Splitter(base.fetch("tokenizer.json"))
        self._head = torch.nn.Linear(WIDTH, len(COLUMNS))
        self._head.bias.data = torch.tensor([0.0 if name in AXES else -2.0 for name in COLUMNS])
        self._head.weight.data *= 0.2
        self._shout = torch.zeros(WIDTH, requires_grad=True)
        heads = {"head.weight": self._head.weight, "head.bias": self._head.bias}
        self._learned = self._bert.adapter | heads | {"shout": self._shout}

    def weights(self) -> dict[str, NDArray[Any]]:
        return {name: value.detach().numpy().copy() for name, value in self._learned.items()}

    def restore(self, weights: dict[str, NDArray[Any]]) -> None:
        for name, value in self._learned.items():
            value.data = torch.from_numpy(weights[name].astype(np.float32))

    def shrink(self, share: float) -> None:
        """Keep only this share of the change to the base."""
        for value in self._bert.adapter.values():
            value.data *= share**0.5

    def steps(self, examples: Sequence[Example], rng: random.Random) -> list[Step]:
        """Batches of rows of like length, filled to a budget of tokens, in random order."""
        rows = [(self._splitter.split(own_words(example.text)), example) for example in examples]
        rows.sort(key=lambda row: (min(len(row[0].ids), WINDOW), rng.random()))
        batches = fill_batches(rows, lambda row: min(len(row[0].ids), WINDOW) + 2, _BATCH_ROWS, _BATCH_TOKENS, rng)
        return [batches[at : at + _BATCHES_A_STEP] for at in range(0, len(batches), _BATCHES_A_STEP)]

    def fit(self, steps: Sequence[Step], peak_rate: float, final_rate: float) -> Iterator[float]:
        """Take each step, and yield its loss."""
        learned = list(self._learned.values())
        optimizer = torch.optim.AdamW(learned, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
        # Products this small run faster side by side than each one split across the cores.
        torch.set_num_threads(max(1, (os.cpu_count() or 1) // _BATCHES_A_STEP))
        with ThreadPoolExecutor(_BATCHES_A_STEP) as pool:
            for number, step in enumerate(steps):
                losses, gradients = zip(*pool.map(self._gradients, step), strict=True)
                for value, parts in zip(learned, zip(*gradients, strict=True), strict=True):
                    value.grad = sum(parts) / _BATCHES_A_STEP
                torch.nn.utils.clip_grad_norm_(learned, 5.0)
                rate = peak_rate + (final_rate - peak_rate) * number / len(steps)
                optimizer.param_groups[0]["lr"] = rate * min(1.0, (number + 1) / 30)
                before = self._head.weight.detach().clone()
                optimizer.step()
                self._head.weight.data.sub_(before).mul_(_HEAD_PACE).add_(before)
                yield fmean(losses)

    def _gradients(self, batch: Batch) -> tuple[float, Any]:
        loss = self._loss(batch)
        return loss.item(), torch.autograd.grad(loss, list(self._learned.values()))

    def logits(self, messages: Sequence[Tokens]) -> Any:
        width = min(max(len(tokens.ids) for tokens in messages), WINDOW) + 2
        ids, shouted, mask = np.zeros((3, len(messages), width), np.int64)
        for at, tokens in enumerate(messages):
            length = min(len(tokens.ids), WINDOW)
            ids[at, : length + 2] = [self._splitter.start, *tokens.ids[:length], self._splitter.end]
            shouted[at, 1 : length + 1] = tokens.shouted[:length]
            mask[at, : length + 2] = 1
        extra = torch.from_numpy(shouted)[..., None] * self._shout
        return self._head(self._bert.pooled(torch.from_numpy(ids), torch.from_numpy(mask > 0), extra))

    def _loss(self, batch: Batch) -> Any:
        # A fixed divisor gives every row the same say, however many share its batch.
        return total_loss(self.logits([tokens for tokens, _ in batch]), [example for _, example in batch]) / 32
