"""Exports. They are POSTs since each is audited, is for admins only, and may name a customer, who stays out of URLs."""

from collections.abc import Iterable
from typing import Annotated, get_args
from urllib.parse import parse_qs

import msgspec
from litestar import post
from litestar.exceptions import NotFoundException
from litestar.params import RawBody
from litestar.response import Stream
from msgspec import Meta, Struct
from msgspec.structs import replace

from boilover.core.errors import BoiloverError
from boilover.dashboard.api.selection import operation
from boilover.dashboard.exports.aggregates import exact_rows, noisy_rows
from boilover.dashboard.exports.conversations import Format, conversation_file, label_file
from boilover.dashboard.exports.tables import BYTE_ORDER_MARK, csv_lines
from boilover.dashboard.periods import Every, period_starts
from boilover.dashboard.privacy import NO_CUSTOMER, audit, customer_hash
from boilover.dashboard.query import FILTERS, query_of, read_choice, read_count, read_scope, read_zone
from boilover.dashboard.services import AnyRequest, services_of
from boilover.store.conversations import load_conversations
from boilover.store.insight.catalogue import read_catalogue
from boilover.store.insight.figures import tally_cells
from boilover.store.insight.listing import MAX_PAGE, list_conversations
from boilover.store.insight.scope import LABELS, Label, Scope

MAX_SCENARIOS = 300
_TYPES = {"csv": "text/csv", "jsonl": "application/x-ndjson", "yaml": "application/yaml"}
_AUDITED = ("format", "range", "since", "until", *LABELS, "source", "only", "by", "every", "min_group", "epsilon")
_CALENDAR: tuple[Every, ...] = ("day", "week", "month")


class _Chosen(Struct, forbid_unknown_fields=True):
    customer: Annotated[str, Meta(min_length=1)] | None = None
    conversations: Annotated[tuple[str, ...], Meta(max_length=MAX_PAGE)] | None = None


class _Wanted:
    """An export's parameters: those of the query, and those of a form or JSON body."""

    def __init__(self, request: AnyRequest, body: bytes, *takes: str) -> None:
        self._request = request
        self.query = query_of(request)
        try:
            if body.lstrip().startswith(b"{") or "json" in request.content_type[0]:
                self._chosen = msgspec.json.decode(body or b"{}", type=_Chosen)
            else:
                form = parse_qs(body.decode(errors="replace"), keep_blank_values=True)
                self.query |= {name: values[0] for name, values in form.items() if values[0]}
                named = {"customer": form.get("customer", [None])[0], "conversations": form.get("conversations")}
                self._chosen = msgspec.convert(named, _Chosen)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise BoiloverError(f"The body may hold `customer` or `conversations`: {error}.") from None
        if self._chosen.customer is None and "customer" in self.query:  # Ignoring it would export everyone.
            raise BoiloverError("Send `customer` in the body, so that it stays out of access logs.")
        named_in_body = [name for name in _Chosen.__struct_fields__ if getattr(self._chosen, name) is not None]
        # Ignoring one would give out more than was meant, or give it without its noise.
        if unknown := sorted(self.query.keys() - {*takes, *named_in_body}):
            raise BoiloverError(
                f"{unknown[0]}: this export has no such parameter. It takes {', '.join(takes) or 'none'}."
            )
        self.zone = read_zone(self.query.get("tz"))
        customer = self._chosen.customer and customer_hash(request, self._chosen.customer)
        scope = read_scope(self.query, self.zone)
        ids = scope.ids if self._chosen.conversations is None else self._chosen.conversations
        self.scope: Scope = replace(scope, customer=customer, ids=ids)

    def answer(self, name: str, content: Iterable[bytes]) -> Stream:
        filters = [f"{key}={self.query[key]}" for key in _AUDITED if key in self.query]
        filters += ["a search"] * bool(self.scope.words) + ["one customer"] * bool(self.scope.customer)
        filters += [f"{len(self.scope.ids or ())} chosen"] * (self.scope.ids is not None)
        stem, _, ending = name.partition(".")
        audit(self._request, f"export {stem}", "; ".join(filters)[:500] or "all")
        return Stream(
            content, media_type=_TYPES[ending], headers={"content-disposition": f'attachment; filename="{name}"'}
        )


