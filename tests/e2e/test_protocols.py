"""Each protocol through a running `boilover serve`, with the makers' own clients where they have one."""

import gzip
import json
import threading
import uuid

import httpx
import pytest
from websockets.sync.client import connect
from websockets.sync.server import serve as serve_sockets

from boilover.core.conversation import Conversation, Turn
from boilover.scorer.scoring import Scorer
from tests.core.logs.exports import CHATS, EXPORTS, otlp
from tests.core.protocols import sdk_clients, wires
from tests.core.protocols.pages import DOCS, blocks
from tests.support.bots import bot
from tests.support.processes import eventually, run, service

CHAT = CHATS["1001"]
PAGES = sorted(f"protocols/{page.name}" for page in (DOCS / "protocols").glob("*.md") if page.name != "README.md")


@pytest.fixture(scope="module")
def upstream():
    with bot() as running:
        yield running


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    path = tmp_path_factory.mktemp("config") / "boilover.toml"
    path.write_text("\n".join(blocks("protocols/mappings.md", "toml")))
    return path


@pytest.fixture(scope="module")
def serve(upstream, config, tmp_path_factory, model):
    with service("serve", tmp_path_factory.mktemp("serve"), "--upstream", upstream.url, "--config", config) as running:
        yield running


@pytest.fixture(scope="module")
def expected(model):
    turns = tuple(Turn(role, text) for role, text in wires.alternating(CHAT))
    return numbers(json.loads(Scorer(model).score(Conversation("", turns)).to_json()))


def numbers(conversation):
    turns = [[turn[key] for key in ("role", "text", "anger", "trust", "signals")] for turn in conversation["turns"]]
    return turns, conversation["dimensions"], conversation["escalated"]


def ids(serve):
    page = serve.api.get("/api/v1/conversations", params={"limit": 100}).raise_for_status().json()
    assert page["next"] is None
    return {item["id"] for item in page["items"]}


def only_new(serve, before, turns):
    """The one conversation that has appeared, whatever id was inferred for it."""
    conversation = serve.conversation(min(eventually(lambda: ids(serve) - before)), turns)
    assert ids(serve) - before == {conversation["id"]}
    return conversation


def answer(call, wire, streamed, text, tool=None):
    if streamed:
        call.stream(wire.frame(wire.events(text, tool)))
    else:
        call.send(wire.whole(text, tool))


@pytest.mark.parametrize("streamed", [False, True], ids=["plain", "streamed"])
@pytest.mark.parametrize("client", sdk_clients.CLIENTS, ids=lambda client: client.__name__)
def test_an_official_client_with_tool_calls_stores_what_the_customer_saw(upstream, serve, client, streamed):
    asked = [f"Where is my order, {client.__name__} {'streamed' if streamed else 'plain'}?", "Get me a person."]
    script = [
        ("", "find_order"),
        ("It ships today 📦.", None),
        ("One moment.", "transfer_to_human"),
        ("Sam is here.", None),
    ]
    replies = iter(script)

    def respond(call):
        wire = sdk_clients.CLIENTS[client]
        answer(
            call,
            wires.OpenAIResponses(uuid.uuid4().hex) if wire.name == "openai-responses" else wire,
            streamed,
            *next(replies),
        )

    upstream.answer, before = respond, ids(serve)
    seen = list(filter(None, client(serve.url, asked, streamed)))
    assert seen == [text for text, _ in script[1:]]
    conversation = only_new(serve, before, 5)
    assert [(turn["role"], turn["text"], turn["status"]) for turn in conversation["turns"]] == [
        ("user", asked[0], "ok"),
        ("assistant", seen[0], "ok"),
        ("user", asked[1], "ok"),
        ("assistant", seen[1], "ok"),
        ("assistant", seen[2], "ok"),
    ]
    assert conversation["handoff"]


