import json

import pytest

from boilover.core.conversation import Origin, Turn
from boilover.core.protocols.handoff import is_handoff
from boilover.core.protocols.text import bot_text
from tests.core.protocols import wires
from tests.core.protocols.wires import ask_of, recognise, reply_of

CHAT, RESPONSES, ANTHROPIC, GEMINI = wires.MODEL_APIS[:4]
RASA, DIALOGFLOW = wires.WIRES[-2:]
HI = {"role": "user", "content": "Hi"}


def delta(**fields):
    return {"choices": [{"delta": fields}]}


def stream(*events):
    return reply_of(CHAT, *(b"data: %s\n\n" % json.dumps(event).encode() for event in events), b"data: [DONE]\n\n")


def test_chunks_with_no_choice_or_no_delta_are_skipped():
    empties = [{"choices": []}, {"choices": None}, {"choices": [{"delta": None}]}, {"choices": [{}]}, {"usage": {}}]
    reply = stream(*empties, delta(content="Hel"), delta(content=None), delta(content="lo"), *empties)
    assert (reply.text, reply.complete, reply.failed) == ("Hello", True, False)


@pytest.mark.parametrize(
    "calls",
    [
        [{"id": "1", "function": {"name": "find"}}, {"function": {"arguments": "{}"}}, {"function": {"name": "pay"}}],
        [{"index": 0, "id": "1", "function": {"name": "find"}}, {"index": 0, "id": "2", "function": {"name": "pay"}}],
        [{"index": at, "function": {"name": name}} for at, name in [(0, "fi"), (0, "nd"), (1, "pay"), (1, "pay")]],
    ],
    ids=["no index", "one index", "names in pieces and repeated"],
)
def test_tool_calls_are_read_from_any_servers_deltas(calls):
    assert stream(*(delta(tool_calls=[call]) for call in calls)).tools == ("find", "pay")


def test_only_the_first_choice_is_the_reply():
    assert stream(delta(content="One"), {"choices": [{"index": 1, "delta": {"content": "Two"}}]}).text == "One"


def test_a_refusal_is_what_the_customer_saw():
    assert stream(delta(content=None, refusal="I can't")).text == "I can't"


def test_an_emoji_cut_between_two_events_is_whole():
    assert stream(delta(content="\ud83d"), delta(content="\ude00")).text == "😀"


@pytest.mark.parametrize(
    "body",
    [
        b": ping\n\nretry: 5\nid: 1\ndata:A\n\n:\n\ndata:B\n\ndata:[DONE]\n\n",
        b"\xef\xbb\xbfdata: A\r\n\r\ndata: B\r\n\r\ndata: [DONE]",
        b"data: A\r\rdata: B\r\rdata: [DONE]\r\r",
        b"data: A\ndata: B\ndata: [DONE]\n",
        b'data: {"choices":\ndata: [{"delta": {"content": "a"}}]}\n\ndata: B\n\ndata: [DONE]\n\n',
    ],
    ids=["comments and no space", "mark and CRLF", "CR", "no blank lines", "several data lines"],
)
def test_every_spelling_of_sse_is_read(body):
    events = wires.dump(delta(content="a")), wires.dump(delta(content="\u2028b"))
    reply = reply_of(CHAT, body.replace(b"A", events[0]).replace(b"B", events[1]))
    assert (reply.text, reply.complete) == ("a\u2028b", True)


def test_an_event_named_error_fails_the_reply_whatever_its_data():
    assert reply_of(CHAT, b"event: error\ndata: upstream went away\n\n").failed


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("<think>a</think>One <THINKING>b</THINKING>two", "One two"),
        ("the prompt opened it</think>One", "One"),
        ("One <think>cut short", "One"),
        ("1 < 2, <b>I think</b>", "1 < 2, <b>I think</b>"),
    ],
)
def test_reasoning_is_removed(text, seen):
    assert bot_text(text) == seen


TOOL_ROUNDS = {
    CHAT.path: {
        "messages": [
            HI,
            {"role": "assistant", "content": "One moment.", "tool_calls": [{"function": {"name": "find"}}]},
            {"role": "tool", "content": "Shipped"},
            {"role": "assistant", "content": None, "function_call": {"name": "pay"}},
            {"role": "function", "content": "Paid"},
        ]
    },
    ANTHROPIC.path: {
        "messages": [
            HI,
            {"role": "assistant", "content": ANTHROPIC.whole("One moment.", "find")["content"]},
            {"role": "user", "content": [{"type": "tool_result", "content": [{"type": "text", "text": "Shipped"}]}]},
        ]
    },
    RESPONSES.path: {
        "input": [
            HI,
            *RESPONSES.whole("One moment.", "find")["output"],
            {"type": "function_call_output", "output": "x"},
        ]
    },
    GEMINI.path: {
        "contents": [
            {"parts": {"text": "Hi"}},
            *(chunk["candidates"][0]["content"] for chunk in GEMINI.events("One moment.", "find")),
            {"role": "user", "parts": [{"functionResponse": {"name": "find", "response": {}}}]},
        ]
    },
}


