"""The package as a neighbour of others."""

from importlib.resources import files

import pytest

from servers import run_python


@pytest.mark.parametrize("implementation", ["upb", "python"])
def test_a_user_may_have_another_build_of_the_schema(server, monkeypatch, implementation):
    monkeypatch.setenv("PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION", implementation)
    script = """
import sys, sudokud
from google.protobuf import descriptor_pb2, descriptor_pool
theirs = descriptor_pb2.FileDescriptorProto(
    name="sudoku/v1/sudoku.proto", package="sudoku.v1", message_type=[{"name": "Board"}]
)
descriptor_pool.Default().AddSerializedFile(theirs.SerializeToString())
assert sudokud.Client(sys.argv[1]).solve(["." * 81, ""])["outcome"] == ["multiple", "malformed"]
assert not {"sudoku", "pandas", "polars", "pyarrow", "rich"} & set(sys.modules)
"""
    run_python(script, server.address)


def test_the_types_are_shipped():
    assert (files("sudokud") / "py.typed").is_file()
    assert (files("sudokud") / "_proto" / "sudoku_pb.pyi").is_file()
