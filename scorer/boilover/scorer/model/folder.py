"""A model folder: a manifest, the encoder's adapter and heads, and the context heads. It holds no base weights."""

import os
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load, save

from boilover.core.errors import BoiloverError
from boilover.scorer.model.bases import BASES
from boilover.scorer.model.signals import REPLY, USER

FORMAT = 1
SHIPPED = Path(__file__).parent / "shipped"
_LARGEST_FILE = 64 * 2**20

Floats = NDArray[np.float32]
Weights = dict[str, Floats]


class Manifest(Struct, frozen=True):
    format: int
    name: str
    base: str
    languages: tuple[str, ...]  # Turns in any other language are marked as unsupported.


class Folder(Struct, frozen=True):
    manifest: Manifest
    encoder: Weights
    context: Weights

    def write(self, path: Path) -> None:
        try:
            path.mkdir(parents=True, exist_ok=True)
            (path / "encoder.safetensors").write_bytes(_pack(self.encoder))
            (path / "context.safetensors").write_bytes(_pack(self.context))
            # The manifest goes last, so that a folder left half written is never taken for a model.
            (path / "model.json").write_bytes(msgspec.json.encode(self.manifest) + b"\n")
        except OSError as error:
            raise BoiloverError(f"Can't write the model to {path}: {error.strerror}.") from error


def check_destination(path: Path) -> None:
    """Refuse before a long run, not after it."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise BoiloverError(f"{path} already exists. Give --out a new or empty folder.")
    nearest = next(parent for parent in (path, *path.resolve().parents) if parent.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise BoiloverError(f"Can't write in {nearest}. Give --out a folder that you can write to.")


def _pack(weights: dict[str, NDArray[Any]]) -> bytes:
    return save({name: np.ascontiguousarray(value, np.float16) for name, value in weights.items()})


def digest(*parts: Weights) -> str:
    total = sha256()
    for weights in parts:
        for name in sorted(weights):
            total.update(name.encode() + weights[name].tobytes())
    return total.hexdigest()[:12]


def _bytes(path: Path) -> bytes:
    if path.stat().st_size > _LARGEST_FILE:
        raise ValueError(f"{path.name} is too large")
    return path.read_bytes()


def _weights(path: Path) -> Weights:
    weights = {name: value.astype(np.float32) for name, value in load(_bytes(path)).items()}
    if not all(np.isfinite(value).all() for value in weights.values()):
        raise ValueError(f"{path.name} holds numbers that aren't finite")
    return weights


def _comparable(name: str, shape: Sequence[int]) -> tuple[int, ...]:
    """Heads after those of the signals serve only training, and there may be any number."""
    if name.startswith("head.") and shape:
        return min(shape[0], len(USER) + len(REPLY)), *shape[1:]
    return tuple(shape)


def _of_rank(rank: int, name: str, shape: list[int]) -> tuple[int, ...]:
    if name.endswith(".lora_A"):
        return rank, shape[1]
    return (shape[0], rank) if name.endswith(".lora_B") else _comparable(name, shape)


def _check_shapes(folder: Folder) -> None:
    """Every model of one format and base is shaped like the shipped one, but for its adapter's rank."""
    rank = next((len(value) for name, value in folder.encoder.items() if name.endswith(".lora_A") and value.ndim), 0)
    for part, weights in (("encoder", folder.encoder), ("context", folder.context)):
        with safe_open(SHIPPED / folder.manifest.base / f"{part}.safetensors", "numpy") as shipped:
            wanted = {name: _of_rank(rank, name, shipped.get_slice(name).get_shape()) for name in shipped.keys()}  # noqa: SIM118
        if {name: _comparable(name, value.shape) for name, value in weights.items()} != wanted:
            raise ValueError(f"the weights in {part}.safetensors don't fit its base")


def read_folder(name: str) -> Folder:
    """Read a shipped model by its name, or any other by its path."""
    path = SHIPPED / name if name in BASES else Path(name).expanduser()
    try:
        if not (path / "model.json").is_file():
            raise ValueError("it has no model.json" if path.is_dir() else "there is no such folder")
        raw = msgspec.json.decode(_bytes(path / "model.json"), type=dict[str, Any])
        if raw.get("format") != FORMAT:
            raise ValueError(f"its format is {raw.get('format')!r}, and this version of Boilover reads {FORMAT}")
        manifest = msgspec.convert(raw, Manifest)
        if manifest.base not in BASES:
            raise ValueError(f"its base {manifest.base!r} is unknown")
        folder = Folder(manifest, _weights(path / "encoder.safetensors"), _weights(path / "context.safetensors"))
        _check_shapes(folder)
    except (OSError, ValueError, msgspec.DecodeError, SafetensorError) as error:
        raise BoiloverError(
            f"Can't use the model {name!r}: {error}. Give english, multilingual or the folder of an adapted model."
        ) from error
    return folder
