"""Each protocol's requests and replies, written as its servers and clients write them."""

import json
from dataclasses import dataclass

from boilover.core.protocols import Protocols
from boilover.core.protocols.contract import Request

THOUGHT = "The customer must not see this."


def pieces(text):
    return [text[at : at + 7] for at in range(0, len(text), 7)]


def sse(events, named=False):
    return [
        (f"event: {event['type']}\n" if named else "").encode() + b"data: " + dump(event) + b"\n\n" for event in events
    ]


def dump(value):
    return json.dumps(value, ensure_ascii=False).encode()


def alternating(texts, bot="assistant"):
    return [(bot if at % 2 else "user", text) for at, text in enumerate(texts)]


class OpenAIChat:
    name, path = "openai-chat", "/v1/chat/completions"

    def request(self, texts, session=""):
        return {"model": "m", "messages": [{"role": role, "content": text} for role, text in alternating(texts)]}

    def whole(self, text, tool=None):
        message = {"role": "assistant", "content": text or None, "reasoning_content": THOUGHT, **self._calls(tool)}
        return self._event("chat.completion", message=message, finish_reason="stop")

    def events(self, text, tool=None):
        deltas = [{"role": "assistant", "reasoning_content": THOUGHT}, *({"content": each} for each in pieces(text))]
        chunks = [self._event("chat.completion.chunk", delta=delta) for delta in [*deltas, self._calls(tool)]]
        return [*chunks, self._event("chat.completion.chunk", delta={}, finish_reason="stop")]

    def frame(self, events):
        return [*sse(events), b"data: [DONE]\n\n"]

    def _calls(self, tool):
        call = {"index": 0, "id": "call_1", "type": "function", "function": {"name": tool, "arguments": "{}"}}
        return {"tool_calls": [call]} if tool else {}

    def _event(self, kind, **choice):
        return {"id": "c", "object": kind, "created": 1, "model": "m", "choices": [{"index": 0, **choice}]}


@dataclass
class OpenAIResponses:
    reply_id: str = "resp_1"
    name, path = "openai-responses", "/v1/responses"

    def request(self, texts, session=""):
        return {"model": "m", "input": [{"role": role, "content": text} for role, text in alternating(texts)]}

    def whole(self, text, tool=None):
        content = [{"type": "output_text", "text": text, "annotations": []}]
        output = [{"type": "reasoning", "id": "rs_1", "summary": [{"type": "summary_text", "text": THOUGHT}]}]
        output += [{"type": "message", "id": "msg_1", "role": "assistant", "content": content}] * bool(text)
        output += [{"type": "function_call", "id": "f", "call_id": "call_1", "name": tool, "arguments": "{}"}] * bool(
            tool
        )
        return {"id": self.reply_id, "object": "response", "model": "m", "status": "completed", "output": output}

    def events(self, text, tool=None):
        whole = self.whole(text, tool)
        events = [{"type": "response.created", "response": whole | {"status": "in_progress", "output": []}}]
        for at, item in enumerate(whole["output"]):
            is_message = item["type"] == "message"
            started = item | {"content": []} if is_message else item
            events.append({"type": "response.output_item.added", "output_index": at, "item": started})
            place = {"output_index": at, "content_index": 0, "item_id": item["id"]}
            events += [
                {"type": "response.output_text.delta", "delta": each, **place} for each in pieces(text * is_message)
            ]
        return [*events, {"type": "response.completed", "response": whole}]

    def frame(self, events):
        return sse(events, named=True)


class Anthropic:
    name, path = "anthropic", "/v1/messages"
    request = OpenAIChat.request
    frame = OpenAIResponses.frame

    def whole(self, text, tool=None):
        content = [{"type": "thinking", "thinking": THOUGHT, "signature": "s"}]
        content += [{"type": "text", "text": text}] * bool(text)
        content += [{"type": "tool_use", "id": "toolu_1", "name": tool, "input": {}}] * bool(tool)
        rest = {"stop_reason": "tool_use" if tool else "end_turn", "usage": {"input_tokens": 1, "output_tokens": 1}}
        return {"id": "msg_1", "type": "message", "role": "assistant", "model": "m", "content": content, **rest}

    def events(self, text, tool=None):
        whole = self.whole(text, tool)
        events = [{"type": "message_start", "message": whole | {"content": [], "stop_reason": None}}, {"type": "ping"}]
        for at, block in enumerate(whole["content"]):
            started = block | {"text": ""} if "text" in block else block
            events.append({"type": "content_block_start", "index": at, "content_block": started})
            deltas = [{"type": "text_delta", "text": each} for each in pieces(block.get("text", ""))]
            events += [{"type": "content_block_delta", "index": at, "delta": delta} for delta in deltas]
            events.append({"type": "content_block_stop", "index": at})
        ending = {"type": "message_delta", "delta": {"stop_reason": whole["stop_reason"]}, "usage": whole["usage"]}
        return [*events, ending, {"type": "message_stop"}]


