"""Finding and reading a suite's files. They are the user's: none of them ships with Boilover."""

from pathlib import Path
from typing import TypeVar

import msgspec

from boilover.core.errors import BoiloverError

MOST_BYTES = 64_000_000
T = TypeVar("T")


def default_folder() -> Path:
    """Where `bench fetch` puts the suites when it is given no folder."""
    from boilover.scorer.model.cache import cache_root

    return cache_root() / "suites"


def find_file(suite_dir: Path | None, suite: str, name: str, advice: str = "") -> Path:
    """`suite_dir` may be the suite's own folder, a folder of suites, or a clone of the makers' repository."""
    root = suite_dir or default_folder()
    for folder in (root / suite, root, root / "data"):
        if (folder / name).is_file():
            return folder / name
    advice = advice or f"Download it with `boilover bench fetch {suite}`, or give its folder as --suite-dir."
    raise BoiloverError(f"{root} has no {name}. {advice}")


def read_text(file: Path, most_bytes: int = MOST_BYTES) -> str:
    try:
        if file.stat().st_size > most_bytes:
            raise BoiloverError(f"{file} is over {most_bytes // 1_000_000:,} MB. Check that it is the right file.")
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BoiloverError(f"{file} can't be read: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise BoiloverError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None


def read_json(file: Path, kind: type[T], most_bytes: int = MOST_BYTES) -> T:
    return _decode(read_text(file, most_bytes), kind, str(file))


def read_rows(file: Path, kind: type[T]) -> list[T]:
    """JSON lines, or one JSON array."""
    text = read_text(file)
    if text.lstrip().startswith("["):
        rows = enumerate(_decode(text, list[msgspec.Raw], str(file)), 1)
        return [_decode(row, kind, f"{file}, item {n}") for n, row in rows]
    return [_decode(line, kind, f"{file}, line {n}") for n, line in enumerate(text.split("\n"), 1) if line.strip()]


def _decode(text: str | msgspec.Raw, kind: type[T], place: str) -> T:
    try:
        return msgspec.json.decode(text, type=kind, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BoiloverError(f"{place}: {error}. docs/suites.md gives the format.") from None
