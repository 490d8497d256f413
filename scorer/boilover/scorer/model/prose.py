"""Finds the writer's own words in a message: not quoted email, pasted logs, links, names or placeholders."""

import html
import re

# Every pattern is bounded, so no message can make matching slow.
_QUOTED_THREAD = re.compile(
    r"^[ \t]{0,8}(?:-{2,20} ?(?:original|forwarded) message ?-{2,20}|begin forwarded message:"
    r"|from: [^\n]{1,200}\n(?:sent|date|to): "
    r"|(?:on|am|el|le|em) [^\n]{4,200}(?:wrote|schrieb[^\n]{0,80}|escribió|écrit ?|escreveu):)",
    re.IGNORECASE | re.MULTILINE,
)
_PASTED = re.compile(
    r"""^[ \t]{0,16}(?:
        >[ >] | >[A-Za-z]{2}
      | \[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d | \[?\d\d:\d\d:\d\d[\].,\ ]
      | [A-Z][a-z]{2}\ {1,2}\d{1,2}\ \d\d:\d\d:\d\d
      | \[(?i:error|err|warn|warning|fatal|info|debug|trace|critical)\]
      | (?:ERROR|WARN|FATAL|INFO|DEBUG|TRACE|CRITICAL|SEVERE)(?::|\ {1,4}[\[\d]|\ {1,4}[a-z]) | npm\ ERR! | panic:
      | Traceback\ \(most | File\ "[^\n"]{1,300}",\ line\ \d[^\n]{0,300}(?:\n\ {4}(?=\S))? | Caused\ by:
      | at\ [A-Za-z_$][\w$]{1,80}\.[\w$.<>]{1,200}\ ?\( | Exception\ in\ thread | [\w.]{1,100}[a-z](?:Error|Exception):
      | \{\ ?"\w{1,60}"\ ?: | "\w{1,60}":\ ["\d{\[tfn]
    )[^\n]*""",
    re.MULTILINE | re.VERBOSE,
)
_FENCED = re.compile(r"```[^`]*(?:`[^`]+){0,200}```")
_OPAQUE = re.compile(
    r"\[[A-Z][A-Z_]{1,24}\d{0,3}\]|#[A-Z][A-Z_]{1,24}#|<(?:[A-Z][A-Z_]{1,24}|url|user)>|\{\{ ?[\w. ]{1,40}\}\}"
    r"|https?://\S+|(?<![\w@])@\w{2,30}"
)
_NAME = r"[A-ZÀ-Þ][a-zß-ÿ'][\w'-]{0,30}"
_INTRODUCED = re.compile(
    rf"(\b(?:[Nn]ame is|[Nn]ame's|[Rr]egards,|[Ss]incerely,|M(?:rs?|s|iss)\.?|Dr\.?"
    rf"|(?:[Tt]his is|I am|I'm)(?= {_NAME} {_NAME}(?:[.,]|$)))\s)({_NAME}(?: {_NAME}){{0,2}})"
)
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|#\d{2,6});")
_UNREADABLE = re.compile("[\ud800-\udfff\x00]")
_TYPOGRAPHY = str.maketrans("‘’ʼ´“”„\u00a0\u202f", "''''\"\"\"  ")  # Phones type these.
BLANK = "_"  # Stands where a name, a link or a redacted value was.


def _spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])


def own_words(text: str) -> str:
    """The text with everything else blanked out. Its length is unchanged, so offsets still point into the original."""
    text = _UNREADABLE.sub(" ", text).translate(_TYPOGRAPHY)
    if (thread := _QUOTED_THREAD.search(text)) and text[: thread.start()].strip():
        text = text[: thread.start()].ljust(len(text))
    text = _PASTED.sub(_spaces, _FENCED.sub(_spaces, text))
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).ljust(len(entity[0])), text)
    text = _INTRODUCED.sub(lambda match: match[1] + BLANK.ljust(len(match[2])), text)
    return _OPAQUE.sub(lambda match: BLANK.ljust(len(match[0])), text)
