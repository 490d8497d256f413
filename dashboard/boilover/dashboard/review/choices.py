"""What a reviewer can say of a turn, and what that means for the model's signals."""

from typing import NamedTuple

from boilover.core.conversation import Role


class Choice(NamedTuple):
    name: str
    meaning: str
    labels: dict[str, int]


QUESTIONS: dict[Role, str] = {"user": "How does the customer feel here?", "assistant": "How is the bot's reply?"}
CHOICES: dict[Role, tuple[Choice, ...]] = {
    "user": (
        Choice("Calm", "Asks, thanks, or reports a problem calmly", {"upset": 0, "frustration": 0, "fury": 0}),
        Choice("Upset", "Let down, impatient or distressed", {"upset": 1, "frustration": 0, "fury": 0}),
        Choice("Frustrated", "Has had enough, however politely", {"upset": 1, "frustration": 1, "fury": 0}),
        Choice("Furious", "Shouts, insults or gives ultimatums", {"upset": 1, "frustration": 1, "fury": 1}),
    ),
    "assistant": (
        Choice("Fine", "Helps, or is a needed step", {"breakdown": 0, "dismissive": 0}),
        Choice("Misses the point", "Misunderstands, loops or asks again", {"breakdown": 1, "dismissive": 0}),
        Choice("Brushes off", "Dismisses, blames or lectures", {"dismissive": 1}),
    ),
}
SIGNALS: dict[Role, tuple[str, ...]] = {role: tuple(choices[0].labels) for role, choices in CHOICES.items()}


def choice_of(labels: dict[str, int]) -> tuple[Role, Choice] | None:
    return next(((role, each) for role, choices in CHOICES.items() for each in choices if each.labels == labels), None)