@pytest.mark.parametrize("streamed", [False, True], ids=["plain and gzipped", "streamed"])
@pytest.mark.parametrize("wire", wires.WIRES, ids=wires.wire_id)
def test_every_protocol_gives_the_scores_of_the_log(upstream, serve, expected, wire, streamed):
    name = uuid.uuid4().hex
    headers = {"x-conversation-id": name} if wire in wires.MODEL_APIS else {}
    for at in (1, 3):
        packed = gzip.compress(wires.dump(wire.whole(CHAT[at])))
        upstream.answer = lambda call, at=at, packed=packed: (
            answer(call, wire, True, CHAT[at])
            if streamed
            else call.send(packed, headers=[("content-encoding", "gzip")])
        )
        url = serve.url + wire.path.replace("SESSION", name)
        httpx.post(url, json=wire.request(CHAT[:at], name), headers=headers).raise_for_status()
    assert numbers(serve.conversation(name, 4)) == expected


def test_spans_sent_twice_give_the_scores_of_the_log(serve, expected):
    for _ in range(2):
        serve.api.post("/v1/traces", json=otlp({"traced": CHAT})).raise_for_status()
    marker = {"conversation_id": "after the spans", "turns": [{"id": "1", "role": "user", "text": "Hi"}]}
    serve.api.post("/api/v1/turns", json=marker).raise_for_status()
    serve.conversation("after the spans")
    assert numbers(serve.conversation("traced", 4)) == expected


def test_a_mapped_websocket_gives_the_scores_of_the_log(config, tmp_path, model, expected):
    def socket_bot(socket):
        for text, _ in zip(CHAT[1::2], socket, strict=False):
            socket.send('42["typing",{}]')
            socket.send("42" + json.dumps(["bot_uttered", {"text": text}]))

    with serve_sockets(socket_bot, "127.0.0.1", 0) as sockets:
        threading.Thread(target=sockets.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{sockets.socket.getsockname()[1]}"
        with service("serve", tmp_path, "--upstream", url, "--config", config) as serve:
            with connect(serve.url.replace("http", "ws") + "/socket.io/?EIO=4", proxy=None) as socket:
                for text in CHAT[::2]:
                    socket.send("42" + json.dumps(["user_uttered", {"message": text}]))
                    assert ["typing" in socket.recv(), "bot_uttered" in socket.recv()] == [True, True]
            assert numbers(only_new(serve, set(), 4)) == expected


@pytest.mark.parametrize("page", PAGES)
def test_each_example_in_the_docs_stores_what_it_says(upstream, serve, page):
    examples = list(zip(*(blocks(page, language) for language in ("http", "json", "text")), strict=True))
    assert examples
    for request, reply, stored in examples:
        (_, path), body = request.partition("\n")[0].split(), json.loads(request.partition("\n")[2])
        upstream.answer, before = lambda call, reply=reply: call.send(reply.encode()), ids(serve)
        base = serve.dashboard_url if path.startswith("/api/v1/") else serve.url
        assert httpx.post(base + path, json=body).json() == json.loads(reply)
        assert "".join(f"{turn['role']}: {turn['text']}\n" for turn in only_new(serve, before, 2)["turns"]) == stored


def test_the_opentelemetry_exporter_in_the_docs_is_received(serve):
    (example,) = blocks("protocols/push.md", "python")
    exec(example.replace("http://127.0.0.1:8081", serve.dashboard_url), {})
    turns = serve.conversation("traced-7", 2)["turns"]
    assert [turn["text"] for turn in turns] == ["Has my refund gone out?", "Yes, this morning."]


def test_a_workbook_imported_twice_and_again_as_csv_is_stored_once(serve, expected, tmp_path):
    before = ids(serve)
    for name in ("xlsx", "xlsx", "csv"):
        (tmp_path / "log").write_bytes(EXPORTS[name]())
        done = run("import", tmp_path / "log", "--data", serve.data)
        assert done.returncode == 0, done.stderr
    assert ids(serve) - before == set(CHATS)
    assert numbers(serve.conversation("1001", 4)) == expected
