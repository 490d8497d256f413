"""ClickHouse for tests with several processes: chDB, which is the real engine, behind the server's HTTP interface.

With BOILOVER_TEST_CLICKHOUSE set to a real server's DSN, the same process passes each statement on to a new database
there. Either way a test can kill it, or have it stall or refuse the inserts into a table.
"""

import base64
import io
import os
import re
import subprocess
import sys
import tempfile
import threading
import uuid
from collections import deque
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx
from multipart import parse_form_data

from tests.support.bots import Bot
from tests.support.processes import eventually, free_port

REAL_SERVER = os.environ.get("BOILOVER_TEST_CLICKHOUSE")
_LOGIN = "boilover:a-test-password"
_MAX_FIELD_BYTES = 128 * 1024  # A server's http_max_field_value_size.
_NOT_FOR_CHDB = {"query", "query_id", "database", "wait_end_of_query", "client_protocol_version"}
_INSERT = re.compile(rb"INSERT INTO (\S+) FORMAT (\w+)\n")


class ClickHouseServer:
    def __init__(self, folder):
        self._folder = folder
        self._port = free_port()
        self._name = f"boilover_test_{uuid.uuid4().hex[:8]}"
        self._http = httpx.Client(base_url=f"http://{_LOGIN}@127.0.0.1:{self._port}", timeout=60)
        self.dsn = f"http://{_LOGIN}@127.0.0.1:{self._port}/{self._name}"

    def start(self):
        command = [sys.executable, "-m", __name__, self._folder / "clickhouse", str(self._port)]
        self._process = subprocess.Popen(command, cwd=Path(__file__).parents[2])
        eventually(self._is_up)
        self._http.post("/", content=f"CREATE DATABASE IF NOT EXISTS {self._name}").raise_for_status()
        return self

    def _is_up(self):
        assert self._process.poll() is None
        try:
            return self._http.get("/stalled").is_success
        except httpx.TransportError:
            return False

    def kill(self):
        self._process.kill()
        self._process.wait()

    def stall(self, table):
        """Until the next start, no insert into the table is run or answered."""
        self._http.get("/stall", params={"table": table})

    def stalled(self):
        return self._http.get("/stalled").json()

    def refuse(self, *codes):
        """Answer the next inserts with these error codes."""
        self._http.get("/refuse", params={"codes": ",".join(map(str, codes))})

    def close(self):
        if REAL_SERVER and self._process.poll() is None:
            self._http.post("/", content=f"DROP DATABASE {self._name}")
        self.kill()


@contextmanager
def clickhouse_server(folder):
    server = ClickHouseServer(folder).start()
    try:
        yield server
    finally:
        server.close()


class _Front:
    def __init__(self, engine):
        self._engine = engine
        self._stalling = None
        self._stalled = []
        self._refusals = deque()

    def __call__(self, call):
        url = urlsplit(call.path)
        fields = dict(parse_qsl(url.query, keep_blank_values=True))
        if call.headers.get("authorization") != "Basic " + base64.b64encode(_LOGIN.encode()).decode():
            return _fail(call, 516)
        if url.path == "/stall":
            self._stalling = fields["table"].encode()
        elif url.path == "/refuse":
            self._refusals.extend(fields["codes"].split(","))
        if url.path != "/":
            return call.send(len(self._stalled))
        if insert := _INSERT.match(call.body):
            if insert[1].strip(b"`") == self._stalling:
                self._stalled.append(call)
                threading.Event().wait()
            if self._refusals:
                return _fail(call, self._refusals.popleft())
        return self._engine(call, fields)


class _Embedded:
    def __init__(self, path):
        import chdb

        self._connection = chdb.connect(path)
        self._one_at_a_time = threading.Lock()
        self._session = {}

    def __call__(self, call, fields):
        body, kind = call.body, call.headers.get("content-type", "")
        if "form" in kind:
            request = {"REQUEST_METHOD": "POST", "CONTENT_TYPE": kind, "CONTENT_LENGTH": len(body)}
            form, _ = parse_form_data(request | {"wsgi.input": io.BytesIO(body)}, strict=True, spool_limit=2**24)
            fields, body = fields | dict(form.items()), b""
        if any(len(value.encode()) > _MAX_FIELD_BYTES for value in fields.values()):
            return _fail(call, 1000)
        try:
            with self._one_at_a_time:
                result = self._run(fields.get("query", "").encode() + body, fields)
        except Exception as error:
            return _fail(call, re.search(r"Code: (\d+)", str(error))[1], str(error))
        return call.send(result, headers=())

    def _run(self, sql, fields):
        parameters = {name.removeprefix("param_"): value for name, value in fields.items() if name.startswith("param_")}
        wanted = {name: f"SET {name} = '{value}'" for name, value in fields.items() if _is_setting(name)}
        for name, statement in (wanted | {"database": f"USE {fields.get('database', 'default')}"}).items():
            if self._session.get(name) != statement:
                self._connection.query(statement)
                self._session[name] = statement
        if insert := _INSERT.match(sql):
            with tempfile.NamedTemporaryFile() as rows:
                rows.write(sql[insert.end() :])
                rows.flush()
                table, form = insert[1].decode(), insert[2].decode()
                return self._connection.query(f"INSERT INTO {table} FROM INFILE '{rows.name}' FORMAT {form}").bytes()
        return self._connection.query(sql.decode(), "TabSeparated", params=parameters).bytes()


def _is_setting(name):
    return name not in _NOT_FOR_CHDB and not name.startswith("param_")


def _real_server(dsn):
    client = httpx.Client(base_url=urlsplit(dsn)._replace(path="", query="").geturl(), timeout=300)

    def pass_on(call, fields):
        headers = {"content-type": call.headers.get("content-type", "text/plain"), "accept-encoding": "identity"}
        reply = client.post("/", params=fields, content=call.body, headers=headers)
        kept = [header for header in reply.headers.multi_items() if header[0].startswith("x-clickhouse-")]
        call.send(reply.content, reply.status_code, kept)

    return pass_on


def _fail(call, code, text=""):
    call.send((text or f"Code: {code}. DB::Exception").encode(), 500, [("X-ClickHouse-Exception-Code", code)])


if __name__ == "__main__":
    server = Bot(_Front(_real_server(REAL_SERVER) if REAL_SERVER else _Embedded(sys.argv[1])), int(sys.argv[2]))
    server.calls = deque(maxlen=0)
    server.serve_forever()
