"""A model folder: a manifest, the encoder's adapter and heads, specialists and context heads. No base weights."""

import os
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load, save

from boilover.core.errors import BoiloverError
from boilover.scorer.model.bases import BASES
from boilover.scorer.model.signals import REPLY, USER
from boilover.scorer.model.specialists import by_specialist, shapes

FORMAT = 2  # The first format is the same without the specialists and these weights among the context heads:
CIRCLES, _CIRCLES_SHAPE = "circles", (13,)
SHIPPED = Path(__file__).parent / "shipped"
_LARGEST_FILE = 64 * 2**20

Floats = NDArray[np.float32]
Weights = dict[str, Floats]
Parsed = TypeVar("Parsed")


class Manifest(Struct, frozen=True):
    format: int
    name: str
    base: str
    languages: tuple[str, ...]  # Turns in any other language are marked as unsupported.


class Folder(Struct, frozen=True):
    manifest: Manifest
    encoder: Weights
    context: Weights
    specialists: Weights = field(default_factory=dict)

    def write(self, path: Path) -> None:
        try:
            path.mkdir(parents=True, exist_ok=True)
            (path / "encoder.safetensors").write_bytes(_pack(self.encoder))
            (path / "context.safetensors").write_bytes(_pack(self.context))
            if self.manifest.format > 1:
                (path / "specialists.safetensors").write_bytes(_pack(self.specialists))
            # The manifest goes last, so that a folder left half written is never taken for a model.
            (path / "model.json").write_bytes(msgspec.json.encode(self.manifest) + b"\n")
        except OSError as error:
            raise BoiloverError(f"Can't write the model to {path}: {error.strerror}.") from error


def check_destination(path: Path) -> None:
    """Refuse before a long run, not after it."""
    try:
        if (path.exists() or path.is_symlink()) and (not path.is_dir() or any(path.iterdir())):
            raise BoiloverError(f"{path} already exists. Give --out a new or empty folder.")
        nearest = next(parent for parent in (path, *path.resolve().parents) if parent.exists())
    except OSError as error:
        raise BoiloverError(f"Can't use {path}: {error.strerror}. Give --out another folder.") from error
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise BoiloverError(f"Can't write in {nearest}. Give --out a folder that you can write to.")


def _pack(weights: Weights) -> bytes:
    def smallest(name: str) -> type[np.number[Any]]:
        return np.int8 if name.endswith(".inputs") else np.float16  # Whole numbers, which `inputs_scale` scales.

    return save({name: np.ascontiguousarray(value, smallest(name)) for name, value in weights.items()})


def digest(*parts: Weights) -> str:
    total = sha256()
    for weights in parts:
        for name in sorted(weights):
            total.update(name.encode() + weights[name].tobytes())
    return total.hexdigest()[:12]


def _parsed(path: Path, parse: Callable[[bytes], Parsed]) -> Parsed:
    if path.stat().st_size > _LARGEST_FILE:
        raise ValueError(f"{path.name} is too large")
    try:
        return parse(path.read_bytes())
    except (msgspec.DecodeError, SafetensorError) as error:
        raise ValueError(f"{path.name} is damaged ({error})") from error


def _weights(path: Path) -> Weights:
    weights = {name: value.astype(np.float32) for name, value in _parsed(path, load).items()}
    if not all(np.isfinite(value).all() for value in weights.values()):
        raise ValueError(f"{path.name} holds numbers that aren't finite")
    return weights


def _comparable(name: str, shape: Sequence[int], rank: int) -> tuple[int, ...]:
    """A shape without what may differ between models: the adapter's rank, and heads that serve only training."""
    if name.startswith("head.") and shape:
        return min(shape[0], len(USER) + len(REPLY)), *shape[1:]
    rank_axis = {"lora_A": 0, "lora_B": 1}.get(name.rpartition(".")[2])
    return tuple(size - rank * (axis == rank_axis) for axis, size in enumerate(shape))


def _outline(sizes: Mapping[str, Sequence[int]]) -> dict[str, tuple[int, ...]]:
    rank = next((shape[0] for name, shape in sizes.items() if name.endswith(".lora_A") and shape), 0)
    return {CIRCLES: _CIRCLES_SHAPE} | {name: _comparable(name, shape, rank) for name, shape in sizes.items()}


def _check_shapes(folder: Folder) -> None:
    """Every model of one base is shaped like the shipped one."""
    for part, weights in (("encoder", folder.encoder), ("context", folder.context)):
        with safe_open(SHIPPED / folder.manifest.base / f"{part}.safetensors", "numpy") as shipped:
            wanted = {name: shipped.get_slice(name).get_shape() for name in shipped.keys()}  # noqa: SIM118
        if _outline({name: value.shape for name, value in weights.items()}) != _outline(wanted):
            raise ValueError(f"the weights in {part}.safetensors don't fit its base")
    for name, weights in by_specialist(folder.specialists).items():
        width, hidden = (np.size(weights.get(part, ())) for part in ("shout", "hidden.bias"))
        if not (width and hidden) or {part: value.shape for part, value in weights.items()} != shapes(width, hidden):
            raise ValueError(f"the weights of the specialist {name!r} don't fit together")


def read_folder(name: str) -> Folder:
    """Read a shipped model by its name, or any other by its path."""
    path = SHIPPED / name if name in BASES else Path(name).expanduser()
    try:
        if not (path / "model.json").is_file():
            raise ValueError("it has no model.json" if path.is_dir() else "there is no such folder")
        raw = _parsed(path / "model.json", msgspec.json.Decoder(dict[str, Any]).decode)
        if raw.get("format") not in range(1, FORMAT + 1):
            raise ValueError(f"its format is {raw.get('format')!r}, and this version of Boilover reads 1 to {FORMAT}")
        manifest = msgspec.convert(raw, Manifest)
        if manifest.base not in BASES:
            raise ValueError(f"its base {manifest.base!r} is unknown")
        parts = ("encoder", "context", "specialists") if manifest.format > 1 else ("encoder", "context")
        folder = Folder(manifest, *(_weights(path / f"{part}.safetensors") for part in parts))
        _check_shapes(folder)
    except (OSError, ValueError, msgspec.DecodeError, SafetensorError) as error:
        raise BoiloverError(
            f"Can't use the model {name!r}: {error}. Give english, multilingual or the folder of an adapted model."
        ) from error
    return folder
