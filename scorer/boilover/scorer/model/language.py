"""Names a message's language, and says nothing when the text can't settle it."""

import re

import pycld2

_SAMPLE = 2000
_WORD = re.compile(r"(?<!\S)[¿¡\"“(]?([^\W\d_]+(?:['’-][^\W\d_]+)*)[.,!?:;…\"”)]*(?!\S)")
_OTHER_SCRIPT = re.compile(r"[^\W\d_a-zA-Z\u00aa-\u02ff\u1e00-\u1eff]")
_LATIN = re.compile(r"[a-zA-Z]")
_RENAMED = {"iw": "he", "jw": "jv", "zh-Hant": "zh"}
# English with slang or typos is often taken for a rare language, so in Latin script only these are believed.
_LATIN_LANGUAGES = frozenset(
    "en de es pt fr it nl pl tr sv da no fi cs sk hu ro hr id ms vi tl ca lt lv et sl sq sw".split()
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
    code = _guess(" ".join(words), best_effort=False)
    return code if code in _LATIN_LANGUAGES else ""
