"""Downloading a suite from its makers, at a pinned commit, with every file checked."""

import hashlib
import tomllib
from collections.abc import Iterator
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import urlopen

import msgspec
from msgspec import Struct

from boilover.core.errors import BoiloverError, UnavailableError

MAKERS_HOST = "https://raw.githubusercontent.com"
_MOST_BYTES = 5_000_000
_TIMEOUT_S = 60


class Source(Struct, frozen=True):
    repository: str
    commit: str
    licence: str
    files: dict[str, str]  # The SHA-256 of each path, the licence first.


def sources() -> dict[str, Source]:
    table = tomllib.loads((Path(__file__).parent / "sources.toml").read_text(encoding="utf-8"))
    return msgspec.convert(table, dict[str, Source])


def source_of(suite: str) -> Source:
    known = sources()
    if suite not in known:
        raise BoiloverError(
            f"There is nothing to download for {suite!r}. These can be: {', '.join(known)}. "
            "SECEU's items come from its authors, and the other suites are built in."
        )
    return known[suite]


def fetch_files(source: Source, folder: Path, mirror: str = MAKERS_HOST) -> Iterator[Path]:
    """Yield each file once it is whole and right. One that is there already is checked, and never overwritten."""
    for path, checksum in source.files.items():
        file = folder / Path(path).name
        try:
            if not file.exists():
                url = f"{mirror.rstrip('/')}/{source.repository}/{source.commit}/{path}"
                _save(file, _download(url, checksum))
            elif hashlib.sha256(file.read_bytes()).hexdigest() != checksum:
                raise BoiloverError(f"{file} is not the makers' file. Move it away, or pass another --suite-dir.")
        except OSError as error:
            raise BoiloverError(f"{file} can't be written: {error.strerror}. Pass another --suite-dir.") from None
        yield file


def _download(url: str, checksum: str) -> bytes:
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or "@" in parts.netloc:
            raise ValueError(url)
        with urlopen(url, timeout=_TIMEOUT_S) as response:
            content: bytes = response.read(_MOST_BYTES)
    except ValueError:
        raise BoiloverError("--mirror must be an http or https URL, with no user name or password.") from None
    except (OSError, HTTPException) as error:
        cause = f"HTTP {error.code}" if isinstance(error, HTTPError) else getattr(error, "reason", error)
        raise UnavailableError(f"{url} can't be downloaded ({cause}). Try again, or pass --mirror.") from None
    if hashlib.sha256(content).hexdigest() != checksum:
        raise BoiloverError(f"{url} does not have the pinned checksum, so it was not saved. Try again, or --mirror.")
    return content


def _save(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.partial")
    partial.write_bytes(content)
    partial.replace(file)
