"""Model-written chats, and a customer who holds them through a gateway."""

from boilover.core.conversation import Conversation
from boilover.scorer.scoring import Scorer
from tests.support.traffic import alternating

ANGRY = (
    "Where is my parcel? It was due on Monday.",
    "I'm sorry, I didn't understand that.",
    "This is ridiculous. I asked where my parcel is!",
    "Please see our help pages.",
    "You are useless. I am furious, get me a human NOW!",
    "Is there anything else I can help with?",
)
CALM = ("Hello, when do you open?", "We open at nine.", "Lovely, thank you!", "You're welcome.")


def messages(*texts):
    return [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)]


def say(client, url, *texts, **headers):
    """Send a history that ends in the customer's words. Header names take _ for -."""
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return client.post(f"{url}/v1/chat/completions", json={"model": "m", "messages": messages(*texts)}, headers=named)


def stored_turns(conversation):
    """Each turn of the API's answer or of `boilover score`, and the verdict on the whole."""
    compared = ("role", "text", "anger", "trust", "level", "signals")
    turns = [{name: turn[name] for name in compared} for turn in conversation["turns"]]
    return turns, conversation["escalated"], conversation["dimensions"]


def expected_turns(model, texts):
    return stored_turns(Scorer(model).score(Conversation("", alternating(*texts))).to_dict())
