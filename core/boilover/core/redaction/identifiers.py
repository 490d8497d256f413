"""IBANs and national ids: known by their shape and checksum, or by the words before them."""

import re
from collections.abc import Callable

from stdnum import iban
from stdnum.br import cpf
from stdnum.cn import ric
from stdnum.es import dni, nie
from stdnum.fr import nir
from stdnum.in_ import aadhaar

from boilover.core.redaction.cues import names_a_reference

_SHORTEST_IBAN = 15
_IBAN = re.compile(r"(?<![A-Za-z0-9])[A-Za-z]{2} ?\d\d(?:[\s-]?[A-Za-z0-9]){11,30}")
_WORD_END = re.compile(r"(?<=[A-Za-z0-9])(?![A-Za-z0-9])")
# A mistyped IBAN fails its checksum and still gives the account away.
_NAMED_IBAN = re.compile(r"(?i)(\biban\b[^\d\n\[]{0,20}?)\b[a-z]{2}\d\d(?: ?[a-z]{4})?(?: ?[a-z]{0,3}\d[a-z\d]*)+")

_BY_SHAPE = re.compile(
    r"""(?<![A-Za-z0-9-])(?:
        \d{3}-\d\d-\d{4} | \d{3}\ \d\d\ \d{4}(?!\ \d)                   # US Social Security
      | (?i:[A-CEGHJ-TW-Z][A-CEGHJ-TW-Z]\ ?\d\d\ ?\d\d\ ?\d\d(?:[A-D]|\ (?-i:[A-D])))  # UK National Insurance
      | \d{3}\.\d{3}\.\d{3}-\d\d                                        # Brazil
      | [A-Z]{6}\d\d[A-EHLMPRST]\d\d[A-Z]\d{3}[A-Z]                     # Italy
      | [A-Z]{3}[ABCFGHJLPT][A-Z]\d{4}[A-Z]                             # India, PAN
    )(?![A-Za-z0-9]|-\d)""",
    re.VERBOSE,
)
_CHECKED: tuple[tuple[str, Callable[[str], bool]], ...] = (
    (r"\d{8}-?[A-Za-z]", dni.is_valid),
    (r"[XYZxyz]-?\d{7}-?[A-Za-z]", nie.is_valid),
    (r"[12] ?\d\d ?\d\d ?\d\d ?\d{3} ?\d{3} ?\d\d", nir.is_valid),
    (r"\d{17}[\dXx]", ric.is_valid),
    (r"[2-9]\d{3} \d{4} \d{4}", aadhaar.is_valid),
    (r"\d{11}", cpf.is_valid),
)
_BY_CHECKSUM = re.compile(
    r"(?<![A-Za-z0-9+-])(?<!\d )(?:" + "|".join(f"({shape})" for shape, _ in _CHECKED) + r")(?![A-Za-z0-9]|[ -]\d)"
)
_BY_NAME = re.compile(
    r"""(\b(?:ssn|social\ (?:security|insurance)|national\ (?:insurance|id\w{0,12})|nino?|ni\ number|(?-i:SIN)
      |passport|id\ card|identity\ (?:card|number)|tax\ (?:id|number|file)|driv(?:er'?s?|ing)\ licen[cs]e|nhs
      |aadhaa?r|cpf|dni|nif|bsn|pesel|personnummer|steuer-?\w{2,22}|personalausweis\w{0,6})\b
      [^\d\n.,;?!\[]{0,20}?[.:]?\ ?)
      \b((?=(?:[A-Z\ ./-]{0,5}\d){6})[A-Z]{0,5}\d[A-Z\d]*(?:[\ .-]\d[A-Z\d]*)*)""",
    re.VERBOSE | re.IGNORECASE,
)
_DATE = re.compile(r"\d{4}[.-]\d\d[.-]\d\d|\d\d?[.-]\d\d?[.-](?:19|20)\d\d")
_FIVE_DIGITS = re.compile(r"\d(?:[A-Za-z\s./-]{0,5}\d){4}")


def redact_identifiers(text: str) -> str:
    if not _FIVE_DIGITS.search(text):
        return text
    text = _NAMED_IBAN.sub(r"\1[IBAN]", _redact_ibans(text))
    text = _BY_NAME.sub(_named_id, text)
    return _BY_CHECKSUM.sub(_checked_id, _BY_SHAPE.sub(_shaped_id, text))


def _redact_ibans(text: str) -> str:
    pieces: list[str] = []
    kept = at = 0
    while match := _IBAN.search(text, at):
        # The match may run on into the next words, so try each word's end.
        ends = (end.start() for end in _WORD_END.finditer(match[0], _SHORTEST_IBAN))
        length = next((end for end in ends if iban.is_valid("".join(match[0][:end].split()))), 0)
        at = match.start() + (length or 1)
        if length:
            pieces += text[kept : match.start()], "[IBAN]"
            kept = at
    return "".join(pieces) + text[kept:]


def _named_id(match: re.Match[str]) -> str:
    stays = _DATE.fullmatch(match[2]) or names_a_reference(match.string, match.start(2))
    return match[0] if stays else match[1] + "[NATIONAL_ID]"


def _shaped_id(match: re.Match[str]) -> str:
    return match[0] if names_a_reference(match.string, match.start()) else "[NATIONAL_ID]"


def _checked_id(match: re.Match[str]) -> str:
    _, is_valid = _CHECKED[(match.lastindex or 1) - 1]
    return _shaped_id(match) if is_valid(match[0]) else match[0]
