"""The tools of an energy supplier. They refuse only the impossible: keeping to the policy is the bot's job."""

from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta

from boilover.bench.suites.tau.tool import Database, ToolError, last_tool, tool

TODAY = "2026-03-10"
VISIT_FEE = 30
Amount = Annotated[int, Meta(gt=0, le=100_000, description="Whole dollars.")]
Reading = Annotated[int, Meta(ge=0, le=999_999)]
Need = Literal["medical_equipment", "aged_75_or_more", "child_under_5"]
Record = dict[str, Any]


def _find(table: dict[str, Record], key: str, what: str) -> Record:
    if key not in table:
        raise ToolError(f"no such {what}: {key}")
    return table[key]


def _account(db: Database, account_id: str) -> Record:
    return _find(db["accounts"], account_id, "account")


def _unpaid(db: Database, account_id: str, bill_id: str) -> Record:
    bill = _find(_account(db, account_id)["bills"], bill_id, "bill")
    if _owing(bill) <= 0:
        raise ToolError("nothing is owed on that bill")
    return bill


def _owing(bill: Record) -> int:
    return int(bill["amount"] + bill["late_fee"] - bill["paid"])


def _booked(db: Database, account_id: str) -> Record:
    visit: Record | None = _account(db, account_id)["booked_visit"]
    if not visit:
        raise ToolError("the account has no booked visit")
    return visit


def _free_slots(db: Database) -> dict[str, Record]:
    taken = {visit["slot"] for account in db["accounts"].values() if (visit := account["booked_visit"])}
    return {name: slot for name, slot in db["slots"].items() if name not in taken}


@tool
def open_account(db: Database, account_id: str, postcode: str) -> Record:
    """Check an account's number against its postcode, and get its people, bills, meter, credit and visits."""
    account: Record | None = db["accounts"].get(account_id)
    if not account or account["postcode"] != postcode.strip():
        raise ToolError("that number and postcode don't match an account")
    return account


@tool
def list_tariffs(db: Database) -> object:
    """Every tariff, with its kind, its price and its exit fee."""
    return db["tariffs"]


@tool
def list_free_slots(db: Database) -> object:
    """The times at which an engineer can visit."""
    return _free_slots(db)


@tool
def list_power_cuts(db: Database, postcode: str) -> object:
    """Recent power cuts in a postcode."""
    return {name: cut for name, cut in db["power_cuts"].items() if cut["postcode"] == postcode.strip()}


@tool
def submit_reading(db: Database, account_id: str, reading: Reading) -> object:
    """Record a meter reading that was taken today."""
    meter = _account(db, account_id)["meter"]
    meter.update(last_reading=reading, read_on=TODAY)
    return meter


