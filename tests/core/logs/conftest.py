import pytest

from tests.core.logs.exports import Reader


@pytest.fixture
def read(tmp_path):
    return Reader(tmp_path)
