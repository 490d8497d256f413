"""What the routes work with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from litestar import Request
from numpy.typing import NDArray

from boilover.core.settings import Settings
from boilover.store.conversations import StoredConversation
from boilover.store.database import Database

AnyRequest = Request[Any, Any, Any]


@dataclass(frozen=True)
class Services:
    """The last two come from parts that the dashboard may not import."""

    settings: Settings
    database: Database
    topic_vector: Callable[[bytes], NDArray[np.float32]]  # Of a turn's stored encoding.
    scenario_file: Callable[[Sequence[StoredConversation]], str]  # As YAML.


def services_of(request: AnyRequest) -> Services:
    services: Services = request.app.state.services
    return services
