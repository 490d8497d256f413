"""Opens a log and gives its conversations."""

import hashlib
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from boilover.core.conversation import Conversation
from boilover.core.errors import BoiloverError
from boilover.core.logs.options import LogOptions
from boilover.core.protocols.documents import objects, string, try_json
from boilover.core.protocols.handoff import is_handoff
from boilover.core.protocols.messages import SPEAKERS, origin_from, read_message
from boilover.core.protocols.text import label


def read_log(
    path: Path,
    options: LogOptions = LogOptions(),  # noqa: B008 (frozen)
    progress: Callable[[int], None] | None = None,
    note: Callable[[str], None] | None = None,
) -> Iterator[Conversation]:
    """The conversations of a log, in the file's order. `progress` gets the total of bytes read so far."""
    seen: Counter[str] = Counter()
    done = 0
    try:
        file = sys.stdin.buffer if str(path) == "-" else path.open("rb")
    except OSError as error:
        raise BoiloverError(f"{path}: {error.strerror}.") from error
    with file:
        for number, line in enumerate(file, 1):
            done += len(line)
            if progress:
                progress(done)
            if not line.strip():
                continue
            record = try_json(line)
            if type(record) is not dict or type(items := record.get("messages", record.get("turns"))) is not list:
                raise BoiloverError(f"{path}, line {number}: this is not a JSON object with a list of `messages`.")
            messages = [
                read_message(SPEAKERS.get(string(item.get("role")), "system"), {"content": item.get("text"), **item})
                for item in objects(items)
            ]
            turns = tuple(turn for message in messages if (turn := message.turn()))
            name = label(record.get("id"))
            if not name:
                digest = hashlib.sha256(msgspec.json.encode(turns)).hexdigest()[:20]
                seen[digest] += 1
                name = f"{digest}-{seen[digest]}"
            handoff = any(is_handoff(m.tools, m.text, options.handoff_markers) for m in messages)
            yield Conversation(name, turns, origin_from(record.get("metadata")), handoff)
