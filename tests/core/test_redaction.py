import pytest
from hypothesis import given
from hypothesis import strategies as st
from stdnum import iban, luhn

from boilover.core.errors import BoiloverError
from boilover.core.redaction import MAX_TURN_CHARS, Redactor
from boilover.core.redaction.recent import RecentRedactions

redact = Redactor().redact

# Keys are put together here so that secret scanners leave this file alone.
KEY_BODY = "a1B2c3D4e5F6g7H8i9J0k1L2m3N4"
PERSONAL = {
    "[EMAIL]": ["jo.o'neil+shop@mail.example.co.uk", "JÜRGEN@müller.example", "jo(at)example.com", "jo%40example.com"],
    "[PHONE]": [
        "+44 20 7946 0958",
        "+14155550132",
        "+49 (0)30 1234567",
        "(415) 555-0132",
        "415-555-0132",
        "1-800-555-0199",
        "415.555.0132 x12",
        "020 7946 0958",
        "07700900123",
        "06 12 34 56 78",
        "06.12.34.56.78",
        "0171/2345678",
        "(11) 91234-5678",
        "0044 7700 900123",
    ],
    "[CARD]": [
        "4111111111111111",
        "4111 1111 1111 1111",
        "5555-5555-5555-4444",
        "3782 822463 10005",
        "4111\u00a01111\u00a01111\u00a01111",
    ],
    "[IBAN]": ["DE89 3704 0044 0532 0130 00", "GB82WEST12345698765432", "nl91 abna 0417 1643 00", "NO9386011117947"],
    "[NATIONAL_ID]": ["078-05-1120", "AB 12 34 56 C", "QQ123456C", "390.533.447-05", "12345678Z", "RSSMRA85T10A562S"],
    "[API_KEY]": [
        f"sk-{KEY_BODY}",
        f"sk-proj-{KEY_BODY}",
        f"sk_live_{KEY_BODY}",
        f"ghp_{KEY_BODY}",
        "AKIA" + "IOSFODNN7EXAMPLE",
        f"eyJ{KEY_BODY}.{KEY_BODY}.{KEY_BODY}",
    ],
}


@pytest.mark.parametrize(("placeholder", "value"), [(p, v) for p, values in PERSONAL.items() for v in values])
@pytest.mark.parametrize("sentence", ["{}", "It is {}.", "use {} and then tell me", "(see {}), thanks", "是{}。"])
def test_personal_data_becomes_a_typed_placeholder(placeholder, value, sentence):
    redacted = redact(sentence.format(value))
    if placeholder == "[EMAIL]" and sentence.startswith("是"):
        assert redacted == "[EMAIL]。"  # With no space, the word before it could be part of the address.
    else:
        assert redacted == sentence.format(placeholder)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("call me on 4155550132", "call me on [PHONE]"),
        ("my number is 555-0132", "my number is [PHONE]"),
        ("phone # 4155550132", "phone # [PHONE]"),
        ("my ssn is 078051120", "my ssn is [NATIONAL_ID]"),
        ("passport no. X1234567 expires soon", "passport no. [NATIONAL_ID] expires soon"),
        ("card 4111 1111 1111 1112", "card [CARD]"),
        ("4111 1111 1111 1111 12/27 cvv 123", "[CARD] 12/27 cvv [CARD]"),
        ("in 2024 4111 1111 1111 1111", "in 2024 [CARD]"),
        ("IBAN: DE89 3704 0044 0532 0130 01 please", "IBAN: [IBAN] please"),
        (f"api_key={KEY_BODY}", "api_key=[API_KEY]"),
        (f"Authorization: Bearer {KEY_BODY}", "Authorization: Bearer [API_KEY]"),
        ("my password is hunter2, ok?", "my password is [PASSWORD], ok?"),
        ("415-555-0132 415-555-0133", "[PHONE] [PHONE]"),
    ],
)
def test_nearby_words_give_away_what_has_no_shape_of_its_own(text, expected):
    assert redact(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Order 1234567890 cost $1,299.99, and order #0712345678 cost 1 250 000 €.",
        "My order number is 4111111111111111.",
        "It's 112-1234567-1234567, ORD-2024-000123, or #W2378156.",
        "I will call about order 88213345 tomorrow",
        "Tracking 1Z999AA10123456784 and 9400111899223197428490",
        "Call me on 2026-03-04 or 04.03.2026 10:30, or 01/02/2026 12:00.",
        "Flight HAT039, reservation PEP4E0, user mia_li_3668, gift_card_7504069.",
        "Version 10.2.1234 at 192.168.100.200 gives error 0x80070057",
        "My password is wrong! My passport expires 2027-01-05.",
        "meet @ 5.30 about the risk-assessment-and-mitigation plan",
        "88213345",
    ],
)
def test_order_numbers_prices_and_dates_stay(text):
    assert redact(text) == text


@given(st.from_regex(r"[345][0-9]{14}", fullmatch=True), st.sampled_from(["", " ", "-"]))
def test_any_valid_card_is_redacted(start, gap):
    digits = start + luhn.calc_check_digit(start)
    assert redact(f"pay with {gap.join(digits[at : at + 4] for at in range(0, 16, 4))} now") == "pay with [CARD] now"


@given(st.from_regex(r"[0-9]{18}", fullmatch=True), st.booleans())
def test_any_valid_iban_is_redacted(account, spaced):
    number = f"DE{iban.calc_check_digits('DE00' + account)}{account}"
    assert redact(f"to {iban.format(number) if spaced else number} by May") == "to [IBAN] by May"


@given(st.lists(st.sampled_from([v for values in PERSONAL.values() for v in values]) | st.text(max_size=8)))
def test_redacting_twice_changes_nothing_more(parts):
    once = redact(" and ".join(parts))
    assert redact(once) == once


@pytest.mark.parametrize("unit", ["1", "1 ", "a", "a.", "a@", "sk-", "eyJ-", "DE89 ", "+1", "key:"])
def test_a_very_long_turn_is_cut_and_marked(unit):
    redacted = redact(unit * 1_000_000)
    assert len(redacted) <= MAX_TURN_CHARS
    assert redacted.endswith("[CUT]")


def test_a_team_adds_its_own_patterns(tmp_path):
    config = tmp_path / "boilover.toml"
    config.write_text("[redaction.patterns]\nmember = 'M-\\d{6}'\n")
    assert Redactor.from_config(config).redact("I am M-123456") == "I am [MEMBER]"


@pytest.mark.parametrize(("pattern", "cause"), [("(?<=a)b", "RE2"), ("x*", "empty text")])
def test_a_bad_team_pattern_is_named(pattern, cause):
    with pytest.raises(BoiloverError, match=f"patterns.mine.*{cause}"):
        Redactor({"mine": pattern})


def test_a_remembered_redaction_equals_a_fresh_one_and_holds_no_original():
    recent = RecentRedactions(Redactor())
    for text in ("Mail jo@example.com", "Hello", ""):
        assert recent.again(text) == recent.new(text) == recent.again(text) == redact(text)
    assert "example" not in repr(vars(recent))
