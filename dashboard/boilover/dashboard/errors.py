"""Errors as answers: JSON for programs, a page for people, and never a traceback."""

import logging
from typing import Any

from litestar import Response
from litestar.exceptions import HTTPException, ValidationException

from boilover.core.errors import BoiloverError, UnavailableError
from boilover.core.telemetry import describe_fault
from boilover.dashboard.pages.rendering import error_page
from boilover.dashboard.services import AnyRequest

log = logging.getLogger(__name__)


def answer_error(request: AnyRequest, error: Exception) -> Response[Any]:
    status, detail, headers = _explain(error)
    if "text/html" in request.headers.get("accept", ""):
        return error_page(request, status, detail, headers)
    return Response({"status_code": status, "detail": detail}, status_code=status, headers=headers)


def _explain(error: Exception) -> tuple[int, str, dict[str, str]]:
    if isinstance(error, UnavailableError):
        return 503, str(error), {"Retry-After": "5"}
    if isinstance(error, BoiloverError):
        return 400, str(error), {}
    if isinstance(error, ValidationException) and isinstance(error.extra, list):
        return 400, " ".join(f"{fault.get('key', 'body')}: {fault['message']}." for fault in error.extra), {}
    if isinstance(error, HTTPException) and (error.status_code != 500):
        return error.status_code, error.detail, error.headers or {}
    log.error("A request failed: %s", describe_fault(error))
    return 500, "Boilover failed to answer this. Its log says where.", {}
