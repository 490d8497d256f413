"""Builds a runnable encoder from the base and an adapter once, and keeps it for every later start."""

import os
import shutil
import sys
from pathlib import Path

import numpy as np
from filelock import FileLock
from safetensors.numpy import load_file

from boilover.core.errors import UnavailableError
from boilover.scorer.model.bases import BASES, Base
from boilover.scorer.model.folder import Weights, digest

_LAYOUT = 3  # Raise it when a change here or to a graph changes what is built.
_FILES = ("encoder.onnx", "specialists.onnx", "words.npy", "positions.npy", "tokenizer.json")


def cache_root() -> Path:
    if chosen := os.environ.get("BOILOVER_CACHE"):
        return Path(chosen).expanduser()
    usual = "~/Library/Caches" if sys.platform == "darwin" else "~/.cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or usual).expanduser() / "boilover"


def _build(path: Path, base: Base, adapter: Weights, specialists: Weights, quantised: bool) -> None:
    from boilover.scorer.model.graph import build_graph, merge
    from boilover.scorer.model.specialist_graph import build_specialist_graph

    weights = merge(load_file(base.fetch("model.safetensors")), adapter)
    path.mkdir()
    shutil.copyfile(base.fetch("tokenizer.json"), path / "tokenizer.json")
    (path / "encoder.onnx").write_bytes(build_graph(weights, base.layers, quantised))
    (path / "specialists.onnx").write_bytes(build_specialist_graph(specialists) if specialists else b"")
    # The vocabulary's table is most of the base. Outside the graph it can be mapped, and only rows in use are read.
    np.save(path / "words.npy", weights["embeddings.word_embeddings.weight"].astype(np.float16))
    first_type = weights["embeddings.token_type_embeddings.weight"][0]
    np.save(path / "positions.npy", weights["embeddings.position_embeddings.weight"] + first_type)
    for name in _FILES:
        with (path / name).open("rb") as file:
            os.fsync(file.fileno())


def _whole(path: Path) -> bool:
    return all((path / name).is_file() for name in _FILES)


def built(base: str, encoder: Weights, specialists: Weights, quantised: bool) -> Path:
    """The folder of the runnable encoder. Once it exists, this neither writes nor uses the network."""
    adapter = {name: value for name, value in encoder.items() if ".lora_" in name}
    path = cache_root() / f"{base}-{digest(adapter, specialists)}-{'int8' if quantised else 'fp32'}-{_LAYOUT}"
    if _whole(path):
        return path
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not _whole(path):
                draft = path.with_suffix(".draft")
                for leftover in (draft, path):
                    shutil.rmtree(leftover, ignore_errors=True)
                _build(draft, BASES[base], adapter, specialists, quantised)
                draft.rename(path)
    except OSError as error:
        raise UnavailableError(
            f"Can't write the model cache in {path.parent}: {error.strerror}. Set BOILOVER_CACHE to a writable folder."
        ) from error
    return path
