"""The shortcuts that large stores take give the answers of a plain scan."""

import pytest
from msgspec.structs import replace

from boilover.store.insight.listing import MAX_PAGE, first_matches
from boilover.store.insight.scope import Scope
from tests.dashboard.sites import ANGRY, CALM, RECOVERED, chat


@pytest.fixture
def unmerged(site):
    site.database.execute("SYSTEM STOP MERGES")
    yield site
    site.database.execute("SYSTEM START MERGES")


def test_a_conversation_that_changes_between_requests_counts_once_as_it_now_stands(unmerged, api):
    def counts():
        summary = api.get("/api/v1/summary").json()
        return summary["conversations"], summary["turns"], summary["figures"]["recovery_rate"]["count"]

    whole = chat("a", RECOVERED)
    unmerged.store(replace(whole, turns=whole.turns[: len(ANGRY)]), chat("b", CALM))
    assert counts() == counts() == (2, 6, 0)
    unmerged.store(whole)
    assert counts() == (2, 9, 1)
    unmerged.database.execute("INSERT INTO conversations SELECT * FROM conversations")  # Revisions that tie.
    assert counts() == (2, 9, 1)
    assert unmerged.column("SELECT count() FROM conversations")[0] > 3


def test_a_search_of_many_turns_is_whole_or_says_that_there_is_more(site):
    site.database.execute("""
        INSERT INTO turns (conversation_id, id, time_us, text)
        SELECT leftPad(toString(number), 6, '0'), 't', 1, concat(
            'common', if(number % 400 = 0, ' frequent', ''), if(number % 5000 = 0, ' rare', ''),
            if(number >= 249000, ' late', '')
        ) FROM numbers(250000)
    """)
    expected = {"common": range(250_000), "frequent": range(0, 250_000, 400), "late": range(249_000, 250_000)}
    expected |= {"rare": range(0, 250_000, 5000), "absent": range(0), "rare common": range(0)}
    expected |= {"common frequent": expected["frequent"], "frequent rare": range(0, 250_000, 10_000)}
    for word, numbers in expected.items():
        scope, more = first_matches(site.database, Scope(words=word))
        assert (len(scope.ids), more) == (min(len(numbers), MAX_PAGE), len(numbers) > MAX_PAGE), word
        assert all(int(id_) in numbers for id_ in scope.ids)
        assert first_matches(site.database, Scope(words=word))[0] == scope
