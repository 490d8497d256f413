"""Random conversations, drawn by a hash of their ids so that the same seed draws the same ones."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain

from msgspec import Struct

from boilover.core.conversation import Role
from boilover.core.scores import Level
from boilover.store.database import Database, sql_file
from boilover.store.insight.facts import fact_rows
from boilover.store.insight.scope import Scope, scoped_rows

MAX_POSITION = 80  # Later turns are not read, so that one endless conversation can't slow a page.
_IDS_A_QUERY = 100


class Moment(Struct, frozen=True):
    """One turn of a sampled conversation. `faults` are the reasons for a change of level that blame a reply."""

    conversation_id: str
    turn_id: str
    role: Role
    level: Level
    anger: float
    is_short: bool
    faults: tuple[str, ...]
    encoding: bytes


class Sampled(Struct, frozen=True):
    id: str
    version: str
    escalated: bool
    weight: float  # How many of the scope's conversations it stands for.
    moments: list[Moment]


class _Draw(Struct):
    escalated: bool
    conversations: int
    hashes: list[int]


class _Drawn(Struct):
    id: str
    version: str
    model: str
    started_us: int
    last_us: int
    hash: int


class _Id(Struct):
    id: str


def contrasting_sample(database: Database, scope: Scope, each: int) -> list[Sampled]:
    """Up to `each` conversations that escalated, and as many that did not."""
    draws = fact_rows(database, "insight/draw", _Draw, scope, each=each)
    draw_of = {hash_: draw for draw in draws for hash_ in draw.hashes}
    if not draw_of:
        return []
    drawn = database.rows(sql_file("insight/drawn"), _Drawn, hashes=list(draw_of))
    drawn.sort(key=lambda row: row.started_us)
    moments: dict[str, list[Moment]] = defaultdict(list)
    # Neighbours in time are asked for together, which spares a look for each in the parts of every other time.
    groups = [drawn[at : at + _IDS_A_QUERY] for at in range(0, len(drawn), _IDS_A_QUERY)]
    with ThreadPoolExecutor() as pool:
        for moment in chain.from_iterable(pool.map(partial(_moments, database), groups)):
            moments[moment.conversation_id].append(moment)
    return [
        Sampled(row.id, row.version, draw.escalated, draw.conversations / len(draw.hashes), moments[row.id])
        for row in drawn
        for draw in [draw_of[row.hash]]
    ]


def _moments(database: Database, drawn: list[_Drawn]) -> list[Moment]:
    return database.rows(
        sql_file("insight/moments"),
        Moment,
        ids=[row.id for row in drawn],
        models=[row.model for row in drawn],
        since_us=min(row.started_us for row in drawn),
        last_us=max(row.last_us for row in drawn),
        most=MAX_POSITION,
    )


def random_ids(database: Database, scope: Scope, most: int, seed: int, text_since_us: int) -> list[str]:
    """Conversations in a language that the model reads, whose text has not expired."""
    rows = scoped_rows(database, "insight/random", _Id, scope, "stale", most=most, seed=seed, text_us=text_since_us)
    return list({row.id for row in rows})
