"""Sends one rule's alerts from the outbox. Each rule has its own, so a dead endpoint holds up no other."""

import logging
import time
from collections.abc import Callable

from boilover.core.clock import now_us
from boilover.scorer.alerts.destination import TIMEOUT_SECONDS, Answer, Destination
from boilover.store.alerts.log import Alert, claim_due, granted, record_attempt
from boilover.store.alerts.rules import Rule
from boilover.store.database import Database

RETRY_SECONDS = (5, 30, 120, 600, 1800, 3600, 7200, 14_400, 28_800, 28_800)  # About a day in all.
_BATCH = 5
_LEASE_US = (_BATCH + 1) * TIMEOUT_SECONDS * 10**6
_SETTLE_SECONDS = 0.2
_GONE = 410

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, database: Database, rule: Rule, destination: Destination, clock: Callable[[], int] = now_us
    ) -> None:
        self._database = database
        self._rule = rule
        self._destination = destination
        self._clock = clock

    def send_due(self) -> bool:
        """Send one batch. True if there may be more."""
        now = self._clock()
        claims = claim_due(self._database, self._rule, now, now + _LEASE_US, _BATCH)
        if not claims:
            return False
        # ClickHouse has no locks. Let another scorer's claim land; if it is slower still, the alert goes twice.
        time.sleep(_SETTLE_SECONDS)
        for alert in granted(self._database, claims):
            self._record(alert, self._destination.send(alert))
        return True

    def _record(self, alert: Alert, answer: Answer) -> None:
        if answer.accepted:
            record_attempt(self._database, alert, "delivered", answer.text)
        elif answer.status == _GONE or alert.attempts > len(RETRY_SECONDS):
            log.warning("Gave up on an alert of the rule %r: %s.", self._rule.name, answer.text)
            record_attempt(self._database, alert, "failed", answer.text)
        else:
            seconds = max(RETRY_SECONDS[alert.attempts - 1], min(answer.retry_after, RETRY_SECONDS[-1]))
            record_attempt(self._database, alert, "pending", answer.text, self._clock() + seconds * 10**6)
