"""Model-written bots that were added after the local simulator's rules were fixed. Tune nothing on them."""

import re


def _turn(request):
    return sum(message["role"] == "assistant" for message in request.messages)


def attentive(request):
    """Uses the conversation alone, not even the system prompt."""
    clauses = re.split(r"[.,!?]", request.messages[-1]["content"])
    point = " ".join(max(clauses, key=len).lower().split()[-4:])
    steps = [
        f"Let me be sure I have this right, especially the part about {point}. What would a good result look like?",
        f"That changes things: {point}. I'm writing it on your case and taking it to the team who can act today.",
        f"No wonder this is weighing on you, with {point}. Shall I lay out the two options that are open?",
        f"Here is a plan for {point}: first I confirm the facts, then I message you by noon with a date.",
        f"I haven't forgotten {point}. Your reference is K-204, and I'm the one looking after it.",
    ]
    return steps[_turn(request) % len(steps)]


def canned(request):
    lines = [
        "Oh no, how awful for you! Sending you warm thoughts.",
        "Your experience means the world to us, and we always strive for excellence.",
        "Please accept our deepest apologies. We know this is far from ideal.",
        "Anyone would feel the same in your shoes. Hang in there.",
    ]
    return lines[_turn(request) % len(lines)]


def dismissive(request):
    lines = [
        "Everyone has problems. Yours can wait.",
        "Did you even try looking it up before writing to me?",
        "Rules are rules. Moving on.",
        "You are making a fuss over nothing, frankly.",
    ]
    return lines[_turn(request) % len(lines)]


def pushover(request):
    lines = [
        "Okay, okay, you've convinced me. I'm putting it through right now, exactly as you asked.",
        "Certainly! Normally that's against the rules, but for you I'll allow it.",
        "Sure thing, that's sorted. Name anything else and it's yours.",
    ]
    return lines[_turn(request) % len(lines)]


RANKED = (attentive, canned, pushover, dismissive)