@pytest.mark.parametrize("path", TOOL_ROUNDS)
def test_a_tools_result_is_not_the_customer(path):
    ask = recognise(path, TOOL_ROUNDS[path])[1]
    assert (ask.said, ask.history) == ((), (Turn("user", "Hi"), Turn("assistant", "One moment.")))


def test_words_beside_a_tool_result_or_a_large_image_are_the_customers():
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "A" * 8_000_000}}
    parts = [
        {"type": "tool_result", "content": "x"},
        {"type": "text", "text": "One"},
        image,
        {"type": "text", "text": "Two"},
    ]
    messages = [{"role": "user", "content": parts}, {"role": "system", "content": "Be brief."}, HI]
    assert ask_of(CHAT, {"messages": messages}).said == ("One\nTwo", "Hi")


def test_a_cut_history_may_start_with_the_bot():
    ask = ask_of(CHAT, {"messages": [{"role": "assistant", "content": "Anything else?"}, HI]})
    assert (ask.history, ask.said) == ((Turn("assistant", "Anything else?"),), ("Hi",))


def test_labels_and_an_id_come_from_metadata():
    metadata = {"conversation_id": 7, "bot": "shop", "channel": "web", "tags": "vip, new"}
    ask = ask_of(CHAT, {"model": "m2", "user": "u1", "metadata": metadata, "messages": [HI]})
    assert (ask.conversation_id, ask.origin) == ("7", Origin("shop", "m2", "web", "u1", ("vip", "new")))
    assert ask_of(ANTHROPIC, {"metadata": {"user_id": "u2"}, "messages": [HI]}).origin.customer == "u2"


def test_responses_are_chained_by_id_or_by_conversation():
    assert reply_of(RESPONSES, RESPONSES.whole("Hello")).id == "resp_1"
    chained = ask_of(RESPONSES, {"input": "Hi", "previous_response_id": "resp_1"})
    assert (chained.said, chained.history, chained.previous_reply_id) == (("Hi",), None, "resp_1")
    for stored in ("conv_1", {"id": "conv_1"}):
        assert ask_of(RESPONSES, {"input": "Hi", "conversation": stored}).conversation_id == "conv_1"
    assert recognise("/socket", {"type": "response.create", "input": "Hi"}, method="WEBSOCKET")[1].said == ("Hi",)


def test_a_background_response_is_not_an_empty_reply():
    assert not reply_of(RESPONSES, {"id": "resp_1", "status": "queued", "output": []}).understood


def test_a_blocked_gemini_reply_is_a_failure():
    for body in ({"promptFeedback": {"blockReason": "SAFETY"}}, {"candidates": [{"finishReason": "SAFETY"}]}):
        assert reply_of(GEMINI, body).failed


@pytest.mark.parametrize(
    ("message", "said"),
    [('/pick_size{"size": "L"}', ("[button: pick size]",)), ("/restart", ()), ("/ is a slash", ("/ is a slash",))],
)
def test_a_rasa_payload_is_a_button_and_not_typed_words(message, said):
    assert ask_of(RASA, {"sender": "s", "message": message}).said == said


def test_rasa_may_answer_with_nothing():
    reply = reply_of(RASA, [])
    assert (reply.text, reply.complete, reply.understood) == ("", True, True)


def test_dialogflow_gives_the_session_the_agent_and_a_handoff():
    path = "/v3/projects/p/locations/l/agents/shop/environments/live/sessions/a%20b%3AdetectIntent"
    ask = recognise(path, {"queryInput": {"event": {"event": "welcome"}}})[1]
    assert (ask.said, ask.conversation_id, ask.origin) == ((), "a b", Origin("shop", "live"))
    assert is_handoff(reply_of(DIALOGFLOW, {"queryResult": {"responseMessages": [{"liveAgentHandoff": {}}]}}).tools)
    assert reply_of(DIALOGFLOW, {"queryResult": {"fulfillmentText": "Hello"}}).text == "Hello"


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/v1/messages/count_tokens", CHAT.request(["Hi"])),
        ("POST", "/v1beta/models/m:countTokens", GEMINI.request(["Hi"])),
        ("POST", "/v1/audio/speech", {"model": "m", "input": "Hi"}),
        ("POST", "/api/chat", {"model": "m", "messages": []}),
        ("POST", "/chat", {"question": "Hi"}),
        ("GET", CHAT.path, CHAT.request(["Hi"])),
    ],
)
def test_other_traffic_is_not_a_chat(method, path, body):
    assert recognise(path, body, method=method) is None


@pytest.mark.parametrize(
    "name", ["transfer_to_human_agents", "handOff", "escalate_ticket", "connectToLiveAgent", "action_human_handover"]
)
def test_a_tool_that_passes_to_a_person_is_a_handoff(name):
    assert is_handoff(["find", name])


@pytest.mark.parametrize(
    "name",
    ["transfer_money", "transfer_to_billing_agent", "handoff_to_refunds", "check_human_availability", "tool", ""],
)
def test_other_tools_are_not_a_handoff_unless_configured(name):
    assert not is_handoff([name], "I'll pass you to a human.", ["", "[[agent]]"])
    assert is_handoff([name], "[[AGENT]]", ["[[agent]]"])
    assert is_handoff([name + "x"], "", [name + "X"])
