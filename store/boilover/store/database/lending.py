"""How the owner of a chDB folder runs statements for other processes: on loopback, with a key kept in that folder."""

import hmac
import os
import secrets
import socket
import threading
from collections.abc import Mapping
from pathlib import Path
from socketserver import StreamRequestHandler, ThreadingTCPServer
from typing import Any, Literal

import msgspec
from msgspec import Struct

from boilover.core.errors import BoiloverError
from boilover.store.database.engine import Engine, QueryError

_KEY_BYTES = 32
_GREETING_SECONDS = 5


class OwnerGoneError(Exception):
    """The folder's owner is starting or has stopped."""


class _Address(Struct):
    port: int
    key: bytes
    proof: bytes  # The owner's answer to the key. A stranger who took over the port can't give it.


class _Call(Struct):
    kind: Literal["query", "execute", "insert"]
    text: str
    parameters: dict[str, Any] = {}
    rows: bytes = b""


class _Answer(Struct):
    rows: bytes = b""
    error: str = ""


class Lender:
    def __init__(self, engine: Engine, address_file: Path) -> None:
        key, proof = secrets.token_bytes(_KEY_BYTES), secrets.token_bytes(_KEY_BYTES)

        class Handler(StreamRequestHandler):
            timeout = 60

            def handle(self) -> None:
                try:
                    if hmac.compare_digest(self.rfile.read(_KEY_BYTES), key):
                        self.wfile.write(proof)
                        call = msgspec.msgpack.decode(self.rfile.read(), type=_Call)
                        self.wfile.write(msgspec.msgpack.encode(_answer(engine, call)))
                except (OSError, msgspec.DecodeError):
                    return  # The borrower went away.

        self._server = ThreadingTCPServer(("127.0.0.1", 0), Handler)
        address = msgspec.json.encode(_Address(self._server.server_address[1], key, proof))
        with open(address_file, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(address)
        threading.Thread(target=self._server.serve_forever, args=(0.1,), name="lender", daemon=True).start()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()


def _answer(engine: Engine, call: _Call) -> _Answer:
    try:
        if call.kind == "query":
            return _Answer(engine.query(call.text, call.parameters))
        if call.kind == "execute":
            engine.execute(call.text, call.parameters)
        else:
            engine.insert(call.text, call.rows)
    except BoiloverError as error:
        return _Answer(error=str(error))
    return _Answer()


class Borrower:
    def __init__(self, address_file: Path) -> None:
        self._address_file = address_file

    def query(self, sql: str, parameters: Mapping[str, Any]) -> bytes:
        return self._call(_Call("query", sql, dict(parameters)))

    def execute(self, sql: str, parameters: Mapping[str, Any]) -> None:
        self._call(_Call("execute", sql, dict(parameters)))

    def insert(self, table: str, json_lines: bytes) -> None:
        self._call(_Call("insert", table, rows=json_lines))

    def close(self) -> None:
        """Each call has its own connection."""

    def _call(self, call: _Call) -> bytes:
        try:
            address = msgspec.json.decode(self._address_file.read_bytes(), type=_Address)
            with socket.create_connection(("127.0.0.1", address.port), _GREETING_SECONDS) as owner:
                owner.sendall(address.key)
                with owner.makefile("rb") as replies:
                    if replies.read(_KEY_BYTES) != address.proof:
                        raise OwnerGoneError
                    owner.settimeout(None)
                    owner.sendall(msgspec.msgpack.encode(call))
                    owner.shutdown(socket.SHUT_WR)
                    answer = msgspec.msgpack.decode(replies.read(), type=_Answer)
        except (OSError, msgspec.DecodeError) as error:
            raise OwnerGoneError from error
        if answer.error:
            raise QueryError(answer.error)
        return answer.rows
