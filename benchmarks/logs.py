"""The log readers beside the plainest way to load the same file, at two sizes; and how soon they refuse bad input."""

import argparse
import gzip
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.core.logs import exports
from tests.core.logs.test_bad_input import PAST_A_LIMIT

OURS = """
try:
    for _ in read_log(path): pass
except BoiloverError:
    assert refusing
"""
JSON = "[json.loads(line) for line in path.open('rb')]"
FORMATS = {
    "chat lines": (lambda chats: exports.as_lines(exports.chat_records(chats)), JSON),
    "chat lines, gzip": (
        lambda chats: gzip.compress(exports.as_lines(exports.chat_records(chats)), 1),
        JSON.replace("path.open('rb')", "gzip.open(path)"),
    ),
    "chat array": (lambda chats: exports.as_lines([exports.chat_records(chats)]), JSON),
    "csv": (lambda chats: exports.as_csv(exports.rows(chats=chats)), "list(csv.DictReader(path.open(newline='')))"),
    "xlsx": (
        lambda chats: exports.as_xlsx(exports.rows(chats=chats)),
        "import openpyxl; list(openpyxl.load_workbook(path.open('rb'), read_only=True).active.values)",
    ),
    "intercom": (lambda chats: exports.as_lines(exports.intercom(chats)), JSON),
    "langfuse": (lambda chats: exports.as_lines(exports.langfuse(chats)), JSON),
}
# The peak comes from /proc, because a child's ru_maxrss starts at its parent's.
MEASURE = """
import csv, gzip, json, re, sys, time
from pathlib import Path
from boilover.core.errors import BoiloverError
from boilover.core.logs import read_log
path, refusing, start = Path(sys.argv[1]), len(sys.argv) > 3, time.process_time()
exec(sys.argv[2])
print(time.process_time() - start, re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def measure(path: Path, code: str, *flags: str) -> tuple[float, float]:
    """Seconds of CPU and peak MiB, in a new process."""
    seconds, kibibytes = subprocess.check_output([sys.executable, "-c", MEASURE, path, code, *flags]).split()
    return float(seconds), int(kibibytes) / 1024


def made_up_chats(count: int) -> dict[str, list[str]]:
    random = Random(0)
    words = " ".join(text for chat in exports.CHATS.values() for text in chat).split()
    return {f"c{number}": [" ".join(random.choices(words, k=25)) for _ in range(10)] for number in range(count)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000, help="in the smaller log; each has 10 messages")
    count = parser.parse_args().conversations
    small, large = made_up_chats(count), made_up_chats(10 * count)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "log"
        print("format            messages/s  time, 10x  memory, 10x  peak MiB  time/peer  memory/peer")
        for name, (write, peer) in FORMATS.items():
            path.write_bytes(write(small))
            small_seconds, small_peak = measure(path, OURS)
            path.write_bytes(write(large))
            (seconds, peak), (peer_seconds, peer_peak) = measure(path, OURS), measure(path, peer)
            print(
                f"{name:17} {100 * count / seconds:10,.0f} {seconds / small_seconds:10.1f} {peak / small_peak:12.2f}"
                f" {peak:9.0f} {seconds / peer_seconds:10.1f} {peak / peer_peak:12.2f}",
                flush=True,
            )
        print("\nrefused           seconds  peak MiB")
        for name, (content, _) in PAST_A_LIMIT.items():
            path.write_bytes(content())
            print("{:17} {:7.2f} {:9.0f}".format(name, *measure(path, OURS, "refusing")), flush=True)


if __name__ == "__main__":
    main()
