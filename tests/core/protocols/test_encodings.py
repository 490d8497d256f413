import gzip
import tracemalloc
import zlib
from contextlib import suppress
from random import Random

import brotli
import pytest

from boilover.core.protocols.encodings import BodyTooLargeError, UnreadableBodyError, decode_body, zstd
from tests.core.protocols.fuzzing import damaged_bytes

BODY = Random(0).randbytes(150_000).hex().encode()
PACKERS = [
    ("gzip", gzip.compress),
    ("deflate", zlib.compress),
    ("Deflate", lambda body: zlib.compress(body, wbits=-15)),
    ("br", lambda body: brotli.compress(body, quality=2)),
    ("zstd", zstd.compress),
    ("identity, zstd,gzip", lambda body: gzip.compress(zstd.compress(body))),
]
every_encoding = pytest.mark.parametrize(("name", "pack"), PACKERS, ids=[name for name, _ in PACKERS])


@every_encoding
def test_a_body_is_decoded_up_to_exactly_the_limit(name, pack):
    assert decode_body(pack(BODY), name, len(BODY)) == BODY
    with pytest.raises(BodyTooLargeError):
        decode_body(pack(BODY), name, len(BODY) - 1)


@every_encoding
def test_a_cut_stream_gives_what_it_holds(name, pack):
    decoded = decode_body(pack(BODY)[:-500], name, 10**6)
    assert BODY.startswith(decoded)
    assert len(decoded) > len(BODY) / 2


@every_encoding
def test_a_bomb_is_refused_without_being_unpacked(name, pack):
    bomb = pack(bytes(40_000_000))
    tracemalloc.start()
    with pytest.raises(BodyTooLargeError):
        decode_body(bomb, name, 10**6)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10**7


@every_encoding
def test_damage_gives_bytes_or_a_clear_error(name, pack):
    random, packed = Random(name), pack(BODY[:300])
    for _ in range(200):
        with suppress(UnreadableBodyError, BodyTooLargeError):
            assert len(decode_body(damaged_bytes(packed, random), name, 1000)) <= 1000


def test_chunks_that_were_packed_one_by_one_are_joined():
    for name, pack in (PACKERS[0], PACKERS[4]):
        assert decode_body(pack(BODY) + pack(b"a") + pack(b"b"), name, 10**6) == BODY + b"ab"


@pytest.mark.parametrize("name", ["compress", "gzip", "gzip, gzip, gzip, gzip"])
def test_an_unknown_or_untrue_encoding_is_unreadable(name):
    with pytest.raises(UnreadableBodyError):
        decode_body(b"plain text", name, 100)
