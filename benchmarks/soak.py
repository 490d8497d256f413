"""Keep many streams open through the gateway, one after another on each connection, and watch its memory."""

import argparse
import asyncio
import os
import resource
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import psutil
import uvloop

from benchmarks.load.requests import STREAM_END, streamed_request
from benchmarks.pinned import LOAD_CORE, gateway, megabytes, streaming_bot
from boilover.store.queue.spool import Spool
from tests.support.processes import free_port

_PAUSE_SECONDS = 1.0
_RAMP_SECONDS = 6


async def customer(port: int, delay: float, until: float) -> int:
    await asyncio.sleep(delay)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    request, finished = streamed_request(pause=_PAUSE_SECONDS), 0
    with closing(writer):
        while time.monotonic() < until:
            writer.write(request)
            reply = await asyncio.wait_for(reader.readuntil(STREAM_END), 120)
            assert b"[DONE]" in reply, reply
            finished += 1
    return finished


async def load(port: int, process: psutil.Process, streams: int, minutes: int) -> int:
    until = time.monotonic() + 60 * minutes
    customers = asyncio.gather(*(customer(port, _RAMP_SECONDS * at / streams, until) for at in range(streams)))
    for minute in range(1, minutes + 1):
        samples = [await asyncio.sleep(5, megabytes(process)) for _ in range(12)]
        print(f"minute {minute:2}: {median(samples):.1f} MB, {process.num_fds()} open files", flush=True)
    return sum(await customers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=1000)
    parser.add_argument("--minutes", type=int, default=10)
    options = parser.parse_args()
    os.sched_setaffinity(0, {LOAD_CORE})
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    port, bot_port = free_port(), free_port()
    with tempfile.TemporaryDirectory() as folder:
        with streaming_bot(bot_port), gateway(Path(folder), port, bot_port) as process:
            finished = uvloop.run(load(port, process, options.streams, options.minutes))
        with closing(Spool(Path(folder))) as spool:
            print(f"{finished:,} streams finished whole, and {spool.backlog():,} reached the spool.")


if __name__ == "__main__":
    main()
