"""The pretrained encoders that our adapters sit on, each pinned to one revision."""

from pathlib import Path

from msgspec import Struct

from boilover.core.errors import UnavailableError

WIDTH = 384
ATTENTION_HEADS = 12


class Base(Struct, frozen=True):
    repository: str
    revision: str
    layers: int

    def fetch(self, filename: str) -> Path:
        """The local copy of one of the base's files, downloaded if need be."""
        from huggingface_hub import hf_hub_download

        try:
            return Path(hf_hub_download(self.repository, filename, revision=self.revision))
        except Exception as error:  # The hub's client raises its HTTP library's errors as well as its own.
            raise UnavailableError(
                f"Can't download {filename} of {self.repository} ({type(error).__name__}). "
                "Run `boilover model pull` where huggingface.co is reachable, and copy its cache to $BOILOVER_CACHE."
            ) from error


BASES = {
    "english": Base("sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41", 6),
    "multilingual": Base(
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", 12
    ),
}