@post(
    "/exports/conversations",
    summary="Export conversations",
    description='The body may be `{"customer": "ID"}` or `{"conversations": ["ID"]}`.',
    operation_class=operation(format="jsonl (the default), csv, or turns_csv for a row a turn."),
    status_code=200,
    sync_to_thread=True,
)
def export_conversations(request: AnyRequest, body: RawBody) -> Stream:
    wanted, database = _Wanted(request, body, "format", *FILTERS), services_of(request).database
    file_format: Format = read_choice(wanted.query, "format", get_args(Format), "jsonl")
    if wanted.scope.customer and not list_conversations(database, wanted.scope, 1).rows:
        raise NotFoundException(NO_CUSTOMER)
    name = "turns.csv" if file_format == "turns_csv" else f"conversations.{file_format}"
    return wanted.answer(name, conversation_file(database, wanted.scope, file_format))


@post(
    "/exports/scenarios",
    summary=f"Save the {MAX_SCENARIOS} hottest conversations as bench scenarios",
    operation_class=operation(),
    status_code=200,
    sync_to_thread=True,
)
def export_scenarios(request: AnyRequest, body: RawBody) -> Stream:
    wanted, services = _Wanted(request, body, *FILTERS), services_of(request)
    rows = list_conversations(services.database, wanted.scope, MAX_SCENARIOS, "hottest").rows
    text = services.scenario_file(load_conversations(services.database, rows)) if rows else ""
    if not text:
        raise NotFoundException("None of these conversations can become a scenario: it needs the customer's words.")
    return wanted.answer("scenarios.yaml", [text.encode()])


@post("/exports/labels", summary="Export reviewers' labels for training", status_code=200, sync_to_thread=True)
def export_labels(request: AnyRequest) -> Stream:
    return _Wanted(request, b"").answer("labels.jsonl", label_file(services_of(request).database))


@post(
    "/exports/aggregates",
    summary="Export counts, without small groups",
    operation_class=operation(
        by="bot, version, channel or language; without noise, also tag.",
        every="day, week (the default) or month.",
        min_group="Groups with fewer conversations are left out: 10 by default, and at least 2.",
        epsilon="From 0.01 to 10: add noise for differential privacy.",
    ),
    status_code=200,
    sync_to_thread=True,
)
def export_aggregates(request: AnyRequest, body: RawBody) -> Stream:
    wanted = _Wanted(request, body, "by", "every", "min_group", "epsilon", *FILTERS)
    query, scope, zone, database = wanted.query, wanted.scope, wanted.zone, services_of(request).database
    by: Label | None = read_choice(query, "by", (*LABELS,), None)
    every, min_group = read_choice(query, "every", _CALENDAR, "week"), read_count(query, "min_group", 10, 2, 10**6)
    epsilon = _epsilon(query["epsilon"], by) if "epsilon" in query else None
    stored = read_catalogue(database)
    starts = period_starts(max(scope.since_us, stored.first_us), min(scope.until_us, stored.last_us + 1), every, zone)
    cells = tally_cells(database, scope, starts, by)
    rows = noisy_rows(cells, zone, min_group, epsilon) if epsilon else exact_rows(cells, zone, min_group)
    return wanted.answer("aggregates.csv", [BYTE_ORDER_MARK + csv_lines(rows)])


def _epsilon(given: str, by: Label | None) -> float:
    if by == "tag":
        raise BoiloverError("by: a conversation may have many tags, which the noise would not cover. Choose another.")
    try:
        if 0.01 <= (epsilon := float(given)) <= 10:
            return epsilon
    except ValueError:
        pass
    raise BoiloverError("epsilon: give a number from 0.01 to 10. Smaller is more private.")
