"""`serve`, and the commands that run one part each. A part's libraries are imported only when it runs."""

from contextlib import ExitStack, closing
from typing import Annotated

from cyclopts import Parameter
from litestar import Litestar

from boilover.cli.parts.lifetime import listen, serving, stop_on_signal, url_of, wait_for
from boilover.core.errors import BoiloverError
from boilover.core.health import health_routes
from boilover.core.settings import Settings
from boilover.core.telemetry import Telemetry
from boilover.gateway.upstream.address import UpstreamAddress

Flags = Annotated[Settings, Parameter(name="*")]
DEFAULTS = Settings()


def serve(*, settings: Flags = DEFAULTS) -> int:
    """Run the gateway, the scorer and the dashboard."""
    from boilover.cli.parts.whole import all_parts

    UpstreamAddress.parse(settings.upstream)
    stop = stop_on_signal()
    dashboard = listen(settings.private_host(), settings.dashboard_port, "--dashboard-port")
    gateway = listen(settings.host, settings.port, "--port")
    with all_parts(settings, gateway, dashboard, stop) as supervisor:
        print(f"Gateway:   {url_of(gateway)} -> {settings.upstream}\nDashboard: {url_of(dashboard)}", flush=True)
        wait_for(stop)
    return supervisor.exit_code


def gateway(*, settings: Flags = DEFAULTS) -> None:
    """Run only the proxy in front of the bot. Its health and metrics are on --dashboard-port."""
    from boilover.cli.parts.gateway import gateway_part

    UpstreamAddress.parse(settings.upstream)
    stop = stop_on_signal()
    health = listen(settings.dashboard_host or settings.host, settings.dashboard_port, "--dashboard-port")
    listener = listen(settings.host, settings.port, "--port")
    with gateway_part(settings, listener, health):
        print(f"Gateway: {url_of(listener)} -> {settings.upstream}\nHealth:  {url_of(health)}/healthz", flush=True)
        wait_for(stop)


def scorer(*, settings: Flags = DEFAULTS) -> None:
    """Run only the scorer. Its health and metrics are on --dashboard-port."""
    from boilover.cli.parts.scorer import scorer_part
    from boilover.store.database import Database

    stop = stop_on_signal()
    health = listen(settings.dashboard_host or settings.private_host(), settings.dashboard_port, "--dashboard-port")
    with ExitStack() as stack:
        telemetry = stack.enter_context(closing(Telemetry("scorer")))
        worker = stack.enter_context(scorer_part(settings, stack.enter_context(Database(settings)), telemetry))
        routes = health_routes(worker.problem, telemetry.prometheus_text)
        stack.enter_context(serving(Litestar(routes, openapi_config=None, logging_config=None), health))
        print(f"Health: {url_of(health)}/healthz", flush=True)
        wait_for(stop)


def dashboard(*, settings: Flags = DEFAULTS) -> None:
    """Run only the pages and the API."""
    from boilover.cli.parts.dashboard import dashboard_part
    from boilover.store.database import Database

    stop = stop_on_signal()
    listener = listen(settings.private_host(), settings.dashboard_port, "--dashboard-port")
    with closing(Telemetry("dashboard")) as telemetry, Database(settings) as database:

        def problem() -> str:
            try:
                database.check()
            except BoiloverError as error:
                return str(error)
            return ""

        with dashboard_part(settings, database, listener, problem, telemetry.prometheus_text):
            print(f"Dashboard: {url_of(listener)}", flush=True)
            wait_for(stop)
