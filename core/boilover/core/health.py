"""The health checks and metrics that every part serves."""

from collections.abc import Callable

from litestar import Response, get
from litestar.handlers import HTTPRouteHandler

from boilover.core.telemetry import PROMETHEUS_CONTENT_TYPE


def health_routes(problem: Callable[[], str], metrics: Callable[[], bytes]) -> list[HTTPRouteHandler]:
    """`problem` says why the part is not ready, or nothing when it is."""

    @get("/healthz", include_in_schema=False)
    async def healthz() -> dict[str, str]:
        return {"status": "ok"}

    @get("/readyz", include_in_schema=False, sync_to_thread=True)
    def readyz() -> Response[dict[str, str]]:
        if cause := problem():
            return Response({"status": "not ready", "detail": cause}, status_code=503)
        return Response({"status": "ok"})

    @get("/metrics", include_in_schema=False, sync_to_thread=True)
    def prometheus() -> Response[bytes]:
        return Response(metrics(), headers={"content-type": PROMETHEUS_CONTENT_TYPE})

    return [healthz, readyz, prometheus]
