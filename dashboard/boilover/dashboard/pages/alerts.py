"""Alert rules, what one would have done last week, and the delivery log."""

import json
from typing import Any, get_args

import msgspec
from litestar import get

from boilover.core.clock import now_us
from boilover.core.errors import BoiloverError
from boilover.dashboard.pages.rendering import Page, page
from boilover.dashboard.pages.view import View
from boilover.dashboard.query import read_count
from boilover.dashboard.services import AnyRequest
from boilover.store.alerts.log import newest_alerts
from boilover.store.alerts.preview import preview
from boilover.store.alerts.rules import SIGNALS, Kind, Rule, read_rules

_PAGE = 30
_CONDITIONS: dict[Kind, str] = {
    "escalated": "A conversation escalates",
    "high_risk": "The risk of anger is high",
    "wants_human": "A customer asks for a person",
    "self_harm": "A customer may harm themselves",
    "phrase": "A phrase is said",
    "rate": "The escalation rate passes a limit",
    "worse_version": "A new version does worse than the last",
}


@get("/alerts", sync_to_thread=True)
def alerts(request: AnyRequest) -> Page:
    view = View(request)
    rules, skip = read_rules(view.settings.config), read_count(view.query, "cursor", 0, 0, 10**9)
    draft, problem = _draft(view.query), ""
    tried = next((rule for rule in rules if rule.name == view.query.get("rule")), None)
    try:
        tried = msgspec.convert(draft, Rule) if draft else tried
    except msgspec.ValidationError as error:
        problem = f"That rule won't do: {error}."
    log = newest_alerts(view.database, _PAGE + 1, skip)
    return page(
        view,
        "alerts",
        rules=rules,
        conditions={kind: _CONDITIONS[kind] for kind in get_args(Kind)},
        tried=tried,
        problem=problem,
        preview=preview(view.database, tried, now_us()) if tried else None,
        toml="\n".join(
            ["[[alerts]]", *(f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in draft.items())]
        ),
        log=log[:_PAGE],
        older=skip + _PAGE if log[_PAGE:] else None,
    )


def _draft(query: dict[str, str]) -> dict[str, Any]:
    """The rule in the page's form, without the fields that its kind has no use for."""
    if not (when := query.get("when")):
        return {}
    draft: dict[str, Any] = {"name": when.replace("_", " "), "when": when}
    if when == "phrase":
        draft["phrases"] = [phrase.strip() for phrase in query.get("phrases", "").split(",") if phrase.strip()]
    elif "threshold" in query and when in (*SIGNALS, "rate", "worse_version"):
        try:
            draft["threshold"] = float(query["threshold"])
        except ValueError:
            raise BoiloverError("threshold: give a number from 0 to 1.") from None
    return draft
