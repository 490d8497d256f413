"""A bot that streams a fixed reply: its first event at once, and the rest X-Pause seconds apart."""

import asyncio
import re
import sys
from contextlib import suppress

import uvloop

from tests.support.bots import chat_events

_HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"
_TEXT = "The courier has confirmed Thursday, between 8 and 12. I have asked them to ring half an hour before."
_CHUNKS = [b"%x\r\n%s\r\n" % (len(event), event) for event in chat_events({"content": _TEXT})]


async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(asyncio.IncompleteReadError, ConnectionError, RuntimeError):
        while head := (await reader.readuntil(b"\r\n\r\n")).lower():
            await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
            pause = re.search(rb"x-pause: ([\d.]+)", head)
            writer.write(_HEAD + _CHUNKS[0])
            for chunk in _CHUNKS[1:]:
                await asyncio.sleep(float(pause[1]) if pause else 0.001)
                writer.write(chunk)
            writer.write(b"0\r\n\r\n")
    writer.close()


async def main() -> None:
    await (await asyncio.start_server(answer, "127.0.0.1", int(sys.argv[1]), backlog=4096)).serve_forever()


if __name__ == "__main__":
    uvloop.run(main())
