"""What is stored: its span of time, and the labels that it can be filtered by."""

from weakref import WeakKeyDictionary

from msgspec import Struct

from boilover.core.clock import now_us
from boilover.store.database import Database, sql_file
from boilover.store.insight.scope import LABELS, MINUTE_US
from boilover.store.snapshots import LATE_US

_WORTH_KEEPING = 100_000  # Rows.
_KEPT_US = 10 * MINUTE_US  # So long an erased or expired label may linger in a menu.


class Catalogue(Struct, frozen=True):
    rows: int
    first_us: int  # When the oldest and the newest conversation began; both 0 when there is none.
    last_us: int
    bot: list[str]
    version: list[str]
    channel: list[str]
    language: list[str]
    tag: list[str]


_kept: WeakKeyDictionary[Database, tuple[int, Catalogue]] = WeakKeyDictionary()


def read_catalogue(database: Database) -> Catalogue:
    """Every page needs it, so a large store is read whole only now and then, and between times only what is new."""
    read_us, old = _kept.get(database, (0, None))
    if old is None or now_us() - read_us > _KEPT_US:
        return _read_whole(database)
    (new,) = database.rows(sql_file("insight/catalogue"), Catalogue, scored_us=read_us - LATE_US)
    labels = {name: sorted({*getattr(old, name), *getattr(new, name)}) for name in LABELS}
    return Catalogue(old.rows, min(old.first_us, new.first_us or old.first_us), max(old.last_us, new.last_us), **labels)


def renew_catalogue(database: Database) -> None:
    """Read a large store whole before a page has to."""
    read_us, _ = _kept.get(database, (0, None))
    if now_us() - read_us > _KEPT_US // 2:
        _read_whole(database)


def _read_whole(database: Database) -> Catalogue:
    now = now_us()
    (whole,) = database.rows(sql_file("insight/catalogue"), Catalogue, scored_us=0)
    if whole.rows >= _WORTH_KEEPING:
        _kept[database] = now, whole
    return whole
