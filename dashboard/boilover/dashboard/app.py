"""The dashboard's application."""

from collections.abc import Sequence
from importlib.metadata import version

from litestar import Litestar
from litestar.datastructures import State
from litestar.middleware import DefineMiddleware
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.types import ControllerRouterHandler

from boilover.dashboard.access import Access
from boilover.dashboard.errors import answer_error
from boilover.dashboard.headers import add_headers
from boilover.dashboard.routes import own_routes
from boilover.dashboard.services import Services


def create_app(services: Services, routes: Sequence[ControllerRouterHandler] = ()) -> Litestar:
    """`routes` are served beside the dashboard's own, under the same access rules."""
    return Litestar(
        [*own_routes(), *routes],
        state=State({"services": services}),
        middleware=[DefineMiddleware(Access, settings=services.settings)],
        exception_handlers={Exception: answer_error},
        before_send=[add_headers],
        logging_config=None,
        openapi_config=OpenAPIConfig(
            title="Boilover",
            version=version("boilover"),
            render_plugins=[JsonRenderPlugin()],  # The others load scripts from elsewhere.
            components=Components(security_schemes={"token": SecurityScheme("http", scheme="bearer")}),
            security=[{"token": []}],
        ),
    )
