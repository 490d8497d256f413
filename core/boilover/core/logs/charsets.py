"""Bytes to text with plain line ends, in whichever encoding the file was saved."""

import codecs
import re
from collections.abc import Iterator
from io import IncrementalNewlineDecoder
from itertools import chain

from boilover.core.logs.context import LogContext, quoted
from boilover.core.logs.limits import MAX_RECORD_CHARS, RECORD_TOO_LONG
from boilover.core.logs.source import peek

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel writes on Windows, on a Mac and in Central Europe. Ties go to the first.
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp850")
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030", "big5", "koi8_r"]
_USUAL_SYMBOLS = frozenset("‘’“”–—…€£°«»¿¡´\u00a0")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
_HIGH_RUN = re.compile(rb"[\x80-\xff]{4,}")
_GUESS_BYTES = 32 * 1024


def decode_chunks(chunks: Iterator[bytes], context: LogContext) -> Iterator[str]:
    head, chunks = peek(chunks, b"")
    encoding = _checked(context) or _evident(head)
    lenient = context.options.encoding or context.options.skip_bad_rows
    decoder = codecs.getincrementaldecoder(encoding or "utf-8")()
    newlines = IncrementalNewlineDecoder(None, translate=True)
    line = 1
    for chunk in chain(chunks, [b""]):
        pending = decoder.getstate()
        try:
            text = decoder.decode(chunk, final=not chunk)
        except UnicodeError as error:
            if not encoding and _is_legacy(pending[0] + chunk):
                encoding = _guess(pending[0] + chunk)
                context.note(f"not UTF-8, so read as {encoding}. If letters look wrong, pass --encoding.")
                decoder = codecs.getincrementaldecoder(encoding)("replace")
                text = decoder.decode(pending[0] + chunk, final=not chunk)
            elif lenient and isinstance(error, UnicodeDecodeError):
                context.note(f"some bytes are not {encoding or 'UTF-8'}, and became \ufffd.")
                decoder.setstate(pending)
                decoder.errors = "replace"
                text = decoder.decode(chunk, final=not chunk)
            else:
                line += (pending[0] + chunk).count(b"\n", 0, getattr(error, "start", 0))
                cause = f"this is not {encoding or 'UTF-8'}. Pass --encoding; bytes that don't fit it become \ufffd."
                raise context.error(cause, f"line {line}") from None
        if not encoding and not text.isascii():
            encoding = "utf-8"
        line += text.count("\n")
        if text := newlines.decode(text, final=not chunk):
            yield text


def split_lines(chunks: Iterator[str], context: LogContext) -> Iterator[tuple[int, str]]:
    """Numbered lines without their ends."""
    number, size = 1, 0
    started: list[str] = []
    for chunk in chunks:
        *lines, rest = chunk.split("\n")
        if size + len(lines[0] if lines else rest) > MAX_RECORD_CHARS:
            raise context.error(RECORD_TOO_LONG, f"line {number}")
        if lines:
            lines[0] = "".join([*started, lines[0]])
            started, size = [], 0
            yield from enumerate(lines, number)
            number += len(lines)
        started.append(rest)
        size += len(rest)
    if size:
        yield number, "".join(started)


def _checked(context: LogContext) -> str | None:
    name = context.options.encoding
    try:
        if name:
            b" ".decode(name, "replace")  # Also refuses codecs that are not for text, such as zlib.
    except (LookupError, ValueError):
        raise context.error(f"--encoding {quoted(name or '')} is not known. Try utf-8, utf-16 or cp1252.") from None
    return name


def _evident(head: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    even, odd = head[:64:2].count(0), head[1:64:2].count(0)
    if max(even, odd) > 8 and not min(even, odd):
        return "utf-16-be" if even else "utf-16-le"
    return None


def _is_legacy(data: bytes) -> bool:
    """Whether the bytes are in another encoding, rather than UTF-8 with a few faults."""
    letters = _NOT_ASCII.findall(data.decode(errors="replace"))
    return letters.count("\ufffd") * 2 > len(letters)


def _guess(data: bytes) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_GUESS_BYTES]
    high = sum(byte > 127 for byte in sample)
    if sum(map(len, _HIGH_RUN.findall(sample))) * 4 > high:
        from charset_normalizer import from_bytes

        if best := from_bytes(sample.rpartition(b"\n")[0] or sample, cp_isolation=_OTHER_SCRIPTS).best():
            return best.encoding
    # charset-normalizer is unsteady on English with a few accents, so those are told apart here.
    return min(_LATIN, key=lambda encoding: _oddities(f" {sample.decode(encoding, 'replace')} "))


def _oddities(text: str) -> int:
    """Characters that nobody would type there: a rare symbol, a capital inside a word, a dash for a letter."""
    count = 0
    for match in _NOT_ASCII.finditer(text):
        before, character, after = text[match.start() - 1], match[0], text[match.end()]
        if character.isalpha():
            count += (character.isupper() and before.islower()) or character in "ƒˆªº"
        else:
            count += character not in _USUAL_SYMBOLS or (character in "£¿¡«°" and before.isalpha() and after.isalpha())
    return count
