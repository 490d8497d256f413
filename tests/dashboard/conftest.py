from tests.dashboard.sites import api, shared_site, site  # noqa: F401
