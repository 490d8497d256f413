"""Work that is done ahead of the pages, so that no request waits for it. Every page is right without it."""

import time

from boilover.dashboard.causes.ranking import find_causes
from boilover.dashboard.pages.rendering import compile_templates
from boilover.dashboard.services import Services
from boilover.store.insight.catalogue import renew_catalogue
from boilover.store.insight.facts import snapshot_is_due, take_snapshot
from boilover.store.insight.listing import list_conversations
from boilover.store.insight.queue import open_conversations
from boilover.store.insight.quotes import quotes
from boilover.store.insight.scope import Scope
from boilover.store.statements import compile_statements

STEP_SECONDS = 15
_REST_FACTOR = 20  # However large the store, snapshots take at most a twentieth of the time.
_WARMING_ROWS = 40


class Upkeep:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._rest_until = 0.0
        self._is_warm = False

    def step(self) -> None:
        """Call it at the start, and then every `STEP_SECONDS`."""
        compile_templates()
        compile_statements()
        renew_catalogue(self._services.database)
        self._renew_snapshot()
        if not self._is_warm:
            self._is_warm = True
            self._warm_up()

    def _renew_snapshot(self) -> None:
        began = time.monotonic()
        if began >= self._rest_until and snapshot_is_due(self._services.database):
            try:
                take_snapshot(self._services.database)
            finally:
                self._rest_until = began + _REST_FACTOR * (time.monotonic() - began)

    def _warm_up(self) -> None:
        """ClickHouse loads the index of each column when it is first read, so read what the main pages do."""
        database = self._services.database
        find_causes(database, Scope(), self._services.topic_vector)
        quotes(database, list_conversations(database, Scope(), _WARMING_ROWS, "hottest").rows)
        open_conversations(database, Scope())
