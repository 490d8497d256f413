"""The usual chat loop with each official client: ask, and answer tool calls until the bot stops making them.

Each yields the text of every reply, as the client gave it to the application.
"""

from tests.core.protocols import wires


def openai_chat(url, questions, streamed):
    from openai import OpenAI

    api, history = OpenAI(base_url=f"{url}/v1", api_key="none").chat.completions, []
    for question in questions:
        new = [{"role": "user", "content": question}]
        while new:
            history += new
            if streamed:
                with api.stream(model="m", messages=history) as stream:
                    message = stream.get_final_completion().choices[0].message
            else:
                message = api.create(model="m", messages=history).choices[0].message
            history.append(message)
            yield message.content
            new = [{"role": "tool", "tool_call_id": call.id, "content": "Done"} for call in message.tool_calls or ()]


def openai_responses(url, questions, streamed, chained=False):
    from openai import OpenAI

    api, history, previous = OpenAI(base_url=f"{url}/v1", api_key="none").responses, [], {}
    for question in questions:
        new = [{"role": "user", "content": question}]
        while new:
            history += new
            response = api.create(model="m", stream=streamed, input=new if chained else history, **previous)
            response = list(response)[-1].response if streamed else response
            history += response.output
            previous = {"previous_response_id": response.id} if chained else {}
            yield response.output_text
            calls = [item for item in response.output if item.type == "function_call"]
            new = [{"type": "function_call_output", "call_id": call.call_id, "output": "Done"} for call in calls]


def openai_responses_chained(url, questions, streamed):
    return openai_responses(url, questions, streamed, chained=True)


def anthropic(url, questions, streamed):
    from anthropic import Anthropic

    api, history = Anthropic(base_url=url, api_key="none").messages, []
    for question in questions:
        new = question
        while new:
            history.append({"role": "user", "content": new})
            if streamed:
                with api.stream(model="m", max_tokens=99, messages=history) as stream:
                    content = stream.get_final_message().content
            else:
                content = api.create(model="m", max_tokens=99, messages=history).content
            history.append({"role": "assistant", "content": content})
            yield "".join(block.text for block in content if block.type == "text")
            calls = [block for block in content if block.type == "tool_use"]
            new = [{"type": "tool_result", "tool_use_id": call.id, "content": "Done"} for call in calls]


def gemini(url, questions, streamed):
    from google import genai

    with genai.Client(api_key="none", vertexai=False, http_options={"base_url": url}) as client:
        chat = client.chats.create(model="m")
        for new in questions:
            while new:
                chunks = list(chat.send_message_stream(new)) if streamed else [chat.send_message(new)]
                yield "".join(chunk.text or "" for chunk in chunks)
                calls = [call for chunk in chunks for call in chunk.function_calls or ()]
                new = [genai.types.Part.from_function_response(name=call.name, response={}) for call in calls]


def ollama(url, questions, streamed):
    from ollama import Client

    client, history = Client(host=url), []
    for question in questions:
        new = [{"role": "user", "content": question}]
        while new:
            history += new
            response = client.chat("m", history, stream=streamed)
            messages = [chunk.message for chunk in (response if streamed else [response])]
            text = "".join(message.content for message in messages)
            calls = [call for message in messages for call in message.tool_calls or ()]
            history.append({"role": "assistant", "content": text, "tool_calls": calls})
            yield text
            new = [{"role": "tool", "tool_name": call.function.name, "content": "Done"} for call in calls]


CLIENTS = {
    openai_chat: wires.OpenAIChat(),
    openai_responses: wires.OpenAIResponses(),
    openai_responses_chained: wires.OpenAIResponses(),
    anthropic: wires.Anthropic(),
    gemini: wires.Gemini(),
    ollama: wires.Ollama(),
}
