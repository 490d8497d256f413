"""Names a message's language, and says nothing when the text can't settle it."""

import re

import pycld2

_SAMPLE = 2000
_WORD = re.compile(r"(?<!\S)[¿¡\"“(]?([^\W\d_]+(?:['’-][^\W\d_]+)*)[.,!?:;…\"”)]*(?!\S)")
_OTHER_SCRIPT = re.compile(r"[^\W\d_a-zA-Z\u00aa-\u02ff\u1e00-\u1eff]")
_LATIN = re.compile(r"[a-zA-Z]")
_RENAMED = {"iw": "he", "jw": "jv", "zh-Hant": "zh"}
# Short English with slang or typos is often taken for a rarer language, so in Latin script only these are believed.
_COMMON = re.compile("de|es|pt|fr|it")
_LESS_COMMON = re.compile("nl|pl|tr|sv|da|no|fi|cs|sk|hu|ro|hr|sr|bs|id|ms|vi|tl|ca|gl|lt|lv|et|sl|sq|sw|af|cy|is|az")
_ONLY_ENGLISH = re.compile(
    r"\b(?:the|my|you|your|it|and|this|that|what|how|why|where|with|have|not|can|just|please|pls|plz|thanks|thx|i'm)\b",
    re.IGNORECASE,
)


def _guess(text: str, best_effort: bool) -> str:
    try:
        code: str = pycld2.detect(text, isPlainText=True, bestEffort=best_effort)[2][0][1]
    except pycld2.error:
        return "un"
    return _RENAMED.get(code, code)


def detect(text: str) -> str:
    """An ISO 639 code; "und" for an unknown language in another script; empty when it can't be told."""
    text = "".join(filter(str.isprintable, " ".join(text[:_SAMPLE].split())))
    other = len(_OTHER_SCRIPT.findall(text))
    if other >= 2 and 2 * other > len(_LATIN.findall(text)):
        code = _guess(_LATIN.sub("", text), best_effort=True)
        return "und" if code in ("un", "en") or len(code) > 3 else code
    words = _WORD.findall(text)
    # Names and addresses are capitalised, and look foreign in any language.
    if len(words) < 2 or not (text.isupper() or any(word.islower() for word in words)):
        return ""
    return _latin_language(words)


def _latin_language(words: list[str]) -> str:
    text = " ".join(words)
    code = _guess(text, best_effort=False)
    if code == "en":
        return code
    plain = [word for word in words if not word.istitle()]
    accents = sum(not word.isascii() for word in plain)
    if 8 * (len(_ONLY_ENGLISH.findall(text)) - accents // 2) >= len(words):
        return "en"
    # The first word has a capital though it is no name.
    accented = accents > 0 or (sum(not letter.isascii() for letter in words[0]) > 1 and words[1].islower())
    if code == "un" and len(plain) >= 3:
        code = _guess(text, best_effort=True)
    if _COMMON.fullmatch(code):
        return code if accented or len(plain) >= 2 or len(words) == 2 else ""
    return code if _LESS_COMMON.fullmatch(code) and (accented or len(plain) >= 4) else ""
