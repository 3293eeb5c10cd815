"""Writes the modules in src/sudokud/_proto. Run it after a change to the schema.

protoc's own Python modules demand a runtime as new as protoc, and claim the schema's names for
the whole process. So only its descriptors and type stubs are used.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet

import generate_types

HERE = Path(__file__).resolve().parent
SCHEMAS = [(HERE.parents[1] / "proto", "sudoku/v1/sudoku.proto"), (HERE, "standard.proto")]
HEADER = "# Written by generate.py. Do not edit.\n"
BYTES_PER_LINE = 48


def compile_schema(root: Path, schema: str) -> tuple[FileDescriptorProto, str]:
    """Returns the schema's descriptor, with its comments, and its type stubs."""
    with tempfile.TemporaryDirectory() as scratch:
        descriptors = Path(scratch, "descriptors")
        outputs = [
            "--include_source_info",
            f"--descriptor_set_out={descriptors}",
            f"--pyi_out={scratch}",
        ]
        protoc = [sys.executable, "-m", "grpc_tools.protoc"]
        subprocess.run([*protoc, "-I.", *outputs, schema], cwd=root, check=True)
        (file,) = FileDescriptorSet.FromString(descriptors.read_bytes()).file
        (stubs,) = Path(scratch).rglob("*.pyi")
        return file, stubs.read_text()


def module(file: FileDescriptorProto) -> str:
    file.ClearField("source_code_info")
    descriptor = file.SerializeToString()
    starts = range(0, len(descriptor), BYTES_PER_LINE)
    lines = "".join(f"    {descriptor[start : start + BYTES_PER_LINE]!r}\n" for start in starts)
    return f"from ._load import load\n\nglobals().update(load(\n{lines}))\n"


def files() -> Iterator[tuple[str, str]]:
    for root, schema in SCHEMAS:
        file, stubs = compile_schema(root, schema)
        if file.package == "sudoku.v1":
            yield from generate_types.modules(file).items()
        yield f"{Path(schema).stem}_pb.py", module(file)
        yield f"{Path(schema).stem}_pb.pyi", stubs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a module is out of date")
    check = parser.parse_args().check

    for name, text in files():
        path = HERE / "src/sudokud/_proto" / name
        if not check:
            path.write_text(HEADER + text)
        elif path.read_text() != HEADER + text:
            sys.exit(f"{name} does not match the schema: run clients/python/generate.py")


if __name__ == "__main__":
    main()
