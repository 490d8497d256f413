"""The `[[alerts]]` tables of the config file. docs/alerts.md describes each key."""

from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from boilover.core.config import DEFAULT_CONFIG, read_table
from boilover.core.errors import BoiloverError
from boilover.store.insight.scope import MINUTE_US, Scope
from boilover.store.rows import ConversationRow

Kind = Literal["escalated", "high_risk", "wants_human", "self_harm", "phrase", "rate", "worse_version"]
SIGNALS: dict[Kind, str] = {"high_risk": "risk", "wants_human": "wants_human", "self_harm": "self_harm"}

_WEEK_MINUTES = 7 * 24 * 60
_THRESHOLDS: dict[Kind, float] = {"high_risk": 0.5, "wants_human": 0.5, "self_harm": 0.5, "worse_version": 0.02}


class Rule(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=100)]
    when: Kind
    enabled: bool = True
    threshold: Annotated[float, Meta(ge=0, le=1)] | None = None
    phrases: Annotated[tuple[Annotated[str, Meta(pattern=r"\S", max_length=200)], ...], Meta(max_length=100)] = ()
    speaker: Literal["user", "assistant", "any"] = "user"
    window_minutes: Annotated[int, Meta(ge=5, le=4 * _WEEK_MINUTES)] | None = None
    min_conversations: Annotated[int, Meta(ge=1)] = 30
    cooldown_minutes: Annotated[int, Meta(ge=0, le=52 * _WEEK_MINUTES)] | None = None
    bot: str | None = None
    version: str | None = None
    channel: str | None = None
    tag: str | None = None
    format: Literal["webhook", "slack"] = "webhook"
    url: str = ""
    url_env: str = ""
    secret: str = ""
    secret_env: str = ""

    def __post_init__(self) -> None:
        if bool(self.phrases) != (self.when == "phrase"):
            raise ValueError('`phrases` and when = "phrase" go together')
        if self.when == "rate" and self.threshold is None:
            raise ValueError("a rate rule needs a `threshold`, such as 0.25 for a quarter of conversations")
        if self.when in ("escalated", "phrase") and self.threshold is not None:
            raise ValueError(f"`threshold` means nothing to when = {self.when!r}")
        if self.when == "worse_version" and self.version is not None:
            raise ValueError("a rule that compares versions can't be held to one `version`")

    @property
    def watches_rate(self) -> bool:
        return self.when in ("rate", "worse_version")

    @property
    def is_sent(self) -> bool:
        return bool(self.url or self.url_env)

    @property
    def limit(self) -> float:
        return _THRESHOLDS.get(self.when, 0.0) if self.threshold is None else self.threshold

    @property
    def window_us(self) -> int:
        return (self.window_minutes or (_WEEK_MINUTES if self.when == "worse_version" else 60)) * MINUTE_US

    @property
    def cooldown_us(self) -> int:
        usual = _WEEK_MINUTES if self.when == "worse_version" else 60
        return (usual if self.cooldown_minutes is None else self.cooldown_minutes) * MINUTE_US

    def covers(self, row: ConversationRow) -> bool:
        labels = ((self.bot, row.bot), (self.version, row.version), (self.channel, row.channel))
        return all(wanted in (None, found) for wanted, found in labels) and self.tag in (None, *(row.tags or ("",)))

    def scope(self, since_us: int, until_us: int) -> Scope:
        return Scope(
            since_us=since_us, until_us=until_us, bot=self.bot, version=self.version, channel=self.channel, tag=self.tag
        )


def read_rules(config: Path | None) -> list[Rule]:
    rules: dict[str, Rule] = {}
    for number, table in enumerate(read_table(config, "alerts", list[dict[str, Any]]) or (), 1):
        place = f"{config or DEFAULT_CONFIG}, alert {table.get('name', number)!r}"
        if table.get("when") not in get_args(Kind):
            raise BoiloverError(f"{place}: `when` must be one of {', '.join(get_args(Kind))}. See docs/alerts.md.")
        try:
            rule = msgspec.convert(table, Rule)
        except msgspec.ValidationError as error:
            raise BoiloverError(f"{place}: {error}. See docs/alerts.md.") from None
        if rules.setdefault(rule.name, rule) is not rule:
            raise BoiloverError(f"{place}: two alerts are called that. Give each its own name.")
    return list(rules.values())
