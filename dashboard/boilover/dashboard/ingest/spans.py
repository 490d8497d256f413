"""POST /v1/traces: an OTLP/HTTP receiver that keeps the GenAI chat spans."""

from typing import Any

from litestar import Request, Response, post
from litestar.concurrency import sync_to_thread
from litestar.exceptions import HTTPException
from litestar.handlers import HTTPRouteHandler

from boilover.core.clock import now_us
from boilover.core.exchanges import ExchangeWriter, Observed, storable_id
from boilover.core.protocols.encodings import BodyTooLargeError, UnreadableBodyError, decode_body
from boilover.core.protocols.genai import ChatSpan, read_spans
from boilover.core.wire import is_storable_time
from boilover.store.queue.contract import Record, TurnSink


def spans_route(writer: ExchangeWriter, sink: TurnSink, max_body_bytes: int) -> HTTPRouteHandler:
    def take(body: bytes, content_type: str, encoding: str) -> None:
        spans = read_spans(decode_body(body, encoding, max_body_bytes), content_type)
        written = filter(None, (writer.from_traffic(_observed(span)) for span in spans))
        if records := [Record(key, envelope.SerializeToString()) for key, envelope in written]:
            sink.publish(records)

    @post("/v1/traces", status_code=200, request_max_body_size=max_body_bytes, tags=["ingest"])
    async def post_traces(request: Request[Any, Any, Any]) -> Response[bytes]:
        """Queue the turns in an OTLP trace export, as protobuf or JSON."""
        content_type = request.headers.get("content-type", "")
        try:
            await sync_to_thread(take, await request.body(), content_type, request.headers.get("content-encoding", ""))
        except BodyTooLargeError as error:
            raise HTTPException(f"{error} Export smaller batches.", status_code=413) from None
        except UnreadableBodyError as error:
            raise HTTPException(str(error), status_code=400) from None
        if "json" in content_type:
            return Response(b"{}", media_type="application/json")
        return Response(b"", media_type="application/x-protobuf")

    return post_traces


def _observed(span: ChatSpan) -> Observed:
    reply = span.reply
    # A span ends with the reply's last token, so its length is not how long the customer waited.
    return Observed(
        id=storable_id(span.id),
        ask=span.ask,
        reply=reply,
        answered=reply.failed or bool(reply.text) or (reply.understood and not reply.tools),
        status="failed" if reply.failed else "ok",
        started_us=span.start_us if is_storable_time(span.start_us) else now_us(),
    )