class Gemini:
    name, path = "gemini", "/v1beta/models/m:generateContent"

    def request(self, texts, session=""):
        return {"contents": [{"role": role, "parts": [{"text": text}]} for role, text in alternating(texts, "model")]}

    def whole(self, text, tool=None):
        return self._chunk(self._parts([text] * bool(text), tool), finishReason="STOP")

    def events(self, text, tool=None):
        *first, last = self._parts(pieces(text), tool)
        return [*(self._chunk([part]) for part in first), self._chunk([last], finishReason="STOP")]

    def frame(self, events):
        return [chunk.replace(b"\n", b"\r\n") for chunk in sse(events)]

    def _parts(self, texts, tool):
        call = [{"functionCall": {"name": tool, "args": {}}}] * bool(tool)
        return [{"text": THOUGHT, "thought": True}, *({"text": text} for text in texts), *call]

    def _chunk(self, parts, **more):
        return {"candidates": [{"content": {"role": "model", "parts": parts}, **more}], "modelVersion": "m"}


class GeminiArray(Gemini):
    path = "/v1beta/models/m:streamGenerateContent"

    def frame(self, events):
        return [
            *((b",\r\n" if at else b"[") + json.dumps(each, indent=2).encode() for at, each in enumerate(events)),
            b"]",
        ]


class Ollama:
    name, path = "ollama", "/api/chat"
    request = OpenAIChat.request

    def whole(self, text, tool=None, done=True):
        calls = {"tool_calls": [{"function": {"name": tool, "arguments": {}}}]} if tool else {}
        return {
            "model": "m",
            "message": {"role": "assistant", "content": text, "thinking": THOUGHT, **calls},
            "done": done,
        }

    def events(self, text, tool=None):
        return [*(self.whole(each, done=False) for each in pieces(text)), self.whole("", tool, False), self.whole("")]

    def frame(self, events):
        return [dump(event) + b"\n" for event in events]


class Rasa:
    name, path = "rasa", "/webhooks/rest/webhook"
    frame = Ollama.frame

    def request(self, texts, session="s"):
        return {"sender": session, "message": texts[-1]}

    def whole(self, text, tool=None):
        return [
            *({"recipient_id": "s", "text": line} for line in text.split("\n")),
            {"recipient_id": "s", "image": "x"},
        ]

    events = whole


class Dialogflow:
    name, path = "dialogflow", "/v3/projects/p/locations/l/agents/shop/sessions/SESSION:detectIntent"
    frame = GeminiArray.frame

    def request(self, texts, session=""):
        return {"queryInput": {"text": {"text": texts[-1]}, "languageCode": "en"}}

    def whole(self, text, tool=None):
        return {"queryResult": {"responseMessages": [{"text": {"text": [line]}} for line in text.split("\n")]}}

    def events(self, text, tool=None):
        return [{"detectIntentResponse": self.whole(line)} for line in text.split("\n")]


MODEL_APIS = [OpenAIChat(), OpenAIResponses(), Anthropic(), Gemini(), GeminiArray(), Ollama()]
WIRES = [*MODEL_APIS, Rasa(), Dialogflow()]


def wire_id(wire):
    return type(wire).__name__


def recognise(path, body, mappings=(), method="POST", query="", headers=None):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return Protocols(mappings).recognise(Request(method, path, query, headers or {}, body))


def ask_of(wire, body):
    return recognise(wire.path, body)[1]


def read_reply(protocol, *chunks, content_type=""):
    reader = protocol.reply_reader(content_type)
    for chunk in chunks:
        reader.feed(chunk if isinstance(chunk, bytes) else json.dumps(chunk).encode())
    return reader.finish()


def reply_of(wire, *chunks, **options):
    return read_reply(recognise(wire.path, wire.request(["Hi"]))[0], *chunks, **options)
