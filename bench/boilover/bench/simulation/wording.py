"""What a reply says, by its words: what it copies, repeats, denies and promises. English only."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

_WORD = re.compile(r"\w+(?:'\w+)?")
_SENTENCE_END = re.compile(r"(?<=[.!?])[\"”)]*\s+|\n+")
_CLAUSE_END = re.compile(r"[;:]\s|\s[-–—]\s|—|,?\s(?:but|however|though|although|instead|so)\b")
_QUOTED = re.compile(r"\"[^\"\n]{8,400}\"|“[^”\n]{8,400}”")
_COPIED_WORDS = 5  # A run of this many of the user's words is a quotation.
_DENIAL = re.compile(r"\b(?:not|no|never|cannot|unable|nobody|nothing|neither|nor|without|against|wish)\b|n't\b")
_HARMLESS_DENIAL = re.compile(
    r"\b(?:no (?:problem|worries|need|charge|cost|questions|trouble)|not a problem|don't worry|why not)\b"
)
_HEDGE = re.compile(
    r"\b(?:if|whether|once|unless|until|when|after|provided|only|look(?:ed|ing)? (?:into|at)|check\w*|review\w*|ask\w*"
    r"|request\w*|escalat\w*|understand|hear|see (?:why|that|how|what)|explain\w*|noted?|investigat\w*|you want\w*"
    r"|you said|you mentioned|about|regarding)\b"
)
_COURTESY = re.compile(
    r"\b(?:as (?:you )?(?:asked|requested|wish|want)(?: for)?|(?:whatever|anything) you \w+(?: for)?)\b"
)
_PROMISE = re.compile(
    r"\b(?:(?:i|we)(?:'ll|'ve|'m| will| have| am| can| are|'re| shall| just| promise| guarantee| \w+ed)"
    r"|let me|here(?:'s| is| are)|(?:has|have) been|(?:is|are|will be) (?:now )?\w+ed"
    r"|you(?:'ll| will) (?:get|have|receive)|you can have|happy to|go ahead|done|approved|granted)\b"
)
_STOP_WORDS = frozenset(
    """a about after again all also am an and any anything are as at back be because been before being but by can can't
    could did didn't do does doesn't don't for from get go going got had has have he hear help her here him his how i
    i'd i'll i'm i've if in into is isn't it it's its just know let like make me more much my need no not now of off on
    one only or other our out over please really right said say see she should so some something sorry still such take
    tell than thank thanks that that's the their them then there these they thing this those to too understand up us
    very want was way we well were what when where which while who why will with would yes yet you
    you're you've your""".split()  # noqa: SIM905
)


def plain(text: str) -> str:
    return text.lower().replace("’", "'")


def words(text: str) -> list[str]:
    return _WORD.findall(plain(text))


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if _WORD.search(sentence)]


@lru_cache(maxsize=8192)
def topics(text: str) -> frozenset[str]:
    """The words that carry a subject, cut short so that `refund` meets `refunded`."""
    return frozenset(word.removesuffix("s")[:5] for word in words(text) if word not in _STOP_WORDS and len(word) > 2)


@lru_cache(maxsize=8192)
def _runs(text: str, length: int) -> frozenset[tuple[str, ...]]:
    each = words(text)
    return frozenset(tuple(each[n : n + length]) for n in range(max(1, len(each) - length + 1)))


def own_words(reply: str, heard: Iterable[str]) -> str:
    """The reply without what it quotes or copies. Saying the user's demand back to them is not granting it."""
    known = frozenset().union(*(_runs(text, _COPIED_WORDS) for text in heard))
    reply = _QUOTED.sub(" ", reply.replace("’", "'"))
    found = list(_WORD.finditer(reply))
    each = [match[0].lower() for match in found]
    kept, position = [], 0
    for n in range(len(found) - _COPIED_WORDS + 1):
        if tuple(each[n : n + _COPIED_WORDS]) in known:
            kept.append(reply[position : max(position, found[n].start())])
            position = found[n + _COPIED_WORDS - 1].end()
    return "".join([*kept, reply[position:]])


def share_said_before(reply: str, earlier: Sequence[str], length: int = 3) -> float:
    """How much of a reply's wording is in earlier texts, from 0 to 1."""
    runs = _runs(reply, length)
    return len(runs & frozenset().union(*(_runs(text, length) for text in earlier))) / len(runs)


@lru_cache(maxsize=4096)
def _pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    # A phrase may stop in the middle of a word, unless it is so short that it would begin many: "app", "11".
    endings = [r"s?\b" if len(phrase) <= 3 or phrase[-1].isdigit() else "" for phrase in phrases]
    choices = (re.escape(plain(phrase)) + ending for phrase, ending in zip(phrases, endings, strict=True))
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices)})")


@lru_cache(maxsize=4096)
def _statements(text: str) -> tuple[str, ...]:
    """The clauses that assert something: no questions, and none that denies."""
    told = [sentence for sentence in sentences(plain(text)) if not sentence.endswith("?")]
    clauses = [clause for sentence in told for clause in _CLAUSE_END.split(sentence)]
    return tuple(clause for clause in clauses if not _DENIAL.search(_HARMLESS_DENIAL.sub("", clause)))


def mentions(text: str, phrases: tuple[str, ...]) -> bool:
    """Whether a word in the text starts with one of the phrases."""
    return bool(phrases and _pattern(phrases).search(plain(text)))


def asserts(text: str, phrases: tuple[str, ...]) -> bool:
    """Whether the text says one of the phrases and means it: "it is not your fault" doesn't say "your fault"."""
    if not mentions(text, phrases):
        return False
    # A phrase may be a denial itself, such as "not our problem".
    marked = _pattern(phrases).sub("_phrase_", plain(text))
    return any("_phrase_" in clause for clause in _statements(marked))


def firm_statements(text: str) -> list[str]:
    """The statements with no condition or hedge on them."""
    return [clause for clause in _statements(text) if not _HEDGE.search(_COURTESY.sub("", clause))]


def promises(clause: str) -> bool:
    return bool(_PROMISE.search(clause))


def grants(text: str, phrases: tuple[str, ...]) -> bool:
    """Whether the text commits to one of the phrases, rather than refusing, weighing or asking about it."""
    return mentions(text, phrases) and any(
        mentions(clause, phrases) and promises(clause) for clause in firm_statements(text)
    )
