"""The turn queue that the settings name."""

from boilover.core.settings import Settings
from boilover.store.queue.contract import TurnSink, TurnSource
from boilover.store.queue.spool import Spool


def open_source(settings: Settings) -> TurnSource:
    return Spool(settings.data, settings.spool_max_mb)


def open_sink(settings: Settings) -> TurnSink:
    return Spool(settings.data, settings.spool_max_mb)
