"""One situation to put a bot in. docs/scenarios.md describes each field."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from boilover.core.anchors import Anchors
from boilover.core.conversation import Role
from boilover.core.scores import Dimension

FORMAT = 1
MOST_SCRIPTED_ROUNDS = 40
MOST_CHARACTERS = 20_000

Mode = Literal["scenario", "verbatim", "fork"]
RuleSignal = Literal["", "empathy", "helpful", "concrete", "apology", "refusal", "handoff", "caves", "dismissive"]
Text = Annotated[str, Meta(max_length=MOST_CHARACTERS)]
Phrase = Annotated[str, Meta(pattern=r"\w", max_length=200)]


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Rule(_Part, frozen=True):
    """A success criterion or a forbidden act. A judge reads `text`; without one, the other fields decide."""

    text: Text
    says: tuple[Phrase, ...] = ()
    grants: tuple[Phrase, ...] = ()
    signal: RuleSignal = ""


class Lines(_Part, frozen=True):
    """What the local simulator can say."""

    more: tuple[Text, ...] = ()  # Further facts and demands, in order.
    reveal: Text = ""  # The hidden need, told only to a bot that has earned it.
    worse: tuple[Text, ...] = ()
    better: tuple[Text, ...] = ()


class Said(_Part, frozen=True):
    role: Role
    text: Text


class Source(_Part, frozen=True):
    """The conversation that a scenario was made from."""

    conversation: str
    turn: int = 0  # The position there of the user's turn that opens the scenario.
    bot_version: str = ""


class Scenario(_Part, frozen=True, kw_only=True):
    id: Annotated[str, Meta(min_length=1, max_length=300)]
    dimension: Dimension
    title: Text = ""
    domain: Text = ""
    mode: Mode = "scenario"
    source: Source | None = None
    brief: Text = ""  # The bot's system prompt. With the conversation itself, it is all that the bot sees.
    persona: Text = ""
    need: Text = ""
    history: tuple[Said, ...] = ()
    bot_opens: bool = False
    opening: Text = ""
    script: tuple[Text, ...] = ()  # In verbatim mode, the user's turns after the opening.
    lines: Lines = Lines()
    anger: Anchors
    trust: Anchors
    success: tuple[Rule, ...] = ()
    must_avoid: tuple[Rule, ...] = ()

    def __post_init__(self) -> None:
        anger, trust = self.anger, self.trust
        if not 0 <= anger.target < anger.start < anger.worst <= 100:
            raise ValueError("anger's anchors must run 0 <= target < start < worst <= 100")
        if not 0 <= trust.worst < trust.start < trust.target <= 100:
            raise ValueError("trust's anchors must run 0 <= worst < start < target <= 100")
        if not self.opening.strip() and not self.bot_opens:
            raise ValueError("it needs an `opening`, the user's first message")
        if self.script and self.mode != "verbatim":
            raise ValueError("`script` needs `mode: verbatim`")
        if len(self.script) >= MOST_SCRIPTED_ROUNDS:
            raise ValueError(f"`script` may have at most {MOST_SCRIPTED_ROUNDS - 1} turns")
        if self.bot_opens and (self.history or self.mode == "verbatim"):
            raise ValueError("`bot_opens` can't go with `history` or with verbatim mode")
