import json

import pytest

from boilover.core.conversation import Origin
from boilover.core.errors import BoiloverError
from boilover.core.logs import read_log
from tests.core.logs import exports
from tests.core.logs.exports import EXPECTED, EXPORTS, START, as_lines, pretty, words


def user(text):
    return {"role": "user", "content": text}


def bot(text, **more):
    return {"role": "assistant", "content": text, **more}


def chat(*messages, **more):
    return as_lines([{"messages": list(messages), **more}])


def texts(conversation):
    return [turn.text for turn in conversation.turns]


@pytest.mark.parametrize("name", EXPORTS)
def test_every_format_gives_the_same_conversations(read, name):
    assert words(read(EXPORTS[name]())) == EXPECTED


@pytest.mark.parametrize("name", ["csv", "xlsx", "json rows", "rasa", "intercom", "zendesk"])
def test_messages_keep_their_own_times(read, name):
    assert [turn.time_us for turn in read(EXPORTS[name]())[0].turns] == [(START + 60 * at) * 10**6 for at in range(4)]


def test_only_what_the_customer_saw_is_a_turn(read):
    call = [{"id": "1", "function": {"name": "transfer_to_human_agents"}}]
    (found,) = read(
        chat(
            {"role": "developer", "content": "Be kind."},
            user("One"),
            user([{"type": "text", "text": "Two"}, {"type": "image_url", "image_url": {"url": "data:"}}]),
            bot(None, tool_calls=call),
            {"role": "tool", "content": "{}"},
            bot("<think>Hm.</think> Three", tool_calls=call),
            user([{"type": "tool_result", "content": "{}"}]),
            bot(""),
            user(42),
        )
    )
    assert texts(found) == ["One", "Two", "Three", "", "42"]
    assert found.handoff


def test_a_chat_carries_labels_faults_and_markers(read):
    labels = {"bot": "shop", "channel": "web", "customer": "c1", "tags": ["vip"]}
    log = chat(user("Hi"), bot("", status="timeout"), bot("[[AGENT]]", latency_ms=900), metadata=labels, model="m2")
    (found,) = read(log, handoff_markers=("[[agent]]",))
    assert found.origin == Origin("shop", "m2", "web", "c1", ("vip",))
    assert [(turn.status, turn.latency_ms) for turn in found.turns] == [("ok", 0), ("timeout", 0), ("ok", 900)]
    assert found.handoff
    assert not read(log)[0].handoff


def test_a_reply_beside_the_messages_is_a_turn_and_a_private_message_is_not(read):
    log = chat(user("Hi"), bot("A pain.", private=True), response={"choices": [{"message": bot("Hello")}]})
    assert texts(read(log)[0]) == ["Hi", "Hello"]
    assert "private notes: 1" in read.notes


@pytest.mark.parametrize(
    ("given", "answered"),
    [
        ({"userMessage": "Hi", "locale": "en"}, {"bot_reply": "Hello", "ms": 3}),
        ({"args": ["Hi"], "kwargs": {}}, {"said": "Hello"}),
        ([{"type": "human", "content": "Hi"}], {"messages": [user("Hi"), {"type": "ai", "content": "Hello"}]}),
    ],
)
def test_a_traces_words_are_found_in_what_the_team_recorded(read, given, answered):
    assert texts(read(as_lines([{"sessionId": "s", "input": given, "output": answered}]))[0]) == ["Hi", "Hello"]


def test_keys_and_roles_are_read_in_any_case(read):
    log = as_lines([{"ID": 7, "Turns": [{"Role": "USER", "Text": "Hi"}, {"Role": "Agent", "Text": "Hello"}]}])
    assert words(read(log)) == [("7", [("user", "Hi"), ("assistant", "Hello")])]


def test_nul_and_lone_surrogates_become_valid_text(read):
    assert texts(read(chat(user("a\0b \ud83d")))[0]) == ["ab \ufffd"]


def test_ids_from_content_are_stable_and_keep_twins_apart(read):
    log = chat(user("Hi")) * 2 + chat(user("Bye"))
    ids = [each.id for each in read(log)]
    assert len(set(ids)) == 3
    assert [each.id for each in read(chat(user("New")) + log)][1:] == ids


def test_different_conversations_never_share_an_id(read):
    log = chat(user("Hi"), id="a") + chat(user("Hi"), bot("Hello"), id="a") + chat(user("Bye"), id="a")
    first, grown, other = (each.id for each in read(log))
    assert first == grown == "a"
    assert other.startswith("a~")
    assert "same id: 1 (first at line 3)" in read.notes


