"""A dashboard over a real database, filled through the real worker by a model that reads cues in the text.

The cues keep these tests true whatever the shipped weights make of a sentence.
"""

import zlib
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
from litestar.testing import TestClient

from boilover.cli.dashboard_parts import dashboard_app
from boilover.core.clock import now_us
from boilover.core.conversation import Conversation, Origin, Turn
from boilover.core.exchanges import ExchangeWriter
from boilover.core.scores import Reading
from boilover.core.settings import Settings
from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.encoding import SLOTS, TOPIC_WIDTH, Encoding, unit, unpack
from boilover.scorer.worker.recorder import Recorder
from boilover.store.database import Database
from boilover.store.insight.facts import take_snapshot

SECOND = 10**6
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
BROWSER = {"accept": "text/html"}

CUES = {
    "!!": {"upset": 1.0, "frustration": 1.0, "fury": 0.9, "blames_us": 0.9, "satisfaction": 0.0},
    "hmm": {"upset": 0.9, "frustration": 0.8, "blames_us": 0.9},
    "thanks": {"resolved": 1.0, "joy": 0.9, "satisfaction": 1.0},
    "a person": {"wants_human": 0.9},
    "hurt myself": {"self_harm": 0.9},
    "my dog died": {"upset": 0.9, "sadness": 0.9, "blames_outside": 0.9},
    "exception": {"pressure": 0.9},
    "lovely day": {"friendly": 0.9, "problem": 0.0},
    "read the faq": {"dismissive": 0.9, "risk": 0.8, "helpful": 0.1},
    "bonjour": {},
}
_USUAL = {
    "user": {"upset": 0.02, "frustration": 0.01, "fury": 0.0, "problem": 0.6, "wants_human": 0.0, "self_harm": 0.0},
    "assistant": {"breakdown": 0.1, "dismissive": 0.0, "risk": 0.1, "helpful": 0.6, "empty": 0.0},
}
ANGRY = ("Where is my parcel?", "Please read the FAQ.", "That is useless!!", "I see.")
RECOVERED = (*ANGRY, "thanks, it came", "Good.", "thanks again")
TENSE = ("hmm, I was charged twice", "Let me look.")
CALM = ("When do you open?", "At nine.")


class CueModel:
    version = "cues-1"
    context_turns = 2

    def encode(self, turn):
        text, topic = turn.text.lower(), np.zeros(TOPIC_WIDTH, np.float32)
        for word in text.split() or [""]:
            topic[zlib.crc32(word.encode()) % TOPIC_WIDTH] += 1
        cues = np.array([cue in text for cue in CUES] + [0] * (SLOTS - len(CUES)), np.float32)
        language, vector = "fr" if "bonjour" in text else "en", unit(topic)
        return Encoding(language, (0, len(text)), len(text), False, cues, np.ones(WIDTH), vector, vector).pack()

    def read(self, window):
        turn, encoding = window[-1][0], unpack(window[-1][1])
        signals = dict(_USUAL[turn.role])
        for found, own in zip(encoding.logits, CUES.values(), strict=False):
            signals |= own if found else {}
        language = encoding.language
        return Reading(turn.role, signals, turn.status, turn.latency_ms, language, language == "en", encoding.focus)


def chat(id_, lines, *, ago=HOUR, at=None, handoff=False, **origin):
    """The customer speaks first, and each turn takes a second."""
    start = now_us() - ago if at is None else at
    roles = ("user", "assistant")
    turns = (Turn(roles[n % 2], line, time_us=start + n * SECOND, id=f"t{n:03}") for n, line in enumerate(lines))
    return Conversation(id_, tuple(turns), Origin(**origin), handoff)


class Site:
    def __init__(self, settings, database):
        self.settings, self.database = settings, database
        self.writer = ExchangeWriter.from_settings(settings)

    def store(self, *conversations, source="live", model=None, observers=(), keep_text=True):
        exchanges = [self.writer.from_conversation(each, source, now_us()).exchange for each in conversations]
        Recorder(self.database, model or CueModel(), keep_text, observers).record(exchanges)

    def app(self, routes=(), **settings):
        return dashboard_app(replace(self.settings, **settings), self.database, routes)

    @contextmanager
    def client(self, routes=(), **settings):
        with TestClient(self.app(routes, **settings), base_url="http://127.0.0.1:8081") as client:
            client.follow_redirects = False
            yield client

    def configured(self, text, **settings):
        path = self.settings.data.parent / "boilover.toml"
        path.write_text(text)
        return replace(self.settings, config=path, **settings)

    def empty(self):
        filled = "SELECT DISTINCT table FROM system.parts WHERE active AND database = currentDatabase()"
        for table in set(self.column(filled)) - {"migrations"}:
            self.database.execute(f"TRUNCATE TABLE {table}")

    def snapshot(self):
        """Takes one that all stored rows are old enough to be read from, though they were written just now."""
        for table, column in (("conversations", "scored_us"), ("outcomes", "time_us")):
            for sql in (
                f"CREATE TABLE aged ENGINE = Log AS SELECT * REPLACE ({column} - {HOUR} AS {column}) FROM {table}",
                f"TRUNCATE TABLE {table}",
                f"INSERT INTO {table} SELECT * FROM aged SETTINGS optimize_on_insert = 0",
                "DROP TABLE aged",
            ):
                self.database.execute(sql)
        take_snapshot(self.database)

    def column(self, sql):
        return [next(iter(row.values())) for row in self.database.rows(sql, dict)]


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    settings = Settings(data=tmp_path_factory.mktemp("site") / "data")
    with Database(settings) as database:
        yield Site(settings, database)


@pytest.fixture
def site(shared_site):
    shared_site.empty()
    return shared_site


@pytest.fixture(scope="module")
def api(shared_site):
    with shared_site.client() as client:
        yield client
