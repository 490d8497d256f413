"""`boilover alerts`: try the rules of the config file."""

from typing import Annotated
from uuid import uuid4

from cyclopts import App, Parameter

from boilover.core.clock import now_us
from boilover.core.errors import BoiloverError
from boilover.core.settings import Settings, StoreSettings
from boilover.store.alerts.log import Finding, alert_of
from boilover.store.alerts.preview import preview as preview_rule
from boilover.store.alerts.rules import Rule, read_rules
from boilover.store.database import open_database

app = App(name="alerts", help="Try alert rules before turning them on.")
_STORE, _SETTINGS = StoreSettings(), Settings()


@app.command
def preview(rule: str = "", /, *, store: Annotated[StoreSettings, Parameter(name="*")] = _STORE) -> None:
    """Show how often each rule, on or off, would have fired in the last seven days.

    Args:
        rule: One rule's name; all of them if none is given.
    """
    rules = _chosen(read_rules(store.config), rule)
    if not store.clickhouse and not store.data.is_dir():
        raise BoiloverError(f"{store.data} doesn't exist. Give --data the folder that `serve` or `import` wrote.")
    with open_database(store) as database:
        for each in rules:
            found = preview_rule(database, each, now_us())
            days = " ".join(f"{count:,}" for count in found.by_day)
            print(f"{each.name}{'' if each.enabled else ' (off)'}: {found.alerts:,} in 7 days. By day: {days}")


@app.command(name="test")
def send_test(rule: str = "", /, *, settings: Annotated[Settings, Parameter(name="*", show=False)] = _SETTINGS) -> int:
    """Send a made-up alert to each rule's URL. Exits with 1 if one is not accepted.

    Takes --config and --public-url, as `serve` does.

    Args:
        rule: One rule's name; all that have a URL if none is given.
    """
    from boilover.scorer.alerts.destination import Destination

    rules = [each for each in _chosen(read_rules(settings.config), rule) if each.is_sent]
    if not rules:
        raise BoiloverError("There is nowhere to send a test. Give the rule a `url` or `url_env`.")
    finding = Finding(
        subject="test",
        occasion=uuid4().hex,
        time_us=now_us(),
        title="A test of Boilover's alerts",
        reason="Someone ran `boilover alerts test`. No customer needs help.",
        path="/alerts",
        facts={"test": "true"},
    )
    refused = False
    for each, destination in [(each, Destination(each, settings)) for each in rules]:
        answer = destination.send(alert_of(each, finding))
        print(f"{each.name}: {'delivered' if answer.accepted else 'not delivered'} ({answer.text})")
        refused |= not answer.accepted
    return int(refused)


def _chosen(rules: list[Rule], name: str) -> list[Rule]:
    if not rules:
        raise BoiloverError("The config file has no [[alerts]]. Add one as docs/alerts.md shows, or pass --config.")
    if name and name not in (names := [rule.name for rule in rules]):
        raise BoiloverError(f"No alert is called {name!r}. There are: {', '.join(names)}.")
    return [rule for rule in rules if name in ("", rule.name)]
