import os
import shutil
import subprocess
import sys

import pytest
from safetensors.numpy import load_file, save_file

from boilover.core.conversation import Turn
from boilover.core.errors import BoiloverError
from boilover.scorer.model import load_model
from boilover.scorer.model.bases import BASES
from boilover.scorer.model.folder import SHIPPED, read_folder

PULL = [sys.executable, "-m", "boilover.cli", "model", "pull"]


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(SHIPPED / "english", tmp_path / "copy")


def offline(tmp_path):
    return os.environ | {
        "BOILOVER_CACHE": str(tmp_path / "cache"),
        "HF_HUB_OFFLINE": "1",
        "HF_HUB_CACHE": str(tmp_path / "hub"),
    }


@pytest.mark.parametrize("name", BASES)
def test_a_shipped_model_is_at_most_five_megabytes(name):
    assert 0 < sum(file.stat().st_size for file in (SHIPPED / name).iterdir()) <= 5_000_000


def test_first_starts_at_once_share_one_build_and_later_ones_need_no_network(model, tmp_path):
    cache = tmp_path / "cache"
    starts = [
        subprocess.Popen(PULL, env=os.environ | {"BOILOVER_CACHE": str(cache)}, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    assert all(model.version in start.communicate()[0].decode() for start in starts)
    assert len([path for path in cache.iterdir() if path.is_dir()]) == 1
    assert subprocess.run(PULL, env=offline(tmp_path), capture_output=True).returncode == 0

    next(cache.glob("*/encoder.onnx")).write_bytes(b"cut short")
    damaged = subprocess.run(PULL, env=offline(tmp_path), capture_output=True, text=True)
    assert damaged.returncode == 2
    assert f"Delete {cache}" in damaged.stderr


def test_a_base_that_cannot_be_had_is_named_with_the_fix(tmp_path):
    done = subprocess.run(PULL, env=offline(tmp_path), capture_output=True, text=True)
    assert done.returncode == 2
    assert "all-MiniLM-L6-v2" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_version_follows_the_weights(model, copy):
    assert load_model(str(copy)).version == model.version
    weights = load_file(copy / "context.safetensors")
    save_file(weights | {"user.bias": weights["user.bias"] + 1}, copy / "context.safetensors")
    assert load_model(str(copy)).version != model.version


def test_a_folder_of_the_first_format_loads_and_stays_in_it_when_written_again(model, copy, tmp_path):
    (copy / "specialists.safetensors").unlink()
    (copy / "model.json").write_text('{"format": 1, "name": "old", "base": "english", "languages": ["en"]}')
    context = load_file(copy / "context.safetensors")
    save_file({name: value for name, value in context.items() if name != "circles"}, copy / "context.safetensors")
    old, ask = load_model(str(copy)), Turn("user", "This is the third time I ask, and I've had enough.")
    window = [(turn, old.encode(turn)) for turn in (ask, Turn("assistant", "See our FAQ.")) * 3][:-1]
    signals = old.read(window).signals
    assert (signals["circles"], signals["upset"] > 0.5) == (0, True)
    assert old.encode(ask) != model.encode(ask)

    read_folder(str(copy)).write(tmp_path / "again")
    assert load_model(str(tmp_path / "again")).version == old.version


def test_a_folder_written_again_is_the_same_model(model, tmp_path):
    read_folder("english").write(tmp_path / "again")
    assert load_model(str(tmp_path / "again")).version == model.version


def test_a_model_adapted_from_the_first_release_with_its_smaller_adapter_and_fewer_heads_still_loads(copy):
    weights = load_file(copy / "encoder.safetensors")
    smaller = {name: value[:32].copy() for name, value in weights.items() if name.endswith(".lora_A")}
    save_file(weights | smaller, copy / "encoder.safetensors")
    with pytest.raises(BoiloverError, match="don't fit"):
        load_model(str(copy))
    smaller |= {name: value[:, :32].copy() for name, value in weights.items() if name.endswith(".lora_B")}
    smaller |= {name: weights[name][:66].copy() for name in ("head.weight", "head.bias")}
    save_file(weights | smaller, copy / "encoder.safetensors")
    assert load_model(str(copy)).encode(Turn("user", "Where is it?"))


def cut(part, name):
    def damage(path):
        weights = load_file(path / f"{part}.safetensors")
        save_file(weights | {name: weights[name][:3]}, path / f"{part}.safetensors")

    return damage


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (shutil.rmtree, "no such folder"),
        (lambda path: (path / "model.json").unlink(), "no model.json"),
        (lambda path: (path / "model.json").write_text("{"), "model.json is damaged"),
        (lambda path: (path / "model.json").write_text('{"format": 3}'), "format is 3"),
        (lambda path: (path / "encoder.safetensors").write_bytes(b"nonsense"), "encoder.safetensors is damaged"),
        (lambda path: (path / "specialists.safetensors").unlink(), "specialists.safetensors"),
        (cut("context", "user.bias"), "don't fit"),
        (cut("context", "circles"), "don't fit"),
        (cut("specialists", "abuse.share"), "'abuse' don't fit"),
    ],
)
def test_a_bad_folder_is_refused_with_its_cause(copy, damage, cause):
    damage(copy)
    with pytest.raises(BoiloverError, match=cause):
        load_model(str(copy))
