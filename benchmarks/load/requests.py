"""The chat request that every load sends."""

import json
from pathlib import Path

BODY = Path(__file__).with_name("request.json")
PATH = "/v1/chat/completions"
STREAM_END = b"\r\n0\r\n\r\n"


def streamed_request(key: str = "none", pause: float = 0.001) -> bytes:
    body = json.dumps(json.loads(BODY.read_text()) | {"stream": True}).encode()
    head = (
        f"POST {PATH} HTTP/1.1\r\nhost: bot\r\ncontent-type: application/json\r\nauthorization: Bearer {key}\r\n"
        f"x-pause: {pause}\r\ncontent-length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body
