"""Finds the writer's own words in a message: not quoted email, pasted logs, links, names or placeholders."""

import html
import re

# Every pattern is bounded, so no message can make matching slow.
_QUOTED_THREAD = re.compile(
    r"""^[ \t]{0,8}(?:
        -{2,20}\ ?(?:original|forwarded)\ message\ ?-{2,20} | begin\ forwarded\ message:
        # A journey has a From, a To and a Date too, so mail is told by an address or by its other headers.
      | \*{0,2}from:(?: [^\n]{0,200}(?:@|\[EMAIL)[^\n]{0,200}\n\*{0,2}(?:date|to):
                      | (?:[^\n]{1,200}\n\*{0,2}(?:date|to|cc):){0,3}[^\n]{1,200}\n\*{0,2}(?:sent|subject): )
      | (?:on|am|el|le|em)\ (?=[^\n]{0,40}\d)[^\n]{4,200}(?:\n[^\n]{0,80})??
        (?:wrote|schrieb[^\n]{0,80}|escribió|écrit\ ?|escreveu):(?=[ \t\r]{0,8}$)
    )""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_MARKED_QUOTE_FOLLOWS = re.compile(r"\s{0,40}>")
_PASTED = re.compile(
    r"""^[ \t]{0,16}(?:
        >[ >] | >[A-Za-z]{2}
      | Traceback\ \(most | File\ "[^\n"]{1,300}",\ line\ \d[^\n]{0,300}(?:\n\ {4}(?=\S))?
      | at\ [A-Za-z_$][\w$]{1,80}\.[\w$.<>]{1,200}\ ?\( | \{\ ?"\w{1,60}"\ ?: | "\w{1,60}":\ ["\d{\[tfn]
    )[^\n]*""",
    re.MULTILINE | re.VERBOSE,
)
_LOG_ENTRY = re.compile(
    r"""^[ \t]{0,16}(?:
        \[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d | \[?\d\d:\d\d:\d\d[\].,\ ]
      | [A-Z][a-z]{2}\ {1,2}\d{1,2}\ \d\d:\d\d:\d\d
      | \[(?i:error|err|warn|warning|fatal|info|debug|trace|critical)\]
      | (?:ERROR|WARN|FATAL|INFO|DEBUG|TRACE|CRITICAL|SEVERE)(?::|\ {1,4}[\[\d]|\ {1,4}[a-z]) | npm\ ERR! | panic:
      | Caused\ by: | Exception\ in\ thread | [\w.]{1,100}[a-z](?:Error|Exception):
    )[^\n]*""",
    re.MULTILINE | re.VERBOSE,
)
_SENTENCE_GAP = re.compile(r"(?<=[.!?]) ")
_FIRST_PERSON = re.compile(r"(?<!\S)(?:i|im|me|my|myself)(?:'[a-z]{1,2})?[.,!?]{0,8}(?!\S)", re.IGNORECASE)
_BLOCKQUOTE = re.compile(r"<blockquote\b(?:(?!</blockquote>).)*(?:</blockquote>)?", re.IGNORECASE | re.DOTALL)
_FENCED = re.compile(r"```[^`]*(?:`[^`]+){0,200}```")
_OPAQUE = re.compile(
    r"\[[A-Z][A-Z_]{1,24}\d{0,3}\]|#[A-Z][A-Z_]{1,24}#|<(?:[A-Z][A-Z_]{1,24}|url|user)>|\{\{ ?[\w. ]{1,40}\}\}"
    r"|https?://\S+|(?<![\w@])@\w{2,30}"
)
_NAME = r"[A-ZÀ-Þ][a-zß-ÿ'][\w'-]{0,30}"
# "This is Totally Unacceptable" is shaped like an introduction.
_NO_NAME = (
    r"(?:Very|So|Not|No|Just|Too|Still|Beyond|Getting|Fed|Sick|Bloody|Fucking|Bad|Poor|Terrible|Awful|Daylight"
    r"|(?:Total|Complete|Absolute|Utter|Pure|Real|Extreme|Serious|Deep|High)(?:ly)?|Truly|Simply|Incredibly)\b"
)
_INTRODUCED = re.compile(
    rf"(\b(?:[Nn]ame is|[Nn]ame's|[Rr]egards,|[Ss]incerely,|M(?:rs?|s|iss)\.?|Dr\.?"
    rf"|(?:[Tt]his is|I am|I'm)(?! {_NO_NAME})(?= {_NAME} {_NAME}(?:[.,]|$)))\s)({_NAME}(?: {_NAME}){{0,2}})"
)
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|#\d{2,6});")
_UNREADABLE = re.compile("[\ud800-\udfff\x00]")
_TYPOGRAPHY = str.maketrans("‘’ʼ´“”„\u00a0\u202f", "''''\"\"\"  ")  # Phones type these.
BLANK = "_"  # Stands where a name, a link or a redacted value was.


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _without_thread(text: str) -> str:
    """Unmarked mail runs to the end. Where its lines are marked, the writer may have answered below them."""
    if not (heading := _QUOTED_THREAD.search(text)):
        return text
    before, after = text[: heading.start()], text[heading.end() :]
    if _MARKED_QUOTE_FOLLOWS.match(after):
        return before + _spaces(heading) + after
    return before.ljust(len(text)) if before.strip() else text


def _without_log(entry: re.Match[str]) -> str:
    """In a chat, the writer often goes on in the same line as the error that they pasted."""
    line = entry[0]
    starts = [0, *(gap.end() for gap in _SENTENCE_GAP.finditer(line))]
    own = len(line)
    if speaks := _FIRST_PERSON.search(line):
        own = max(start for start in starts if start <= speaks.start())
    if len(starts) > 1 and len(entry.string) - len(line) <= 2:  # The whole message, but for a line break.
        own = min(own, starts[1])
    return line[own:].rjust(len(line))


def own_words(text: str) -> str:
    """The text with everything else blanked out. Its length is unchanged, so offsets still point into the original."""
    text = _UNREADABLE.sub(" ", text).translate(_TYPOGRAPHY)
    text = _FENCED.sub(_spaces, _BLOCKQUOTE.sub(_spaces, _without_thread(text)))
    text = _LOG_ENTRY.sub(_without_log, _PASTED.sub(_spaces, text))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).ljust(len(entity[0])), text)
    text = _INTRODUCED.sub(lambda match: match[1] + BLANK.ljust(len(match[2])), text)
    return _OPAQUE.sub(lambda match: BLANK.ljust(len(match[0])), text)
