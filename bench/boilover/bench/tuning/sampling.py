"""Sampling a batch of conversations turn by turn, with each token read by the model only once."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import torch


class Reply(NamedTuple):
    tokens: list[int]
    logprobs: list[float]


class Sampler:
    """`generate` would read the whole history again at each turn, which on a CPU costs more than the reply."""

    def __init__(self, model: Any, prompts: Sequence[list[int]], stops: Collection[int], temperature: float) -> None:
        self._model, self._stops, self._temperature = model, stops, temperature
        distinct = list(dict.fromkeys(map(tuple, prompts)))  # A group's rollouts share one prompt.
        self._cache: Any = None
        self._logits: Any = None
        self._mask = torch.zeros((len(distinct), 0), dtype=torch.long, device=model.device)
        self.read(distinct)
        self.keep([distinct.index(tuple(prompt)) for prompt in prompts])

    def keep(self, rows: Sequence[int]) -> None:
        """Go on with these conversations only."""
        index = torch.tensor(rows, device=self._mask.device)
        self._cache.reorder_cache(index)
        self._mask, self._logits = self._mask[index], self._logits[index]

    def replies(self, most_tokens: int) -> list[Reply]:
        """The last token of each is not read yet: pass it to `read`, before what follows it."""
        replies = [Reply([], []) for _ in self._mask]
        speaking = [True] * len(replies)
        while True:
            logprobs = torch.log_softmax(self._logits.float() / self._temperature, dim=-1)
            drawn = torch.multinomial(logprobs.exp(), 1)
            chances = logprobs.gather(1, drawn)[:, 0].tolist()
            for row, token in enumerate(drawn[:, 0].tolist()):
                if speaking[row]:
                    replies[row].tokens.append(token)
                    replies[row].logprobs.append(chances[row])
                    speaking[row] = token not in self._stops and len(replies[row].tokens) < most_tokens
            if not any(speaking):
                return replies
            self.read([reply.tokens[-1:] if more else [] for reply, more in zip(replies, speaking, strict=True)])

    def read(self, rows: Sequence[Sequence[int]]) -> None:
        """Add tokens to each conversation."""
        width, device = max(map(len, rows)), self._mask.device
        tokens = torch.tensor([[0] * (width - len(row)) + list(row) for row in rows], device=device)
        real = torch.tensor([[0] * (width - len(row)) + [1] * len(row) for row in rows], device=device)
        # Padding ends up in the middle of a row, so positions are counted from the mask.
        self._mask = torch.cat([self._mask, real], dim=1)
        positions = (self._mask.cumsum(dim=1) - 1).clamp(min=0)[:, -width:]
        with torch.no_grad():
            output = self._model(
                input_ids=tokens,
                attention_mask=self._mask,
                position_ids=positions,
                cache=self._cache,
                use_cache=True,
                logits_to_keep=1,
            )
        self._cache, self._logits = output.cache, output.logits[:, -1]
