"""A run on disk: a manifest, its items, one line per episode, and a summary once it has finished."""

import hashlib
import os
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from boilover.bench.chat.messages import Usage
from boilover.bench.suite import Item, Play
from boilover.core.errors import BoiloverError

FORMAT = 1
T = TypeVar("T")


class Bot(Struct, frozen=True):
    name: str
    url: str
    model: str = ""
    version: str = ""
    protocol: str = "openai"
    prompt_digest: str = ""


class Manifest(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: str
    started: datetime
    boilover: str
    suite: str
    items: int
    digest: str
    trials: int
    seed: int
    bot: Bot
    terms: dict[str, str]  # The simulator, judges and settings: runs that differ here are never compared.


class Record(Struct, frozen=True, omit_defaults=True):
    item: str
    trial: int
    play: Play
    usage: dict[str, Usage] = {}
    seconds: float = 0.0
    unreachable: str = ""

    @property
    def finished(self) -> bool:
        return not (self.unreachable or self.play.unusable)


class _Versioned(Struct):
    format: int


def digest_of(items: Sequence[Item]) -> str:
    """The same items give the same digest in any order."""
    return hashlib.sha256(msgspec.json.encode(sorted(items, key=lambda item: item.id), order="sorted")).hexdigest()


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.manifest_file = path / "manifest.json"
        self.summary_file = path / "summary.json"
        self._items_file = path / "items.jsonl"
        self._episodes_file = path / "episodes.jsonl"

    def create(self, manifest: Manifest, items: Sequence[Item]) -> None:
        # The manifest comes last: a folder that has one is whole.
        _replace(self._items_file, msgspec.json.Encoder().encode_lines(items))
        _replace(self._episodes_file, b"")
        _replace(self.manifest_file, _pretty(manifest))

    def holds_results(self) -> bool:
        return any(file.is_file() and file.stat().st_size for file in (self.summary_file, self._episodes_file))

    def manifest(self) -> Manifest:
        if not self.manifest_file.is_file():
            raise BoiloverError(f"{self.path} is not a run: it has no manifest.json. Give the --out of `bench run`.")
        content = _read(self.manifest_file)
        if _decode(content, _Versioned, str(self.manifest_file)).format > FORMAT:
            raise BoiloverError(f"{self.path} was written by a newer Boilover. Upgrade to read it.")
        return _decode(content, Manifest, str(self.manifest_file))

    def items(self) -> list[Item]:
        return _lines(self._items_file, Item)

    def records(self) -> list[Record]:
        """Every attempt, oldest first."""
        return _lines(self._episodes_file, Record)

    def reopen(self) -> None:
        """Drop the half line that a kill may have left, and the summary that new episodes make stale."""
        os.truncate(self._episodes_file, _read(self._episodes_file).rfind(b"\n") + 1)
        self.summary_file.unlink(missing_ok=True)

    def append(self, record: Record) -> None:
        with self._episodes_file.open("ab") as file:
            file.write(msgspec.json.encode(record) + b"\n")

    def write_summary(self, summary: Struct) -> None:
        _replace(self.summary_file, _pretty(summary))


def _pretty(value: Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def _replace(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except OSError as error:
        raise BoiloverError(f"{path} can't be written: {error.strerror}. Use a folder that can.") from None


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BoiloverError(f"{path} can't be read: {error.strerror}. Copy the whole run folder.") from None


def _lines(path: Path, kind: type[T]) -> list[T]:
    *whole, _unfinished = _read(path).split(b"\n")
    return [_decode(line, kind, f"{path}, line {n}") for n, line in enumerate(whole, 1) if line.strip()]


def _decode(content: bytes, kind: type[T], place: str) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise BoiloverError(f"{place} is damaged: {error}. Restore it, or run again into a new folder.") from None
