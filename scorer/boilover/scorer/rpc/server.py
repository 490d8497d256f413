"""Serve ScorerService with health checks, reflection and the API's tokens."""

import hmac
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import grpc
from grpc_health.v1.health import SERVICE_NAME as HEALTH
from grpc_health.v1.health import HealthServicer
from grpc_health.v1.health_pb2 import HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import add_HealthServicer_to_server
from grpc_reflection.v1alpha import reflection

from boilover.core.errors import BoiloverError
from boilover.core.settings import Settings
from boilover.scorer.rpc.service import MAX_WATCHERS, ScorerService
from boilover.scorer.scoring import Scorer
from boilover.store.database import Database
from boilover.v1.scorer_pb2 import DESCRIPTOR
from boilover.v1.scorer_pb2_grpc import add_ScorerServiceServicer_to_server

SERVICE = DESCRIPTOR.services_by_name["ScorerService"].full_name
_THREADS = MAX_WATCHERS + 16  # Each watcher holds one.
_GRACE_SECONDS = 1


class _Tokens(grpc.ServerInterceptor):
    """No call changes anything, so the viewer's token opens as much as the admin's."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self._tokens = [token.encode() for token in tokens if token]

    def intercept_service(self, continuation: Callable[[grpc.HandlerCallDetails], Any], call: Any) -> Any:
        scheme, _, given = dict(call.invocation_metadata).get("authorization", "").partition(" ")
        known = scheme.lower() == "bearer" and any(hmac.compare_digest(given.encode(), each) for each in self._tokens)
        if known or not self._tokens or call.method.startswith(f"/{HEALTH}/"):
            return continuation(call)
        return grpc.stream_stream_rpc_method_handler(_refuse)


def _refuse(requests: object, context: grpc.ServicerContext) -> None:
    context.abort(grpc.StatusCode.UNAUTHENTICATED, "Send the API's token as `authorization: Bearer TOKEN`.")


@contextmanager
def serving_grpc(settings: Settings, database: Database) -> Iterator[Callable[[Scorer], None]]:
    """Yields the function that hands over the model. Health says NOT_SERVING until then."""
    server = grpc.server(
        ThreadPoolExecutor(_THREADS, "grpc"),
        interceptors=[_Tokens([settings.token, settings.viewer_token])],
        options=[("grpc.so_reuseport", 0)],  # Or two scorers would share a port, and neither would say so.
        maximum_concurrent_rpcs=2 * _THREADS,
    )
    service, health = ScorerService(database), HealthServicer()
    add_ScorerServiceServicer_to_server(service, server)
    add_HealthServicer_to_server(health, server)
    reflection.enable_server_reflection([SERVICE, HEALTH, reflection.SERVICE_NAME], server)

    def report(status: int) -> None:
        for name in ("", SERVICE):
            health.set(name, status)

    def use(scorer: Scorer) -> None:
        service.use(scorer)
        report(HealthCheckResponse.SERVING)

    report(HealthCheckResponse.NOT_SERVING)
    _bind(server, settings.private_host(), settings.grpc_port)
    server.start()
    try:
        yield use
    finally:
        health.enter_graceful_shutdown()
        server.stop(_GRACE_SECONDS).wait()


def _bind(server: grpc.Server, host: str, port: int) -> None:
    try:
        server.add_insecure_port(f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
    except RuntimeError:
        raise BoiloverError(f"Can't listen on {host}:{port}. Choose another with --grpc-port.") from None
