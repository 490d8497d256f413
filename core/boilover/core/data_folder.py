"""The folder that holds the spool and the embedded database."""

import os
from pathlib import Path

from boilover.core.errors import BoiloverError


def make_data_folder(folder: Path) -> Path:
    """Create it for its owner's eyes only, if it is missing."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BoiloverError(f"{folder}: {error.strerror}. Give --data a folder that can be written.") from None
    if not os.access(folder, os.W_OK):
        raise BoiloverError(f"{folder} is read-only. Give --data a folder that can be written.")
    return folder
