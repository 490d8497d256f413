import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.scorer.model.language import detect
from boilover.scorer.model.prose import own_words
from boilover.scorer.model.tokens import WINDOW, Sentence, Tokens

PIECES = [
    "> ",
    "\n",
    "```",
    "ERROR: ",
    "[EMAIL]",
    "&amp;",
    "&#99999;",
    "&#01;",
    "On 3 May, Al wrote:",
    "<blockquote>",
    ". I ",
    "http://a",
    "é",
    "\ud800",
    "a ",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_blanking_keeps_every_offset(text):
    assert len(own_words(text)) == len(text)


@pytest.mark.parametrize(
    "pasted",
    [
        "> You are all hopeless\n>> and slow",
        "On Tue, 3 Mar 2026, Kim wrote:\nThis is a disgrace",
        "-----Original Message-----\nFrom: Kim\nI am furious",
        "From: Kim\nSubject: Re: refund\nDate: Monday\n\nI am furious",
        "*From:* Kim\n*Sent:* Monday\n*To:* Support\nI am furious",
        "From: Kim <[EMAIL]>\r\nTo: Support\r\nI am furious",
        "On Tue, 3 Mar 2026 at 10:00, Kim Lee <\n[EMAIL]> wrote:\r\nThis is a disgrace",
        '<blockquote type="cite">I am\nfurious</blockquote>',
        "ERROR: I/O failed in my-app. Fatal. Giving up.",
        "```\nFATAL: kill failed\n```",
        "2026-03-01T10:00:00Z fatal: abort\n[error] terrible failure",
        'Traceback (most recent call last):\n  File "a.py", line 3, in go\n    die()\nValueError: bad',
    ],
)
def test_quoted_mail_and_logs_are_not_the_writers_words(pasted):
    assert own_words(f"Is this expected?\n{pasted}").strip() == "Is this expected?"


@pytest.mark.parametrize(
    "text",
    [
        *("ERROR AFTER ERROR, I AM DONE", ">:( not happy", "at 5.30 (again) nobody came"),
        "Hello,\nOn 3 May your agent wrote: it is on its way. That was a lie.",
        "My trip:\nFrom: Leeds\nTo: York\nDate: 3 May\nThe train never came.",
        "This is Totally Unacceptable.",
        "[10:32:05] and I am still waiting",
    ],
)
def test_a_customers_own_words_are_kept(text):
    assert own_words(text) == text


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("ERROR 500 again. This is hopeless!", "This is hopeless!"),
        ("Look:\nTypeError: x is undefined. Aborting. I can't go on. Help", "Look: I can't go on. Help"),
        ("Hi,\n\nOn 3 Mar 2026, Support wrote:\n> It is on its way.\n\nIt never came.", "Hi, It never came."),
        ("<blockquote>It is on its way.</blockquote>It never came.", "It never came."),
    ],
)
def test_the_writers_words_after_a_log_or_a_quote_are_kept(text, own):
    assert own_words(text).split() == own.split()


def test_an_introduced_name_is_blanked():
    assert own_words("My name is José O'Neil. This is Awful. Regards, Mei").split() == [
        *("My", "name", "is", "_", ".", "This", "is", "Awful.", "Regards,", "_")
    ]


@given(st.lists(st.integers(1, 3 * WINDOW), max_size=8))
def test_windows_cover_every_token_once(lengths):
    ids = list(range(sum(lengths)))
    ends = [sum(lengths[: at + 1]) for at in range(len(lengths))]
    sentences = [Sentence(slice(end - length, end), (0, 0)) for end, length in zip(ends, lengths, strict=True)]
    windows = [ids[window] for window in Tokens(ids, [], sentences).windows()]
    assert [token for window in windows for token in window] == ids
    assert max(map(len, windows)) <= WINDOW


@pytest.mark.parametrize(
    "text",
    [
        "",
        "ok",
        "ok thx",
        "wher is my ordr plz",
        "A7-99231-XK",
        "Giuseppe De Luca",
        "Rio de Janeiro",
        "nah thats it",
        "😡😡",
        "¯\\_(ツ)_/¯",
    ],
)
def test_short_or_messy_english_is_never_foreign(text):
    assert detect(text) in ("", "en")


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Das ist eine Frechheit!", "de"),
        ("quiero cancelar mi pedido", "es"),
        ("Meu pedido ainda não chegou", "pt"),
        ("Je n'ai toujours pas reçu mon colis", "fr"),
        ("Üçüncü kez soruyorum. Rezalet!", "tr"),
        ("Can sıkıcı bir durum, paramı geri verin", "tr"),
        ("Где мой заказ? Я жду уже неделю", "ru"),
        ("我的订单在哪里", "zh"),
        ("أين طلبي؟ لقد انتظرت أسبوعا", "ar"),
    ],
)
def test_other_languages_are_named(text, language):
    assert detect(text) == language