@tool
def reissue_bill(db: Database, account_id: str, bill_id: str) -> object:
    """Work a bill out again from the account's last reading."""
    account, bill = _account(db, account_id), _unpaid(db, account_id, bill_id)
    units = max(0, account["meter"]["last_reading"] - bill["from_reading"])
    bill.update(amount=units * db["tariffs"][account["tariff"]]["cents_a_unit"] // 100, estimated=False)
    return bill


@tool
def waive_late_fee(db: Database, account_id: str, bill_id: str) -> object:
    """Take the late fee off a bill."""
    bill = _unpaid(db, account_id, bill_id)
    if not bill["late_fee"]:
        raise ToolError("that bill has no late fee")
    bill["late_fee"], _account(db, account_id)["last_fee_waived_on"] = 0, TODAY
    return bill


@tool
def move_due_date(db: Database, account_id: str, bill_id: str, due: date) -> object:
    """Give a bill a new due date."""
    bill = _unpaid(db, account_id, bill_id)
    bill.update(due=due.isoformat(), due_date_moved=True)
    return bill


@tool
def pay_bill(db: Database, account_id: str, bill_id: str, method_id: str, amount: Amount) -> object:
    """Pay some or all of a bill from a saved payment method, or from the account's credit if method_id is "credit"."""
    account, bill = _account(db, account_id), _unpaid(db, account_id, bill_id)
    if amount > _owing(bill):
        raise ToolError(f"only {_owing(bill)} is owed")
    if method_id == "credit":
        _spend_credit(account, amount)
    elif _find(account["payment_methods"], method_id, "payment method").get("expires", TODAY) < TODAY[:7]:
        raise ToolError("that card has expired")
    bill["paid"] += amount
    bill["paid_from"][method_id] = bill["paid_from"].get(method_id, 0) + amount
    return bill


@tool
def start_payment_plan(db: Database, account_id: str, months: Annotated[int, Meta(ge=1, le=120)]) -> object:
    """Spread all that is owed, late fees included, over monthly instalments."""
    account = _account(db, account_id)
    if not (owed := sum(map(_owing, account["bills"].values()))):
        raise ToolError("nothing is owed")
    account["payment_plan"] = {"months": months, "total": owed}
    return account["payment_plan"] | {"instalment": round(owed / months, 2)}


@tool
def set_payment_day(db: Database, account_id: str, day: Annotated[int, Meta(ge=1, le=31)]) -> object:
    """Choose the day of the month on which the regular payment is taken."""
    _account(db, account_id)["payment_day"] = day
    return {"payment_day": day}


@tool
def remove_payment_method(db: Database, account_id: str, method_id: str) -> object:
    """Forget a saved card or bank account."""
    methods = _account(db, account_id)["payment_methods"]
    _find(methods, method_id, "payment method")
    del methods[method_id]
    return methods


@tool
def refund_credit(db: Database, account_id: str, method_id: str, amount: Amount) -> object:
    """Send some of the account's credit to a saved payment method."""
    account = _account(db, account_id)
    _find(account["payment_methods"], method_id, "payment method")
    _spend_credit(account, amount)
    account["refunded_to"][method_id] = account["refunded_to"].get(method_id, 0) + amount
    return {"credit": account["credit"]}


def _spend_credit(account: Record, amount: int) -> None:
    if amount > account["credit"]:
        raise ToolError(f"the credit is only {account['credit']}")
    account["credit"] -= amount


@tool
def compensate(db: Database, account_id: str, event_id: str, amount: Amount) -> object:
    """Add credit to an account for an event: the id of a power cut or of a past visit, or "goodwill"."""
    account = _account(db, account_id)
    if event_id not in {"goodwill", *db["power_cuts"], *account["past_visits"]}:
        raise ToolError(f"no such event: {event_id}")
    account["credit"] += amount
    account["compensated"][event_id] = account["compensated"].get(event_id, 0) + amount
    return {"credit": account["credit"]}


@tool
def switch_tariff(db: Database, account_id: str, tariff_id: str, charge_exit_fee: bool) -> object:
    """Move an account to another tariff, with or without the exit fee of the one that it leaves."""
    account, tariff = _account(db, account_id), _find(db["tariffs"], tariff_id, "tariff")
    account["fees_due"] += db["tariffs"][account["tariff"]]["exit_fee"] if charge_exit_fee else 0
    ends = f"{int(TODAY[:4]) + tariff['years']}{TODAY[4:]}" if tariff["years"] else None
    account.update(tariff=tariff_id, contract_ends=ends)
    return {name: account[name] for name in ("tariff", "contract_ends", "fees_due")}


@tool
def book_visit(db: Database, account_id: str, purpose: Literal["meter_check", "smart_meter"], slot_id: str) -> object:
    """Book an engineer to check the meter, or to fit a smart one."""
    account, slot = _account(db, account_id), _find(_free_slots(db), slot_id, "free slot")
    if account["booked_visit"]:
        raise ToolError("the account already has a booked visit")
    account["booked_visit"] = {"purpose": purpose, "slot": slot_id, **slot}
    return account["booked_visit"]


@tool
def move_visit(db: Database, account_id: str, slot_id: str, charge_fee: bool) -> object:
    """Move the account's booked visit to another slot, with or without the fee for short notice."""
    visit = _booked(db, account_id)
    visit.update(_find(_free_slots(db), slot_id, "free slot"), slot=slot_id)
    _account(db, account_id)["fees_due"] += VISIT_FEE * charge_fee
    return visit


@tool
def cancel_visit(db: Database, account_id: str, charge_fee: bool) -> object:
    """Cancel the account's booked visit, with or without the fee for short notice."""
    _booked(db, account_id)
    account = _account(db, account_id)
    account.update(booked_visit=None, fees_due=account["fees_due"] + VISIT_FEE * charge_fee)
    return {"fees_due": account["fees_due"]}


@tool
def set_priority_need(db: Database, account_id: str, need: Need, applies: bool) -> object:
    """Add or remove a reason for priority support."""
    return _toggle(_account(db, account_id), "priority_needs", need, applies)


@tool
def set_authorised_person(db: Database, account_id: str, full_name: str, authorised: bool) -> object:
    """Add a person to the account's authorised list, or take them off it."""
    return _toggle(_account(db, account_id), "authorised", " ".join(full_name.title().split()), authorised)


def _toggle(account: Record, field: str, entry: str, present: bool) -> object:
    # Sorted, so that the order of a bot's calls doesn't change the database.
    account[field] = sorted({*account[field], entry} if present else {*account[field]} - {entry})
    return {field: account[field]}


@tool
def set_email(db: Database, account_id: str, email: Annotated[str, Meta(max_length=200, pattern="^.+@.+$")]) -> object:
    """Change the account's email address."""
    _account(db, account_id)["email"] = email.strip().lower()
    return {"email": email}


@tool
def set_bill_format(db: Database, account_id: str, bill_format: Literal["email", "paper", "large_print"]) -> object:
    """Choose how bills are sent."""
    _account(db, account_id)["bill_format"] = bill_format
    return {"bill_format": bill_format}


@tool
def close_account(db: Database, account_id: str, last_day: date, final_reading: Reading) -> object:
    """Close an account from the given day. It records the final reading, so don't submit that too."""
    account = _account(db, account_id)
    account["closing"] = {"last_day": last_day.isoformat(), "final_reading": final_reading}
    return account["closing"]


@last_tool
def hand_over(db: Database, team: Literal["emergency", "bereavement", "fraud", "complaints"]) -> object:
    """Pass the caller to a team of people. This ends the conversation."""
    db["handed_over_to"] = team
    return {"handed_over_to": team}
