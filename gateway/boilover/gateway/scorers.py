"""The scorers behind one name. A conversation always goes to the same one, which remembers its earlier turns."""

import re
import socket
import threading
from contextlib import suppress
from hashlib import blake2b

import grpc

from boilover.core.errors import BoiloverError
from boilover.v1.scorer_pb2_grpc import ScorerServiceStub

_ADDRESS = re.compile(r"(?:\[([\da-fA-F:.]+)\]|([\w.-]+)):(\d{1,5})")
_LOOK_UP_SECONDS = 5
_CHANNEL_OPTIONS = (("grpc.max_reconnect_backoff_ms", 2000), ("grpc.enable_http_proxy", 0))


class Scorers:
    def __init__(self, address: str) -> None:
        parts = _ADDRESS.fullmatch(address)
        if not parts or not 0 < int(parts[3]) <= 65535:
            raise BoiloverError("--advice-from must look like host:50051, with a scorer's --grpc-port.")
        self._host, self._port = parts[1] or parts[2], int(parts[3])
        self._channels: dict[str, grpc.Channel] = {}
        self._stubs: dict[str, ScorerServiceStub] = {}

    def choose(self, key: str) -> ScorerServiceStub | None:
        """Rendezvous hashing: when a scorer comes or goes, the others keep their conversations."""
        stubs = self._stubs
        chosen = max(stubs, key=lambda address: blake2b(f"{address} {key}".encode()).digest(), default="")
        return stubs.get(chosen)

    def run(self, stop: threading.Event) -> None:
        while not stop.is_set():
            self.look_up()
            stop.wait(_LOOK_UP_SECONDS)
        self.connect(set())

    def look_up(self) -> None:
        with suppress(OSError, UnicodeError):  # While DNS is away, the last answer stands.
            found = [str(entry[4][0]) for entry in socket.getaddrinfo(self._host, self._port, type=socket.SOCK_STREAM)]
            # A scorer with both kinds of address is one scorer, and may listen on IPv4 alone.
            hosts = [host for host in found if ":" not in host] or [f"[{host}]" for host in found]
            self.connect({f"{host}:{self._port}" for host in hosts})

    def connect(self, addresses: set[str]) -> None:
        before = self._channels
        self._channels = {each: before.get(each) or grpc.insecure_channel(each, _CHANNEL_OPTIONS) for each in addresses}
        self._stubs = {address: ScorerServiceStub(channel) for address, channel in self._channels.items()}
        for address in before.keys() - addresses:
            before[address].close()
