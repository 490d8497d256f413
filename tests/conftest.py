from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.kafka import broker, shared_broker  # noqa: F401
from tests.support.needs import missing

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "data").is_dir():
        missing("needs the labelled data in ../shared")
    return folder


@pytest.fixture(scope="session")
def model():
    from boilover.core.errors import UnavailableError
    from boilover.scorer.model import load_model

    try:
        return load_model()
    except UnavailableError as error:
        missing(f"needs the model's base: {error}")
