import os

import pytest


def missing(reason):
    """Skip for want of a service or of data; in CI, where everything is there, fail."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
