"""The contracts are well formed, keep what was released, and match the generated code."""

import shutil
import subprocess
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet
from grpc_tools import protoc

from boilover.v1 import scorer_pb2, turn_pb2
from tests.support.tools import program

PROTOS = Path(__file__).parents[2] / "protos"


def buf(folder, *arguments):
    return subprocess.run([program("buf"), *arguments], cwd=folder, capture_output=True, text=True)


def test_the_contracts_pass_buf_lint():
    linted = buf(PROTOS, "lint")
    assert linted.returncode == 0, linted.stdout + linted.stderr


def test_no_released_field_or_call_is_broken():
    checked = buf(PROTOS, "breaking", "--against", "released.json")
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_a_renumbered_field_would_be_caught(tmp_path):
    turn = shutil.copytree(PROTOS, tmp_path / "protos") / "boilover/v1/turn.proto"
    turn.write_text(turn.read_text().replace("string text = 3;", "string text = 30;"))
    assert 'field "3"' in buf(tmp_path / "protos", "breaking", "--against", "released.json").stdout


def test_the_generated_code_is_up_to_date(tmp_path):
    sources = map(str, PROTOS.glob("boilover/v1/*.proto"))
    assert protoc.main(["protoc", f"-I{PROTOS}", f"--descriptor_set_out={tmp_path / 'set'}", *sources]) == 0
    generated = {module.DESCRIPTOR.name: module.DESCRIPTOR.serialized_pb for module in (scorer_pb2, turn_pb2)}
    for file in FileDescriptorSet.FromString((tmp_path / "set").read_bytes()).file:
        assert without_json_names(file) == FileDescriptorProto.FromString(generated[file.name]), "Run `make protos`."


def without_json_names(file):
    """protoc leaves them out of Python code."""
    messages = list(file.message_type)
    for message in messages:
        messages += message.nested_type
        for field in message.field:
            field.ClearField("json_name")
    return file
