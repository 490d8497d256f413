"""The summary as plain text."""

import sys
from collections.abc import Iterator

from boilover.cli.score_report.summary import Summary, counted

_QUOTE_CHARS = 110


def print_summary(summary: Summary) -> None:
    text = "\n".join(_lines(summary))
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _lines(summary: Summary) -> Iterator[str]:
    yield f"{_one_line(summary.source)}: " + "\n".join(summary.headline())
    yield "\nDimensions: estimates from -100 (the customer ended worse off) to +100 (better off)"
    for each in summary.dimensions():
        yield f"  {each.name:<8}{each.score:>7}  {counted(each.conversations, 'conversation'):<21} {each.meaning}"
    if reasons := summary.reasons():
        yield "\nWhy conversations escalated"
        yield from (f"  {count:>6,}  {text}" for text, count in reasons)
    if worst := summary.worst():
        yield "\nWorst conversations"
    for scored, name, peak, quote, why in worst:
        level = "escalated" if scored.trajectory.escalated else "tense"
        turns = counted(len(scored.readings), "turn")
        yield f"  {_one_line(name)}: {level}, peak anger {peak:.0f}, {turns}"
        yield f'    "{_one_line(quote)}"'
        yield f"    {' '.join(why[:3])}"


def _one_line(text: str) -> str:
    """A customer's text, without the control characters that a terminal would obey."""
    line = " ".join("".join(each if each.isprintable() else " " for each in text).split())
    return line if len(line) <= _QUOTE_CHARS else line[: _QUOTE_CHARS - 3] + "..."
