import pytest

from boilover.core.logs.markup import html_text, without_quoted_email


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>One <b>two</b> <i>three</i></p>\n<p>Four<br>five</p>", "One two three\nFour\nfive"),
        ("<style>p {}</style><div>a &lt;b&gt; &amp; 1 < 2</div><blockquote><p>Old</p></blockquote>", "a <b> & 1 < 2"),
        ('<p><img src="x.png"></p>', ""),
    ],
)
def test_html_becomes_its_words(markup, text):
    assert html_text(markup) == text


@pytest.mark.parametrize(
    "quote",
    [
        "On Mon, 2 Mar 2026 at 10:00, Shop <help@example.com>\nwrote:\n\n> Old\n>\n> words",
        "On 2 March 2026, Shop wrote:\nOld words",
        "Am 02.03.2026 um 10:00 schrieb Shop <help@example.com>:\n> Alt",
        "-----Original Message-----\nOld words",
        "________________________________\nFrom: Shop\nSent: Monday\nOld words",
        "##- Please type your reply above this line -##\nOld words",
        "> Old words",
    ],
)
def test_a_quoted_email_is_cut(quote):
    assert without_quoted_email(f"New words\n\n{quote}") == "New words"


def test_words_under_a_quote_and_words_that_only_resemble_one_stay():
    assert without_quoted_email("On 2 March 2026, Shop wrote:\n> Old\nNew words") == "New words"
    for text in ("On Monday you wrote:\nit would come", "Fine\n>:(", "> all of it"):
        assert without_quoted_email(text) == text
