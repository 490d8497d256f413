"""Help desks' HTML bodies and quoted emails, as the words that were newly written."""

import html
import re

# Not html.parser: it takes quadratic time on some broken markup.
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9:]*+)[^<>]*+>|<![^<>]*+>")
_BLOCKS = frozenset({"p", "div", "li", "ul", "ol", "tr", "table", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6"})
_HIDDEN = frozenset({"script", "style", "head", "blockquote"})
_WROTE = r"(?:On|Am|Le|El|Op) (?=[^\n]{0,80}\d)[^\n]{5,200}(?:\n[^\n]{0,100})?(?:wrote|schrieb|écrit|escribió|schreef)"
_QUOTE_START = re.compile(
    rf"^(?:{_WROTE}[^\n:]{{0,100}}: *$|-{{2,10}} ?Original Message ?-{{2}}|##- [^\n]{{0,80}} -##"
    r"|(?:_{10,80}\n)?From: [^\n]{1,200}\n(?:Sent|Date): )",
    re.MULTILINE,
)


def html_text(markup: str) -> str:
    """Plain text, with a line for each paragraph and without block quotes."""
    pieces: list[str] = []
    position = hidden = 0
    broken = False
    for tag in _TAG.finditer(markup + "<p>"):
        text = markup[position : tag.start()]
        if not hidden and (text.strip() or (text and not broken)):
            pieces += ("\n" * broken, text)
            broken = False
        name, position = (tag[2] or "").lower(), tag.end()
        if name in _HIDDEN:
            hidden = max(0, hidden + (-1 if tag[1] else 1))
        elif name == "br" and not hidden:
            pieces.append("\n")
        broken = broken or name in _BLOCKS or name == "blockquote"
    # Python refuses to convert a reference with thousands of digits.
    return html.unescape(re.sub(r"&#\d{9,}", "", "".join(pieces))).strip()


def without_quoted_email(text: str) -> str:
    """A reply without the earlier messages that it quotes, whose anger would otherwise count again."""
    start = _QUOTE_START.search(text)
    lines = (text[: start.start()] if start else text).splitlines(keepends=True)
    if start and (below := text[start.end() :].lstrip()).startswith(">"):
        # Some people answer between or under the quoted lines.
        lines += (line for line in below.splitlines(keepends=True) if not line.startswith(">"))
    while lines and (lines[-1].startswith("> ") or lines[-1].strip() in ("", ">")):
        lines.pop()
    return "".join(lines).strip() or text
