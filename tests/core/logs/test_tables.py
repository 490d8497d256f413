import codecs
import csv
import io
import zipfile
from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.utils.datetime import MAC_EPOCH

from boilover.core.errors import BoiloverError
from tests.core.logs.exports import EXPECTED, START, Reader, as_csv, as_xlsx, exchanges, rows, words

HEADER, *BODY = rows()


def spelled(pattern, zone=UTC):
    return lambda seconds: datetime.fromtimestamp(seconds, zone).strftime(pattern)


def as_datetime(seconds):
    return datetime.fromtimestamp(seconds, UTC).replace(tzinfo=None)


def merged(table):
    return [[row[0] * (at == 0 or row[0] != table[at - 1][0]), *row[1:]] for at, row in enumerate(table)]


SAVED_AS = {
    "semicolons": as_csv(rows(), delimiter=";"),
    "pipes": as_csv(rows(), delimiter="|"),
    "all quoted": as_csv(rows(), quoting=csv.QUOTE_ALL),
    "spaces round the separators": as_csv(rows(), quoting=csv.QUOTE_ALL).replace(b'","', b'" , "'),
    "sep line": b"sep=;\r\n" + as_csv(rows(), delimiter=";"),
    "utf-8 mark": as_csv(rows(), "utf-8-sig"),
    "utf-16": as_csv(rows(), "utf-16", delimiter="\t"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + as_csv(rows(), "utf-16-be"),
    "utf-16 with no mark": as_csv(rows(), "utf-16-le"),
    "windows-1252": as_csv(rows(), "cp1252"),
    "old mac": as_csv(rows(), "mac_roman").replace(b"\r\n", b"\r"),
    "windows line ends in cells": as_csv(rows(), lineterminator="\n").replace(b"\n", b"\r\n"),
    "capitals": as_csv([[each.upper() for each in HEADER], *rows(speakers=("CUSTOMER", "Bot"))[1:]]),
    "other headings": as_csv([["Ticket ID", "Author", "Body", "Created at (UTC)"], *BODY]),
    "unknown headings": as_csv([["Vorgang", "Wer", "Inhalt", "Wann"], *BODY]),
    "no header": as_csv(BODY),
    "other speakers": as_csv(rows(speakers=("End-user", "Customer Service (Sam)"))),
    "agents by name": as_csv(rows(speakers=("Visitor 12", "Sam"))),
    "customers by name": as_csv(rows(speakers=("Ann", "Chatbot"))),
    "a name and a role": as_csv([["author", HEADER[0], "author type", *HEADER[2:]], *(["Sam", *row] for row in BODY)]),
    "a yes-or-no speaker": as_csv([[HEADER[0], "inbound", *HEADER[2:]], *rows(speakers=("True", "False"))[1:]]),
    "blank rows": as_csv([[], HEADER, ["", "", "", ""], *BODY[:3], [], [" "], *BODY[3:], []]),
    "a title": as_csv([["Chat export, March"], ["Agent:", "Sam"], [], HEADER, *BODY]),
    "a total": as_csv([HEADER, *BODY, ["Total", "", "10", ""], ["Exported by Sam"]]),
    "two exports joined": as_csv([HEADER, *BODY[:5]], "utf-8-sig") + as_csv([HEADER, *BODY[5:]], "utf-8-sig"),
    "empty columns": as_csv([["", *row, "", ""] for row in rows()]),
    "columns reversed": as_csv([row[::-1] for row in rows()]),
    "interleaved": as_csv([HEADER, *sorted(BODY, key=lambda row: row[3])]),
    "merged ids": as_csv(merged(rows())),
    "guarded formulas": as_csv([HEADER, *([f'="{a}"', b, c.replace("- where", "'- where"), d] for a, b, c, d in BODY)]),
    "ids as decimals": as_csv([HEADER, *([f"{row[0]}.0", *row[1:]] for row in BODY)]),
    "date and time apart": as_csv([[*HEADER[:3], "Date", "Time"], *([*r[:3], r[3][:10], r[3][11:19]] for r in BODY)]),
    "xlsx dates": as_xlsx([["Export"], [], HEADER, *([int(row[0]), *row[1:]] for row in rows(as_datetime)[1:])]),
    "xlsx dates from 1904": as_xlsx(rows(as_datetime), epoch=MAC_EPOCH),
    "xlsx behind a cover sheet": as_xlsx([["About this export"]], rows()),
}
DATES = {
    "seconds": str,
    "milliseconds": lambda seconds: str(seconds * 1000),
    "nanoseconds": lambda seconds: str(seconds * 10**9),
    "excel serial": lambda seconds: f"{seconds / 86400 + 25569:.10f}",
    "excel serial with a comma": lambda seconds: f"{seconds / 86400 + 25569:.10f}".replace(".", ","),
    "offset": spelled("%Y-%m-%d %H:%M:%S %z", timezone(timedelta(hours=-5))),
    "javascript": spelled("%a %b %d %Y %H:%M:%S GMT%z (Central European Time)", timezone(timedelta(hours=1))),
    **{
        pattern: spelled(pattern)
        for pattern in (
            *("%Y-%m-%dT%H:%M:%S.000Z", "%Y/%m/%d %H:%M:%S", "%Y%m%d%H%M%S", "%Y-%m-%d %H:%M:%S UTC"),
            *("%d/%m/%Y %H:%M:%S", "%m/%d/%y %I:%M:%S %p", "%d.%m.%Y, %H:%M:%S", "%d-%b-%y %H:%M:%S"),
            *("%B %d, %Y at %I:%M:%S %p", "%a, %d %b %Y %H:%M:%S GMT"),
        )
    },
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_table_reads_the_same_however_it_was_saved(read, name):
    assert read(SAVED_AS[name]) == read(as_csv(rows()))


@pytest.mark.parametrize("name", DATES)
def test_a_time_reads_the_same_however_it_is_spelled(read, name):
    assert read(as_csv(rows(DATES[name]))) == read(as_csv(rows()))


@pytest.mark.parametrize("spell", [str, spelled("%H:%M"), lambda seconds: str(seconds // 120 * 120)])
def test_newest_first_is_turned_round_even_where_times_tie(read, spell):
    assert words(read(as_csv([HEADER, *rows(spell)[:0:-1]]))) == EXPECTED[::-1]


def test_a_turn_number_orders_rows_with_no_time(read):
    table = [[*row[:3], at] for at, row in enumerate(BODY)]
    assert words(read(as_csv([[*HEADER[:3], "Turn"], *table[1::2], *table[::2]]))) == EXPECTED


def test_the_guess_and_everything_left_out_are_told(read):
    extra = [["1001", "system", "Chat began", "", ""], ["1001", "bot", "A pain", "", "false"]]
    assert words(read(as_csv([["Title"], [*HEADER, "public"], *BODY, *extra, ["Total: 12"]]))) == EXPECTED
    for told in (
        'conversation = "conversation_id", speaker = "speaker", text = "text", time = "timestamp"',
        'customer = "customer"; bot or agent = "bot"',
        "above the header: 1 (first at line 1)",
        "system or tool messages: 1 (first at line 14)",
        "private notes: 1",
        "no message: 1",
    ):
        assert told in read.notes


def test_flags_override_the_guess(read):
    table = [[*HEADER, "k", "s", "t"], *(["x", "bot", "no", "never", *row[:3]] for row in rows(speakers="ab")[1:])]
    columns = {"conversation_column": "k", "speaker_column": "6", "text_column": "T", "time_column": "none"}
    found = read(as_csv(table, delimiter="~"), delimiter="~", user_speakers=("A",), bot_speakers=("*",), **columns)
    assert words(found) == EXPECTED


def test_a_zone_applies_to_times_that_name_none(read):
    found = read(as_csv(rows(spelled("%Y-%m-%d %H:%M:%S"))), timezone="Europe/Berlin")
    assert found[0].turns[0].time_us == (START - 3600) * 10**6


def test_an_ambiguous_date_needs_the_flag_unless_a_later_row_settles_it(read):
    table = rows(spelled("03/04/2026 %H:%M"))
    with pytest.raises(BoiloverError, match=r'line 2: "03/04/2026" could be March 4 or April 3\. Pass --date-order'):
        read(as_csv(table))
    april = (START + 20 * 86400) * 10**6
    assert read(as_csv(table), date_order="dmy")[0].turns[0].time_us == april
    assert read(as_csv([*table, ["9", "bot", "Hi", "25/04/2026"]]))[0].turns[0].time_us == april


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,bot,Well, yes,2026-03-14", "5 cells.*--delimiter"),
        ('1,bot,"Open quote,2026-03-14', "quote is left open"),
        ("1,bot,Hi,yesterday", '"yesterday" is not a time.*--time-column'),
        (",bot,Hi,2026-03-14", "names no conversation"),
        ("1,,Hi,2026-03-14", "no speaker"),
        ("1.23457E+11,bot,Hi,2026-03-14", "Excel has rounded"),
    ],
)
def test_a_bad_row_is_named_and_takes_no_other_row_with_it(read, row, cause):
    log = as_csv([HEADER, BODY[0]]) + row.encode() + b"\r\n" + as_csv(BODY[1:])
    with pytest.raises(BoiloverError, match=f"line 3: .*{cause}.*--skip-bad-rows"):
        read(log)
    assert words(read(log, skip_bad_rows=True)) == EXPECTED
    assert "unreadable: 1 (first at line 3)" in read.notes


@pytest.mark.parametrize(
    ("log", "options", "cause"),
    [
        (as_csv(rows(speakers=("Ann", "Sam"))), {}, '"Ann", "Sam".*--user-speakers'),
        (as_csv([*rows(), ["1001", "Sam", "Hi", ""]]), {}, 'line 13.*"Sam".*--bot-speakers'),
        (as_csv([*rows(), ["1001", "human", "Hi", ""]]), {}, '"human".*--bot-speakers'),
        (as_csv([*rows(speakers=("Ann", "bot")), ["1001", "Sam", "Hi", ""]]), {}, '"Ann", "Sam"'),
        (as_csv([*rows(spelled("%d/%m/%Y")), ["1", "bot", "Hi", "03/14/2026"]]), {}, "--date-order"),
        ("price,size\n1,2\n", {}, '"price", "size".*--text-column'),
        (as_csv(rows()), {"text_column": "words"}, '--text-column "words" is not there'),
        (as_csv(rows()), {"timezone": "Mars/Base"}, "--timezone"),
        (as_csv(rows()), {"encoding": "zlib"}, "--encoding"),
        (as_csv(rows()) + b"1,bot,caf\xe9,\n", {}, "line 13: this is not utf-8.*--encoding"),
        (as_xlsx(rows()), {"sheet": "April"}, '--sheet with one of "Sheet"'),
        (b"\xd0\xcf\x11\xe0" + bytes(500), {}, "Save it as .xlsx"),
        (bytes(range(256)) * 9, {}, "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_real_doubt_names_the_cause_and_the_flag(read, log, options, cause):
    with pytest.raises(BoiloverError, match=f"(?i){cause}"):
        read(log, **options)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Grüße, schön – déjà vu, ¿qué?"),
        ("cp1250", "Zamówiłem paczkę i wciąż jej nie ma"),
        ("cp1251", "Здравствуйте, мой заказ до сих пор не пришёл, и я очень недоволен"),
        ("cp932", "こんにちは。注文した商品がまだ届いていません。どうなっていますか"),
    ],
)
def test_an_old_encoding_is_found_even_far_into_the_file(read, encoding, text):
    found = read(as_csv([HEADER[:3], *[["1", "bot", "plain " * 500]] * 150, ["2", "user", text]], encoding))
    assert found[1].turns[0].text == text
    assert "--encoding" in read.notes


def test_a_tab_separated_message_may_start_with_a_quote(read):
    (found,) = read('chat\trole\ttext\n1\tuser\t"Soon" you said\n1\tbot\t"Sorry\n1\tuser\tFine\n')
    assert [turn.text for turn in found.turns] == ['"Soon" you said', '"Sorry', "Fine"]


def test_exchanges_with_no_id_are_one_conversation_each(read):
    found = read(as_csv([row[1:] for row in exchanges()]))
    assert [turn for _, turns in words(found) for turn in turns] == [turn for _, turns in EXPECTED for turn in turns]
    assert len({each.id for each in found}) == 5


def test_a_column_called_id_may_number_conversations_or_rows(read):
    assert [each.id for each in read("id,role,text\n1,user,Hi\n1,bot,Hello\n2,user,Hi")] == ["1", "2"]
    assert [each.id for each in read("id,role,text\n1,user,Hi\n2,user,Hi")] == ["1", "2"]
    assert [len(each.turns) for each in read("id,role,text\n1,user,Hi\n2,bot,Hello")] == [2]
    assert "the whole table is one" in read.notes


def test_rows_grouped_by_a_customers_address_do_not_take_it_for_an_id(read):
    found = read("email,role,text\na@example.com,user,Hi\nb@example.com,user,Yo\na@example.com,bot,Hello")
    assert [(len(each.turns), "@" in each.id) for each in found] == [(2, False), (1, False)]


def test_a_ticket_table_compares_author_and_requester(read):
    table = [
        ["ticket_id", "author_id", "body", "created_at", "requester_id"],
        *([*r, "7"] for r in rows(speakers="78")[1:]),
    ]
    assert read(as_csv(table))[0].turns == read(as_csv(rows()))[0].turns


def test_a_workbook_may_hold_rich_inline_and_escaped_text(read):
    cells = [
        ["<t>role</t>", "<t>text</t>"],
        ["<t>user</t>", "<r><t>One_x000D_\n</t></r><r><t>two</t></r><rPh><t>x</t></rPh>"],
    ]
    sheet = "".join("<row>" + "".join(f'<c t="inlineStr"><is>{c}</is></c>' for c in row) + "</row>" for row in cells)
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(as_xlsx([]))) as empty, zipfile.ZipFile(file, "w") as book:
        for name in empty.namelist():
            book.writestr(name, f"<worksheet>{sheet}</worksheet>" if name.endswith("sheet1.xml") else empty.read(name))
    assert read(file.getvalue())[0].turns[0].text == "One\ntwo"


@given(st.lists(st.text('ab ,;|\t"\né😀', min_size=1).map(str.strip), min_size=1, max_size=6), st.sampled_from(",;\t|"))
def test_any_text_survives_a_csv(tmp_path_factory, said, delimiter):
    table = [HEADER[:3], *(["1", "user", text] for text in said)]
    (found,) = Reader(tmp_path_factory.getbasetemp())(as_csv(table, delimiter=delimiter))
    assert [turn.text for turn in found.turns] == said
