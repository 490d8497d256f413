import pytest

from tests.support.bots import bot
from tests.support.processes import service


@pytest.fixture(scope="module")
def upstream():
    with bot() as running:
        yield running


@pytest.fixture(scope="module")
def gateway(upstream, tmp_path_factory):
    with service("gateway", tmp_path_factory.mktemp("gateway"), "--upstream", upstream.url, "--max-body-mb", 1) as part:
        yield part
