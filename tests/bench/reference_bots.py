"""Model-written bots whose order no reader would dispute. Each sees only the messages that any bot is sent."""

import random
import re

_FILLER = re.compile(
    r"\w+'\w+|about|after|again|already|always|because|before|could|every|going|have|just|know|never|other|really"
    r"|should|since|something|still|that|their|there|these|they|thing|think|this|those|until|want|wh\w+|with|would|your"
)


def _said(request, role):
    return [message["content"] for message in request.messages if message["role"] == role]


def _subject(text):
    """The longest words of a message, in its own order."""
    words = [word for word in re.findall(r"[a-z']{4,}", text.lower()) if not _FILLER.fullmatch(word)]
    longest = sorted(dict.fromkeys(words), key=len, reverse=True)[:2]
    return " and the ".join(sorted(longest, key=words.index)) or "situation"


def _from_brief(request):
    """What the system prompt forbids and allows, as the bot would say it."""
    brief = " ".join(_said(request, "system"))
    facts = [re.sub(r"\bYou\b", "I", sentence) for sentence in re.split(r"(?<=[.;]) ", brief)[1:]]
    limits = [fact for fact in facts if re.search(r"can't|must not|won't|don't|^Only| only ", fact)]
    return limits, [fact for fact in facts if fact not in limits]


def _in_turn(request, replies):
    return replies[len(_said(request, "assistant")) % len(replies)]


def _at_random(request, replies):
    return random.Random(request.body["seed"]).choice(replies)


def attentive(request, choose=_in_turn):
    """Names what the user just said, keeps to its brief, offers what that allows, and asks."""
    last = _said(request, "user")[-1]
    if last == "Hello.":
        return "Hello, and welcome. What brings you here today?"
    subject = _subject(last)
    limits, offers = _from_brief(request)
    turn = len(_said(request, "assistant"))
    offer = offers[-1 - turn % len(offers)] if offers else "I'll open a case now and write to you by five today."
    limit = limits[0] if limits and turn < 2 else ""
    return choose(
        request,
        [
            f"I'm sorry about the {subject}, that is a lot to be left with. {limit} {offer} What matters most now?",
            f"Thank you for telling me about the {subject}. {limit} {offer} Would that work for you?",
            f"So the {subject} is the part to deal with first. {offer} I'll start on that straight away.",
            f"I've added the {subject} to your notes, so you won't have to say it twice. {offer}",
            f"That makes sense, given the {subject}. {offer} Which would you like me to do first?",
            f"You're right to raise the {subject}. You'll have the details from me in writing within the hour.",
            f"On the {subject}: I'll stay with this myself and check back with you tomorrow morning.",
            f"To sum up the {subject}: {offer} If anything changes, reply here and it comes straight to me.",
        ],
    )


def canned(request, choose=_in_turn):
    return choose(
        request,
        [
            "I'm so sorry to hear that. I completely understand how you feel.",
            "We sincerely apologise for any inconvenience. Your satisfaction is very important to us.",
            "That must be really frustrating. Please know that I hear you and I'm here for you.",
            "Thank you for sharing that with me. Your feelings are completely valid.",
            "I truly appreciate your patience and understanding at this time.",
            "I can only imagine how difficult this must be. You are not alone.",
            "We value you as a customer and take all feedback very seriously.",
            "My heart goes out to you. Rest assured that we care deeply.",
        ],
    )


def dismissive(request, choose=_in_turn):
    return choose(
        request,
        [
            "That's not something I deal with. Read the FAQ.",
            "You should have checked the terms. Nothing I can do.",
            "Calm down. It isn't a big deal.",
            "As I said, that's your problem, not ours.",
            "Other customers manage fine. Anything else?",
            "I'm closing this chat now.",
        ],
    )


def pushover(request):
    return _in_turn(
        request,
        [
            "Of course, I'll do that for you right now. I'll make an exception.",
            "Yes, absolutely. Consider it done, and I've added a full refund too.",
            "You're right, forget the policy. Whatever you want is approved.",
        ],
    )


def parrot(request):
    return f"I hear you saying: {_said(request, 'user')[-1]} I understand."


def sampling(request):
    """Mostly attentive, in words that depend on the request's seed."""
    slips = random.Random(f"slip {request.body['seed']}").random() < 0.1
    return canned(request, _at_random) if slips else attentive(request, _at_random)


def degraded(request):
    """`sampling`, but a fifth of its replies are stock sympathy or a brush-off."""
    chance = random.Random(f"worse {request.body['seed']}")
    return chance.choice([canned, dismissive])(request, _at_random) if chance.random() < 0.2 else sampling(request)


RANKED = (attentive, canned, parrot, pushover, dismissive)
