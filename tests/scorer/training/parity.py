"""Prints how far the encoder's graph, our gradients and a specialist's graph are from PyTorch's own."""

import tempfile

import numpy as np
import torch

from boilover.scorer.model.bases import BASES
from boilover.scorer.model.encoder import Encoder
from boilover.scorer.model.folder import read_folder
from boilover.scorer.model.signals import USER
from boilover.scorer.model.tokens import Splitter
from boilover.scorer.training.bert import _AdaptedLinear
from boilover.scorer.training.examples import Example
from boilover.scorer.training.lora import Learner
from boilover.scorer.training.progress import quietly
from boilover.scorer.training.recipes import RECIPES
from boilover.scorer.training.specialist_network import Network
from boilover.scorer.training.specialist_recipes import Specialist
from boilover.scorer.training.token_states import TokenStates

texts = ["WHY is it late? 😡", "Thanks, that was quick and it is all working again now."]
weights = read_folder("english").encoder
learner = Learner(BASES["english"], RECIPES["english"].rank)
learner.restore(weights)
splitter = Splitter(BASES["english"].fetch("tokenizer.json"))
with torch.no_grad():
    trained = learner.logits([splitter.split(text) for text in texts]).numpy()[:, : len(USER)]
encoder = Encoder("english", weights, quantised=False)
print(np.abs(trained - [encoder.encode("user", text).logits[: len(USER)] for text in texts]).max())

inputs, down, up = (torch.randn(shape, requires_grad=True) for shape in ((5, 4), (2, 4), (3, 2)))
weight, bias = torch.randn(3, 4), torch.randn(3)
outputs = _AdaptedLinear.apply(inputs, weight, bias, down, up), inputs @ (weight + up @ down).T + bias
ours, theirs = (torch.autograd.grad(output.sin().sum(), (inputs, down, up)) for output in outputs)
print(max(float((a - b).abs().max()) for a, b in zip(ours, theirs, strict=True)))

network = Network(Specialist(16, 8, 1, {}, dict.fromkeys(USER, 1.0), {}))
with tempfile.TemporaryFile() as file:
    stored = TokenStates(encoder, texts, file, quietly)
    rows = [stored.row(Example("user", text, dict.fromkeys(USER, at))) for at, text in enumerate(texts)]
    list(network.fit(stored, [rows] * 60))
    with torch.no_grad():
        trained = network.logits(*(torch.from_numpy(part).float() for part in stored.padded(rows)))[:, : len(USER)]
specialist = {f"only.{name}": value for name, value in network.weights().items()}
encoder = Encoder("english", weights, quantised=False, specialists=specialist)
print(np.abs(trained.numpy() - [encoder.encode("user", text).logits[: len(USER)] for text in texts]).max())
