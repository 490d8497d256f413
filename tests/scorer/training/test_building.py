import os
import subprocess
from pathlib import Path

import pytest

from boilover.scorer.model.folder import read_folder
from tests.support.needs import missing

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def run_with_torch(model, tmp_path):
    if not (python := os.environ.get("BOILOVER_TRAIN_PYTHON")):
        missing("needs $BOILOVER_TRAIN_PYTHON, an interpreter with the train extra")
    environment = os.environ | {"BOILOVER_CACHE": str(tmp_path / "cache"), "OPENBLAS_NUM_THREADS": "1"}

    def run(*arguments):
        done = subprocess.run([python, *map(str, arguments)], cwd=ROOT, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_build_command_trains_a_model_that_loads(run_with_torch, shared, tmp_path):
    run_with_torch(
        "-m",
        "boilover.cli",
        "model",
        "build",
        "english",
        "--sets",
        shared / "data",
        "--share",
        0.005,
        "--out",
        tmp_path / "m",
    )
    built = read_folder(str(tmp_path / "m"))
    assert built.encoder["encoder.layer.0.output.dense.lora_B"].any()
    assert built.specialists["conduct.inputs"].any()
    assert built.context["user.linear"].any()


def test_training_and_scoring_compute_the_same_network(run_with_torch):
    forward, backward, specialist = map(float, run_with_torch(Path(__file__).with_name("parity.py")).split())
    assert forward < 0.01
    assert backward < 1e-4
    assert specialist < 0.01
