"""Rules that watch one conversation. A finding quotes nothing that the customer said."""

from collections.abc import Iterator

from boilover.scorer.worker.recorder import Change
from boilover.store.alerts.log import Finding
from boilover.store.alerts.rules import SIGNALS, Rule
from boilover.store.insight.paths import conversation_path

_TITLES = {
    "escalated": "A conversation has escalated",
    "high_risk": "A conversation is about to boil over",
    "wants_human": "A customer asks for a person",
    "self_harm": "A customer may be at risk of self-harm",
    "phrase": "A watched phrase was said",
}


def findings(rule: Rule, change: Change) -> Iterator[Finding]:
    row = change.after
    if row.source != "live" or not rule.covers(row):
        return
    for at in change.new:
        if reason := _reason(rule, change, at):
            state, turn = change.trajectory.states[at], change.turns[at]
            labels = {"bot": row.bot, "version": row.version, "channel": row.channel}
            numbers = {"level": state.level, "anger": f"{state.anger:.0f}", "trust": f"{state.trust:.0f}"}
            yield Finding(
                subject=row.id,
                occasion=turn.id,
                time_us=turn.time_us,
                title=_TITLES[rule.when],
                reason=reason,
                path=f"{conversation_path(row.id)}#turn-{at}",
                conversation_id=row.id,
                facts=numbers | {name: value for name, value in labels.items() if value},
            )


def _reason(rule: Rule, change: Change, at: int) -> str:
    """Why the rule fires at this turn, or nothing. Keep in step with the preview's sql/alerts/triggers.sql."""
    turn, reading, state = change.turns[at], change.readings[at], change.trajectory.states[at]
    if rule.when == "escalated":  # A state has reasons only where the level changed.
        return " ".join(reason.text for reason in state.reasons) if state.level == "escalated" else ""
    if rule.when == "phrase":
        text = turn.text.lower() if rule.speaker in ("any", turn.role) else ""
        who = "The customer" if turn.role == "user" else "The bot"
        return next((f"{who} said “{phrase}”." for phrase in rule.phrases if phrase.lower() in text), "")
    value = reading.signals.get(SIGNALS[rule.when])
    if value is None or value < rule.limit or not reading.supported:
        return ""
    if rule.when == "high_risk":
        return f"After the bot's last reply, the chance of anger within two turns is {value:.0%}."
    return f"The model gives the customer's message {value:.2f}; this rule fires from {rule.limit:g}."
