"""Reads one message, alone, with the ONNX encoder."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from boilover.core.conversation import Role
from boilover.core.errors import BoiloverError
from boilover.scorer.model.cache import built
from boilover.scorer.model.context import sigmoid
from boilover.scorer.model.encoding import SLOTS, WORDING_WIDTH, Encoding, unit
from boilover.scorer.model.folder import Floats, Weights
from boilover.scorer.model.language import detect
from boilover.scorer.model.prose import BLANK, own_words
from boilover.scorer.model.signals import AVERAGED, BY_ROLE, REPLY, USER
from boilover.scorer.model.specialists import by_specialist
from boilover.scorer.model.tokens import Splitter, Tokens

LONGEST = 100_000  # Characters. Of a longer message, only this many at its start and end together are read.
_ROWS = {"user": slice(len(USER)), "assistant": slice(len(USER), len(USER) + len(REPLY))}
_AVERAGED = {role: np.array([name in AVERAGED for name in names]) for role, names in BY_ROLE.items()}
# The signals that choose the sentence to point at, and their say in it.
_FOCUS = {
    "user": {"upset": 1, "frustration": 1, "threat": 1, "abuse": 1, "self_harm": 5},
    "assistant": {"breakdown": 1, "dismissive": 1, "canned": 1, "refusal": 1},
}
_SAY = {role: np.array([_FOCUS[role].get(name, 0) for name in names], np.float32) for role, names in BY_ROLE.items()}


def _session(path: str, threads: int) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC  # It is fused as we want it.
    options.enable_mem_pattern = False  # Every message has its own length.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def _wording(ids: list[int]) -> Floats:
    """The message's set of tokens and token pairs, hashed into a few signed buckets."""
    pairs = (first << 20 | second for first, second in pairwise(ids))
    mixed = np.fromiter({*ids, *pairs}, np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    mixed = ((mixed ^ (mixed >> np.uint64(29))) * np.uint64(0xBF58476D1CE4E5B9) >> np.uint64(40)).astype(np.int64)
    return unit(np.bincount(mixed // 2 % WORDING_WIDTH, mixed % 2 * 2 - 1, WORDING_WIDTH).astype(np.float32))


class States(NamedTuple):
    """One window, a row for each token and for the start and end marks."""

    ids: list[int]
    shouted: Floats
    last: Floats
    middle: Floats
    thirds: Floats  # Side by side, the states after each third of the layers.

    def pooled(self) -> Floats:
        return np.concatenate([self.last.mean(axis=0), self.middle.mean(axis=0)])


class Encoder:
    def __init__(
        self, base: str, weights: Weights, threads: int = 1, quantised: bool = True, specialists: Weights | None = None
    ) -> None:
        specialists = specialists or {}
        path = built(base, weights, specialists, quantised)
        self._weights = weights
        try:
            self._splitter = Splitter(path / "tokenizer.json")
            self.words = np.asarray(np.load(path / "words.npy", mmap_mode="r"))
            self._positions = np.load(path / "positions.npy")
            self._session = _session(str(path / "encoder.onnx"), threads)
            self._specialists: Any = _session(str(path / "specialists.onnx"), 1) if specialists else None
        except Exception as error:  # ONNX Runtime's and tokenizers' errors share no narrower class.
            raise BoiloverError(f"The cached model is damaged ({error}). Delete {path} and start again.") from error
        self._heads = {role: (weights["head.weight"][rows], weights["head.bias"][rows]) for role, rows in _ROWS.items()}
        self._own_share = 1 - sum(one["share"] for one in by_specialist(specialists).values())

    def encode(self, role: Role, text: str) -> Encoding:
        prose = own_words(_within_limit(text))
        tokens = self._split(prose)
        windows = [self._run(tokens, window) for window in tokens.windows()]
        pooled = np.stack([window.pooled() for window in windows])
        tones = pooled[:, : pooled.shape[1] // 2]
        sizes = np.array([len(window.ids) for window in windows], np.float32)
        shares = sizes / sizes.sum()
        matrix, bias = self._heads[role]
        by_window = tones @ matrix.T + bias
        if role == "user" and self._specialists:
            by_window = self._own_share * by_window + np.stack([self._consult(window) for window in windows])
        logits = np.zeros(SLOTS, np.float32)
        logits[: len(bias)] = np.where(_AVERAGED[role], shares @ by_window, by_window.max(axis=0))
        felt = (_SAY[role] * sigmoid(logits[: len(bias)])) @ matrix
        return Encoding(
            language=detect(prose),
            focus=_strongest(felt, tokens, windows, len(text)) if prose.strip() else (0, 0),
            length=len(tokens.ids) if text.strip() else 0,
            question="?" in prose,
            logits=logits,
            tone=shares @ tones,
            topic=unit(shares @ pooled @ self._weights["topic.weight"] + self._weights["topic.bias"]),
            wording=_wording(tokens.ids),
        )

    def states(self, text: str) -> States:
        """Of the first window alone."""
        tokens = self._split(own_words(text))
        return self._run(tokens, next(tokens.windows()))

    def _split(self, prose: str) -> Tokens:
        return self._splitter.split(prose if prose.strip() else BLANK)

    def _run(self, tokens: Tokens, window: slice) -> States:
        # Never batched: int8 activations are scaled over a whole input, so neighbours would change the result.
        ids = [self._splitter.start, *tokens.ids[window], self._splitter.end]
        shouted = np.array([False, *tokens.shouted[window], False], np.float32)[:, None]
        words = self.words[ids] + self._positions[: len(ids)] + shouted * self._weights["shout"]
        return States(ids, shouted, *(states[0] for states in self._session.run(None, {"words": words[None]})))

    def _consult(self, window: States) -> Floats:
        words = self.words[window.ids].astype(np.float32)
        inputs = {"words": words[None], "shouted": window.shouted[None], "thirds": window.thirds[None]}
        logits: Floats = self._specialists.run(None, inputs)[0][0, 0]
        return logits


def _strongest(felt: Floats, tokens: Tokens, windows: list[States], length: int) -> tuple[int, int]:
    """The heads are linear in the token states, so each sentence's share of the feeling comes free."""
    if not tokens.sentences:
        return 0, 0
    feeling = np.concatenate([window.last[1:-1] for window in windows]) @ felt
    excess = np.maximum(feeling - feeling.mean(), 0)
    # A greeting soaks up the mood of its neighbours, so a sentence gains nothing by being very short.
    start, end = max(tokens.sentences, key=lambda s: excess[s.tokens].sum() / (len(excess[s.tokens]) + 3) ** 0.5).span
    skipped = max(0, length - LONGEST)
    return start + skipped * (start >= LONGEST // 2), end + skipped * (end > LONGEST // 2)


def _within_limit(text: str) -> str:
    return text if len(text) <= LONGEST else text[: LONGEST // 2] + text[-LONGEST // 2 :]
