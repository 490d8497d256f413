"""Seeded damage to valid input, to show that a reader gives a result or a clear error."""

import copy

_ODD_VALUES = [None, True, 0, -1, 1e308, 10**30, "", "\ud800\0", "user", "{", [], [[]], [None], {}, [{}], {"type": []}]
_ODD_BYTES = [b'"', b",", b"\n", b"\r", b"\0", b"\xff", b"{", b"[", b"]", b"}", b"\\", b"\t", b":", b"9" * 30, b"\xc3"]


def damaged_bytes(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(data) + 1)
        span = random.choice([0, 0, 1, 1, 8, len(data)])
        data[at : at + span] = random.choice([*_ODD_BYTES, b"", random.randbytes(2), data[at // 2 : at]])
    return bytes(data)


def damaged_json(value, random):
    """The same JSON with a few values dropped or swapped for ones of another type."""
    holder = [copy.deepcopy(value)]
    for _ in range(random.randint(1, 3)):
        parent, key = random.choice(list(_slots(holder)))
        if parent is not holder and random.random() < 0.2:
            del parent[key]
        else:
            parent[key] = copy.deepcopy(random.choice(_ODD_VALUES))
    return holder[0]


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _slots(value[key])
