"""Wires the dashboard and the scorer's side jobs to the parts that they may not import."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from boilover.cli.parts.lifetime import Job
from boilover.core.settings import Settings
from boilover.store.conversations import StoredConversation
from boilover.store.database import Database

if TYPE_CHECKING:
    import numpy as np
    from litestar import Litestar
    from litestar.types import ControllerRouterHandler
    from numpy.typing import NDArray

    from boilover.dashboard.upkeep import Upkeep
    from boilover.scorer.worker.recorder import Observer


def dashboard_app(settings: Settings, database: Database, routes: Sequence["ControllerRouterHandler"]) -> "Litestar":
    from boilover.dashboard.app import create_app
    from boilover.dashboard.services import Services

    return create_app(Services(settings, database, _topic_vector, _scenario_file), routes)


def dashboard_upkeep(settings: Settings, database: Database) -> "Upkeep":
    from boilover.dashboard.services import Services
    from boilover.dashboard.upkeep import Upkeep

    return Upkeep(Services(settings, database, _topic_vector, _scenario_file))


def scorer_duties(settings: Settings, database: Database) -> tuple[Sequence["Observer"], Sequence[Job]]:
    """The worker's observers, and jobs that each run in a thread until the event is set."""
    from boilover.scorer.alerts.duties import Duties

    duties = Duties(settings, database)
    return [duties.observe], duties.chores


def _topic_vector(encoding: bytes) -> "NDArray[np.float32]":
    from boilover.scorer.model.encoding import unpack

    return unpack(encoding).topic


def _scenario_file(conversations: Sequence[StoredConversation]) -> str:
    from boilover.bench.replay.collecting import stored_as_yaml

    return stored_as_yaml(conversations)
