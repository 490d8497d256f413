"""What a column's heading says about it."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from pathlib import Path

# For each kind of column, its headings and their ranks.
HEADINGS: dict[str, dict[str, int]] = {
    kind: {name: rank for rank, name in enumerate(names.split())}
    for kind, names in tomllib.loads(Path(__file__).with_name("headings.toml").read_text()).items()
}
_KNOWN = frozenset(name for names in HEADINGS.values() for name in names) - {"a", "q"}
_NOISE = re.compile(r"\([^)]*\)|\[[^\]]*\]|[\W_]")
_MAX_CHARS = 100


def plain(heading: str) -> str:
    return _plain(heading[:_MAX_CHARS])


def is_known(heading: str) -> bool:
    return plain(heading) in _KNOWN


def names_a_conversation(heading: str) -> bool:
    return plain(heading) in HEADINGS["conversation"]


@lru_cache(maxsize=4096)
def _plain(heading: str) -> str:
    return _NOISE.sub("", unicodedata.normalize("NFKD", heading).casefold())
