"""Connections to the bot, kept open between requests."""

import asyncio
import ssl
import time
from collections import deque

from boilover.gateway.upstream.address import UpstreamAddress
from boilover.gateway.upstream.connection import Connection

CONNECT_SECONDS = 10
# A request is never sent twice, so it must not meet a connection that the bot is just closing. The shortest
# keep-alive in common use is gunicorn's 2 seconds.
_IDLE_SECONDS = 1.5


class Pool:
    """It has no limit: a queue here would delay replies that the bot could have given."""

    def __init__(self, address: UpstreamAddress) -> None:
        self.address = address
        self.tls = ssl.create_default_context() if address.tls else None
        self._idle: deque[Connection] = deque()

    def take_idle(self) -> Connection | None:
        stale_before = time.monotonic() - _IDLE_SECONDS
        while self._idle and self._idle[0].idle_since < stale_before:
            self._idle.popleft().close()
        while self._idle:
            if not (connection := self._idle.pop()).closed:
                return connection
        return None

    async def connect(self) -> Connection:
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(CONNECT_SECONDS):
            _, connection = await loop.create_connection(Connection, self.address.host, self.address.port, ssl=self.tls)
        return connection

    def give_back(self, connection: Connection) -> None:
        if connection.can_be_reused():
            connection.idle_since = time.monotonic()
            self._idle.append(connection)
        else:
            connection.close()
