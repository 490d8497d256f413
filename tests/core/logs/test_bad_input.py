import gzip
import io
import json
import os
import re
import subprocess
import sys
import tracemalloc
import zipfile
from random import Random

import msgspec
import pytest

from boilover.core.errors import BoiloverError
from boilover.core.logs import read_log
from boilover.core.logs.limits import MAX_RECORD_CHARS, MAX_TURNS, MIB
from boilover.core.protocols.encodings import zstd
from tests.core.logs import exports
from tests.core.logs.exports import EXPECTED, EXPORTS, as_csv, as_lines, as_xlsx, rows, words
from tests.core.protocols.fuzzing import damaged_bytes, damaged_json

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 60))
RECORDS = ("chat_records", "sharegpt", "rasa", "intercom", "zendesk", "langfuse", "otlp", "flat")


def rezipped(change):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(as_xlsx(rows()))) as clean,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as book,
    ):
        for name in clean.namelist():
            book.writestr(name, change(name, clean.read(name)))
    return file.getvalue()


def gives_a_result_or_a_clear_error(read, content, lenient):
    try:
        found = read(content, skip_bad_rows=lenient)
    except BoiloverError as error:
        message = str(error)
    else:
        message = read.notes.replace("\n", " ")
        assert b"\\u0000" not in msgspec.json.encode(found)
    assert message.isprintable()


@pytest.mark.parametrize("name", EXPORTS)
def test_damaged_bytes_give_a_result_or_a_clear_error(read, name):
    random, clean = Random(name), EXPORTS[name]()
    for number in range(ROUNDS):
        gives_a_result_or_a_clear_error(read, damaged_bytes(clean, random), number % 2)


@pytest.mark.parametrize("name", RECORDS)
def test_values_of_the_wrong_type_give_a_result_or_a_clear_error(read, name):
    random, clean = Random(name), getattr(exports, name)()
    for number in range(ROUNDS * 3):
        content = json.dumps(damaged_json(clean, random), indent=random.choice([None, 1]))
        gives_a_result_or_a_clear_error(read, content, number % 2)


def test_damaged_parts_of_a_workbook_give_a_result_or_a_clear_error(read):
    random = Random(0)
    for number in range(ROUNDS):
        content = rezipped(lambda _, part: damaged_bytes(part, random) if random.random() < 0.3 else part)
        gives_a_result_or_a_clear_error(read, content, number % 2)


def test_zstd_and_joined_gzip_files_are_unpacked(read):
    lines = EXPORTS["chat lines"]().splitlines(keepends=True)
    assert words(read(zstd.compress(b"".join(lines)))) == words(read(b"".join(map(gzip.compress, lines)))) == EXPECTED


def test_a_packed_file_that_was_cut_short_says_so(read):
    with pytest.raises(BoiloverError, match="cut short"):
        read(EXPORTS["chat lines, gzipped"]()[:-20])


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(BoiloverError, match=f"{path.name}: .*Name a log file"):
            list(read_log(path))


MESSAGE = b'{"role":"user","content":"Hi"}'
ENTITIES = b'<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><x>&b;</x>'
PAST_A_LIMIT = {
    "long line": (lambda: as_lines([{"messages": []}]) + b"x" * (MAX_RECORD_CHARS + 1), "line 2.*32 MiB"),
    "long record": (lambda: b'[\n{"messages": ["' + b"x" * (MAX_RECORD_CHARS + MIB), "line 2.*32 MiB"),
    "open quote": (lambda: as_csv(rows()) + b'1,bot,"' + (b"x" * 999 + b"\n") * 34_000, "line 13.*32 MiB"),
    "many objects": (lambda: b'{"messages": [' + b"{}," * 5_000_000, "1,000,000 objects"),
    "many columns": (lambda: b"role,text\n" + b"a," * 5_000_000, "16,384 columns"),
    "many messages": (lambda: b'{"messages": [' + b",".join([MESSAGE] * (MAX_TURNS + 1)) + b"]}", "20,000"),
    "many rows": (lambda: b"role,text,time\n" + b"user,Hi,2026-03-14T09:30:00Z\n" * (MAX_TURNS + 1), "20,000"),
    "deep line": (lambda: as_lines([{"messages": []}]) + b"[" * 100_000, "line 2.*nested"),
    "deep record": (lambda: b'{"a":' * 100_000, "nested"),
    "gzip bomb": (lambda: gzip.compress(b"\n" * 16 * MIB) * 64, "500 times"),
    "late gzip bomb": (lambda: EXPORTS["chat lines, gzipped"]() + gzip.compress(b"\n" * 16 * MIB) * 64, "500 times"),
    "zstd bomb": (lambda: zstd.compress(b" " * 16 * MIB) * 64, "500 times"),
    "xlsx bomb": (lambda: rezipped(lambda name, part: part + b" " * 32 * MIB * ("sheet1" in name)), "500 times"),
    "xlsx entities": (lambda: rezipped(lambda name, part: ENTITIES if "sheet1" in name else part), "damaged"),
}
UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from boilover.core.errors import BoiloverError
from boilover.core.logs import read_log
resource.setrlimit(resource.RLIMIT_DATA, (256 * 2**20,) * 2)
try:
    list(read_log(Path(sys.argv[1])))
except BoiloverError as error:
    print(error)
"""


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_within_256_mib(tmp_path, name):
    content, cause = PAST_A_LIMIT[name]
    (tmp_path / "log").write_bytes(content())
    done = subprocess.run([sys.executable, "-c", UNDER_A_CAP, tmp_path / "log"], capture_output=True, text=True)
    (tmp_path / "log").unlink()
    assert not done.stderr
    assert re.search(cause, done.stdout)


def test_an_image_of_many_megabytes_is_within_the_limits(read):
    parts = [{"type": "text", "text": "Look"}, {"type": "image_url", "image_url": {"url": "A" * 20 * MIB}}]
    assert words(read(as_lines([{"id": "a", "messages": [{"role": "user", "content": parts}]}]))) == [
        ("a", [("user", "Look")])
    ]


def test_a_cell_in_the_far_corner_of_a_sheet_costs_nothing(read):
    far = b'<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t> </t></is></c></row></sheetData>'
    assert words(read(rezipped(lambda _, part: part.replace(b"</sheetData>", far)))) == EXPECTED


@pytest.mark.parametrize(
    "write", [as_lines, exports.pretty, lambda records: as_csv([records[0], *map(dict.values, records)])]
)
def test_ten_times_the_log_takes_under_twice_the_memory(tmp_path, write):
    def peak(size):
        rows = [{"chat": number % (size // 4), "role": "user", "text": f"{number} " * 300} for number in range(size)]
        (tmp_path / "log").write_bytes(write(rows))
        tracemalloc.start()
        try:
            assert sum(len(each.turns) for each in read_log(tmp_path / "log")) == size
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(4000) < 2 * peak(400)