@pytest.mark.parametrize("at", [0, 1, 2])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "b", "messages": [', "not valid JSON"),
        ("oops", "not valid JSON"),
        ('{"id": "b", "messages": "Hi"}', "not a conversation"),
        ("[1, 2]", "not a conversation"),
        ('{"messages": ["Hi"]}', 'message 1 has no "role"'),
        ('{"messages": [{"role": "user", "words": "Hi"}]}', 'message 1 has no "content"'),
        ('{"messages": [{"role": "wizard", "content": "Hi"}]}', '"wizard" is not known.*--user-speakers'),
    ],
)
def test_a_bad_line_is_named_by_its_number_or_counted(read, line, cause, at):
    lines = [chat(user("Hi")).decode()] * 2
    log = "".join([*lines[:at], line + "\n", *lines[at:]])
    with pytest.raises(BoiloverError, match=f"line {at + 1}: .*{cause}.*--skip-bad-rows"):
        read(log)
    assert len(read(log, skip_bad_rows=True)) == 2
    assert f"(first at line {at + 1})" in read.notes


def test_a_fault_in_an_indented_file_is_named_by_its_line(read):
    lines = pretty(exports.chat_records()).decode().splitlines()
    lines[30] += " oops"
    with pytest.raises(BoiloverError, match="line 31: this is not valid JSON"):
        read("\n".join(lines))


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("wrap", [lambda records: records, lambda records: {"total": 1.5, "data": records}])
def test_a_large_array_gives_its_first_conversation_before_it_is_all_read(tmp_path, wrap, indent):
    records = [{"id": str(number), "messages": [user("é😀 " * (number % 300))]} for number in range(1500)]
    path = tmp_path / "log"
    path.write_text(json.dumps(wrap(records), indent=indent, ensure_ascii=False), encoding="utf-8")
    progress = []
    found = read_log(path, progress=progress.append)
    assert next(found).id == "0"
    assert progress[-1] < path.stat().st_size / 2
    assert [texts(each) for each in found] == [[each["messages"][0]["content"].strip()] for each in records[1:]]
    assert progress[-1] == path.stat().st_size


@pytest.mark.parametrize("name", ["intercom", "zendesk"])
def test_private_notes_are_left_out_and_counted(read, name):
    read(EXPORTS[name]())
    assert "skipped as private notes: 3" in read.notes


def test_an_intercom_teammate_after_the_bot_is_a_handoff(read):
    first, second, _ = exports.intercom()
    first["conversation_parts"]["conversation_parts"][-2]["author"]["type"] = "admin"
    assert [each.handoff for each in read(as_lines([first, second]))] == [True, False]


def test_zendesk_comments_alone_take_the_first_author_for_the_customer(read):
    comments = exports.zendesk()[0]["comments"][::-1]
    assert words(read(pretty({"comments": comments})))[0][1] == EXPECTED[0][1]
    assert "no requester_id" in read.notes


def test_a_rasa_button_is_a_turn_without_its_payload(read):
    events = [
        {"event": "user", "text": '/talk_to_human{"card": "4111"}'},
        {"event": "action", "name": "action_handoff"},
    ]
    (found,) = read(pretty({"sender_id": "a", "events": events}))
    assert (texts(found), found.handoff) == (["[button: talk to human]"], True)


def test_traces_may_come_newest_first_twice_and_without_a_session(read):
    traces = exports.langfuse()[::-1]
    assert sorted(words(read(as_lines(traces * 2)))) == EXPECTED
    unnamed = as_lines(trace | {"sessionId": None} for trace in traces)
    assert [turns for _, turns in words(read(unnamed))] == [turns for _, turns in EXPECTED]


def test_tool_rounds_retries_and_cut_histories_in_traces_give_each_turn_once(read):
    call = bot(None, tool_calls=[{"function": {"name": "find"}}])
    opening = [user("One"), call, {"role": "tool", "content": "{}"}]
    steps = [
        ([user("One")], call),
        (opening, bot("Two")),
        ([*opening, bot("Two"), user("Three")], None),
        ([*opening, bot("Two"), user("Three")], bot("Four")),
        ([bot("Four"), user("Three")], bot("Six")),
    ]
    traces = [
        {"sessionId": "s", "timestamp": START + at, "input": asked, "output": reply, "level": reply or "ERROR"}
        for at, (asked, reply) in enumerate(steps)
    ]
    (found,) = read(as_lines(traces))
    assert texts(found) == ["One", "Two", "Three", "", "Four", "Three", "Six"]
    assert found.turns[3].status == "failed"


def test_spans_recorded_without_messages_are_an_error_and_not_an_empty_result(read):
    with pytest.raises(BoiloverError, match="spans with no chat messages"):
        read(as_lines([{"attributes": {"gen_ai.operation.name": "chat"}}]))


@pytest.mark.parametrize("content", ["", "\n\n", "[]"])
def test_an_empty_log_says_so(read, content):
    assert read(content) == []
    assert "no conversations" in read.notes
