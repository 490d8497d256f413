import pandas as pd
import pytest
from openai.types.chat import ChatCompletionMessage

from boilover.scorer.notebook import BoiloverError, LogOptions, score_conversation, score_file, score_frame
from tests.core.logs.exports import EXPORTS, START, chat_records, flat
from tests.core.protocols.pages import blocks

pytestmark = pytest.mark.usefixtures("model")


@pytest.fixture(scope="module")
def expected(model):
    return [score_conversation(record["messages"]).to_dict() | {"id": record["id"]} for record in chat_records()]


@pytest.mark.parametrize("name", EXPORTS)
def test_every_file_format_gives_the_same_scores(tmp_path, expected, name):
    (tmp_path / "log").write_bytes(EXPORTS[name]())
    assert [each.to_dict() for each in score_file(tmp_path / "log")] == expected


def test_a_frame_with_typed_columns_in_any_order_gives_the_same_scores(expected):
    frame = (
        pd.DataFrame(flat()).astype({"conversation_id": float, "speaker": "category"}).sample(frac=1, random_state=0)
    )
    frame["timestamp"] = pd.to_datetime(frame["timestamp"]).dt.tz_localize(None)
    scored = score_frame(frame.set_index("conversation_id"), options=LogOptions(timezone="Europe/Berlin"))
    scored = scored.sort_values(["conversation", "turn"])
    turns = [(each["id"], turn) for each in expected for turn in each["turns"]]
    assert list(zip(scored.conversation, scored.text, scored.anger, strict=True)) == [
        (name, turn["text"], turn["anger"]) for name, turn in turns
    ]
    assert list(scored.signal_anger.dropna()) == [
        turn["signals"]["anger"] for _, turn in turns if turn["role"] == "user"
    ]
    assert scored.time.min().timestamp() == START - 3600


def test_a_frame_may_hold_whole_conversations_or_nothing(expected):
    assert list(score_frame(pd.DataFrame(chat_records())).anger) == [
        t["anger"] for each in expected for t in each["turns"]
    ]
    assert list(score_frame(pd.DataFrame({"role": [], "text": []})).anger) == []


def test_a_history_may_hold_the_sdks_own_message_objects():
    history = [{"role": "user", "content": "I'm jo@example.com"}, ChatCompletionMessage(role="assistant", content="Hi")]
    assert [turn.text for turn in score_conversation(history).conversation.turns] == ["I'm [EMAIL]", "Hi"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: score_conversation("Hi"), 'message 1 has no "role"'),
        (lambda: score_conversation(None), "Give a list of messages"),
        (lambda: score_frame(pd.DataFrame({"price": [1]})), '"price"'),
        (lambda: score_frame(pd.DataFrame([[1, 2]], columns=["a", "a"])), "same name"),
    ],
)
def test_bad_input_is_a_clear_error(call, cause):
    with pytest.raises(BoiloverError, match=cause):
        call()


def test_the_examples_in_the_docs_run():
    names = {}
    for example in blocks("python.md", "python"):
        exec(example, names)
    assert names["anger"][2] > names["anger"][0]
    assert names["peaks"]["b"] > names["peaks"]["a"]
