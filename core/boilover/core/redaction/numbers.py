"""Card and phone numbers, told apart from order numbers, prices and dates."""

import re

from stdnum import luhn

from boilover.core.redaction.cues import ends_a_price, names_a_card, names_a_phone, names_a_reference

_GAP = r"[\s.–-]{1,3}"
_CARD = re.compile(
    rf"(?<!\d)(?=([2-6]\d{{3}}(?:{_GAP}\d{{6}}{_GAP}\d{{4,5}}|(?:{_GAP}\d{{4}}){{2}}{_GAP}\d{{3,4}}|\d{{9,15}}))(?!\d))"
)
_SECURITY_CODE = re.compile(r"(?i)(\b(?:cvv2?|cvc2?|security code)\b\D{0,8}?)\d{3,4}\b")
_SEVEN_DIGITS = re.compile(r"\d(?:[\s()./–-]{0,3}\d){6}")

_START = r"(?<![A-Za-z\d+])(?<!\d[.,/-])(?<![A-Z]-)"
_END = r"(?![A-Za-z\d]|[.,:/-]\d)"
_SEP = r"[^\S\n]?[./–-]?[^\S\n]?"
_PHONE_BY_SHAPE = re.compile(
    rf"""{_START}(?:
        (?:\(?\+\ ?|00)[1-9](?:\)?{_SEP}\(?\d){{7,14}}                    # international
      | (?:1[\s.-]?)?(?:\(\d{{3}}\){_SEP}|\d{{3}}[\s.–-])\d{{3}}[\s.–-]\d{{4}}  # North American
      | \(\d{{2,5}}\)(?:{_SEP}\d){{6,9}}                                  # an area code in brackets
      | 0[1-9](?:{_SEP}\d){{8,10}}                                        # with a trunk prefix
      | [6-9]\d{{4}}[\ -]\d{{5}}                                          # Indian mobile
    )(?:\ ?(?:x|ext\.?)\ ?\d{{1,5}})?{_END}""",
    re.VERBOSE,
)
_ANY_PHONE = re.compile(rf"{_START}\d(?:{_SEP}\d){{6,13}}{_END}")
_DATE = re.compile(r"\d{4}([./-])[01]?\d\1[0-3]?\d\b|[0-3]?\d([./-])[0-3]?\d\2(?:\d\d|(?:19|20)\d\d)\b(?![./-]\d)")


def redact_numbers(text: str) -> str:
    text = _SECURITY_CODE.sub(r"\1[CARD]", text)
    if not _SEVEN_DIGITS.search(text):
        return text
    return _ANY_PHONE.sub(_named_phone, _PHONE_BY_SHAPE.sub(_shaped_phone, _redact_cards(text)))


def _redact_cards(text: str) -> str:
    pieces: list[str] = []
    kept = 0
    # The matches overlap, so that a number just before a card can't hide it.
    for match in _CARD.finditer(text):
        if match.start() >= kept and _is_card(match[1], text, match.start()):
            pieces += text[kept : match.start()], "[CARD]"
            kept = match.end(1)
    return "".join(pieces) + text[kept:]


def _is_card(number: str, text: str, at: int) -> bool:
    digits = "".join(str(int(digit)) for digit in number if digit.isdecimal())
    if names_a_reference(text, at):
        # One order number in ten passes the checksum, so it must also be laid out as a card is.
        return not number.isdecimal() and luhn.is_valid(digits)
    return luhn.is_valid(digits) or names_a_card(text, at)


def _shaped_phone(match: re.Match[str]) -> str:
    text = match.string
    stays = _DATE.match(match[0]) or names_a_reference(text, match.start()) or ends_a_price(text, match.end())
    return match[0] if stays and "+" not in match[0] else "[PHONE]"


def _named_phone(match: re.Match[str]) -> str:
    return _shaped_phone(match) if names_a_phone(match.string, match.start()) else match[0]
