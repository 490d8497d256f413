"""The words around a number that say what it is."""

import re

_REACH = 48
_REFERENCE = re.compile(
    r"""(?:\b(?:order|invoice|tracking|ref|reference|ticket|booking|reservation|confirmation|case|claim|parcel|shipment
      |serial|sku|item|transaction|receipt|pedido|commande|bestell\w*|rechnung\w*)s?
      (?:\W{1,3}(?:number|num|no|nr|id|code|ref|reference)s?)?(?:\W{1,2}(?:is|was|are|ist))?[\s:.#*"'(-]{0,5}
      |\#\ ?[A-Z]{0,4}|[$€£¥₹]\ ?)$""",
    re.VERBOSE | re.IGNORECASE,
)
_PERSONAL_HASH = re.compile(r"(?i)\b(?:phone|tel|cell|mobile|card|cc|ssn|social|security|passport)\W{0,2}#\ ?$")
_CURRENCY = re.compile(r"(?i) ?(?:[$€£¥₹]|(?:usd|eur|gbp|euros?|dollars?|pounds?)\b)")
_PHONE = re.compile(
    r"(?i)\b(?:(?:tele|cell)?phone|tel|tele?f\w+|téléphone|mobile?|cell|celular|móvil|handy\w*|call|ring|text|sms|fax"
    r"|whatsapp|dial|(?:reach|contact) (?:me|us|him|her)|(?:my|new|contact|callback) (?:number|no))\b\D{0,30}$"
)
_CARD = re.compile(r"(?i)\b(?:card|visa|mastercard|amex|\w*karte|tarjeta|cartão|carte)\b\D{0,30}$")


def _before(text: str, at: int) -> str:
    return text[max(0, at - _REACH) : at]


def names_a_reference(text: str, at: int) -> bool:
    """Whether the words just before `at` announce an order number, a price or the like."""
    before = _before(text, at)
    return bool(_REFERENCE.search(before)) and not _PERSONAL_HASH.search(before)


def ends_a_price(text: str, at: int) -> bool:
    return bool(_CURRENCY.match(text, at))


def names_a_phone(text: str, at: int) -> bool:
    return bool(_PHONE.search(_before(text, at)))


def names_a_card(text: str, at: int) -> bool:
    return bool(_CARD.search(_before(text, at)))
