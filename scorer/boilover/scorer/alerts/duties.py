"""What a scorer does beside scoring: alerts and retention. Any number of scorers may do it at once."""

import logging
import threading
import time
from collections.abc import Callable, Sequence

from boilover.core.clock import now_us
from boilover.core.errors import BoiloverError
from boilover.core.settings import Settings
from boilover.core.telemetry import Outage, describe_fault
from boilover.scorer.alerts.conditions import findings
from boilover.scorer.alerts.courier import Courier
from boilover.scorer.alerts.destination import Destination
from boilover.scorer.worker.recorder import Change
from boilover.store.alerts.log import raise_alerts
from boilover.store.alerts.rates import TICK_US, rate_findings
from boilover.store.alerts.rules import Rule, read_rules
from boilover.store.database import Database
from boilover.store.retention import drop_ended_encodings, expire

_LOOK_SECONDS = 0.25
_AFTER_FAULT_SECONDS = 30

log = logging.getLogger(__name__)


class Chore:
    """Calls `step` every `seconds`, or sooner when woken or when it returns True. A fault is logged once."""

    def __init__(self, activity: str, step: Callable[[], bool | None], seconds: float, first_after: float = 0) -> None:
        self._step = step
        self._seconds = seconds
        self._outage = Outage(log, activity)
        self._due = time.monotonic() + first_after

    def wake(self) -> None:
        self._due = 0

    def __call__(self, stop: threading.Event) -> None:
        while not stop.is_set():
            if time.monotonic() < self._due:
                stop.wait(_LOOK_SECONDS)
                continue
            self._due = time.monotonic() + self._seconds
            try:
                if self._step():
                    self.wake()
            except Exception as error:
                self._outage.report(str(error) if isinstance(error, BoiloverError) else describe_fault(error))
                self._due = time.monotonic() + min(self._seconds, _AFTER_FAULT_SECONDS)
            else:
                self._outage.clear()


class Duties:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._database = database
        self._rules = [rule for rule in read_rules(settings.config) if rule.enabled]
        self._checked_tick = 0
        self._deliveries = {
            rule.name: Chore(f"Alert {rule.name!r}", Courier(database, rule, Destination(rule, settings)).send_due, 5)
            for rule in self._rules
            if rule.is_sent
        }
        self.chores = [
            *self._deliveries.values(),
            Chore("Checking rates", lambda: self.check_rates(now_us()), 10),
            Chore("Retention", lambda: expire(database, settings, now_us()), 3600, first_after=20),
        ]
        if not settings.keep_text:
            self.chores.append(Chore("Dropping encodings", lambda: drop_ended_encodings(database, now_us()), 300, 20))

    def observe(self, changes: Sequence[Change]) -> None:
        for rule in self._rules:
            if not rule.watches_rate:
                found = [finding for change in changes for finding in findings(rule, change)]
                self._wake(rule, raise_alerts(self._database, rule, found))

    def check_rates(self, now: int) -> None:
        tick = now - now % TICK_US
        if tick != self._checked_tick:
            for rule in self._rules:
                if rule.watches_rate:
                    found = list(rate_findings(self._database, rule, range(tick, tick + 1), "live"))
                    self._wake(rule, raise_alerts(self._database, rule, found))
            self._checked_tick = tick

    def _wake(self, rule: Rule, raised: bool) -> None:
        if raised and rule.is_sent:
            self._deliveries[rule.name].wake()
