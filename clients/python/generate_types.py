"""Turns the schema into typed Python: its enums, the replies' readers and the requests' keywords.

A new field or value needs nothing here. A new call needs its messages in the tables below.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field
from google.protobuf.descriptor_pb2 import FileDescriptorProto

# The replies that users get as objects. A message inside one becomes a class too.
OBJECTS = ("SolveResponse", "ExplainResponse", "HintResponse")
# Those of the classes that are named tuples. The others are frozen dataclasses.
TUPLES = ("Placement", "Correction", "Link")
# The results that users get as rows. The fields of a message inside one are columns too.
ROWS = ("AttemptResult", "RateResult", "GeneratedPuzzle", "MinimizeResult", "CanonicalizeResult")
# The messages whose plain fields users give as keywords.
OPTIONS = {
    "SolveOptions": "SolveOptions",
    "ExplainRequest": "ExplainOptions",
    "EnumerateSolutionsRequest": "EnumerateOptions",
    "CheckAttemptsRequest": "CheckOptions",
    "RateRequest": "RateOptions",
    "HintRequest": "HintOptions",
    "GenerateRequest": "GenerateOptions",
    "MinimizeRequest": "MinimizeOptions",
    "CanonicalizeRequest": "CanonicalizeOptions",
}

RENAMED = {
    "SolveResponse": "Answer",
    "SolveResponse.solution_count": "count",
    "ExplainResponse": "Explanation",
    "HintResponse": "Hint",
    "Rating.value": "rating",
    "MinimizeResult.puzzle": "minimized",
}
# The client sets or checks these itself.
HIDDEN = ("index", "id", "first_index", "count")
# Enums that a sound reply may leave unset.
OPTIONAL = ("Rating.hardest", "CanonicalizeResult.outcome")

SCALARS = {
    Field.TYPE_BOOL: "bool",
    Field.TYPE_DOUBLE: "float",
    Field.TYPE_STRING: "str",
    Field.TYPE_UINT32: "int",
    Field.TYPE_UINT64: "int",
}


class Member(NamedTuple):
    """A field of a message. `path` is "Message.field"."""

    path: str
    field: Field

    @property
    def name(self) -> str:
        return RENAMED.get(self.path, self.field.name)

    @property
    def type_name(self) -> str:
        """The name of its message or enum, or of its type in Python."""
        return self.field.type_name.rpartition(".")[2] or SCALARS[self.field.type]

    @property
    def is_list(self) -> bool:
        return self.field.label == Field.LABEL_REPEATED

    @property
    def is_record(self) -> bool:
        """Whether it is a message that has no reader written by hand."""
        return self.field.type == Field.TYPE_MESSAGE and self.type_name not in ("Board", "Cell")


class Schema:
    def __init__(self, file: FileDescriptorProto) -> None:
        self.enums = file.enum_type
        self.members: dict[str, list[Member]] = {}
        self.comments: dict[str, str] = {}
        found = {tuple(it.path): it.leading_comments for it in file.source_code_info.location}
        for index, message in enumerate(file.message_type):
            place = (file.MESSAGE_TYPE_FIELD_NUMBER, index)
            self.comments[message.name] = found[place]
            members = [Member(f"{message.name}.{it.name}", it) for it in message.field]
            for at, member in enumerate(members):
                self.comments[member.path] = found[(*place, message.FIELD_FIELD_NUMBER, at)]
            self.members[message.name] = [it for it in members if it.field.name not in HIDDEN]

    def docstring(self, path: str) -> str:
        lines = [it.strip() for it in self.comments[path].strip().splitlines()]
        text = "\n    ".join(lines).replace("\\", "\\\\")
        return f'    """{text} """' if text.endswith('"') else f'    """{text}"""'


def modules(file: FileDescriptorProto) -> dict[str, str]:
    """Returns the text of each module, by the name of its file."""
    schema = Schema(file)
    parts = {"enums": enums(schema), "replies": replies(schema), "options": options(schema)}
    return {f"{name}.py": "\n".join(lines) + "\n" for name, lines in parts.items()}


def snake(name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", name).lower()


def enums(schema: Schema) -> Iterator[str]:
    yield '"""Each enum as a type, and its names by their numbers."""\n'
    yield "from typing import Literal"
    for enum in schema.enums:
        prefix = enum.value[0].name.removesuffix("UNSPECIFIED")
        names = {it.number: it.name.removeprefix(prefix).lower() for it in enum.value[1:]}
        yield f"\n{enum.name} = Literal["
        yield from (f'    "{it}",' for it in names.values())
        yield f"]\n{snake(enum.name).upper()}_NAMES: dict[int, {enum.name}] = {{"
        yield from (f'    {number}: "{name}",' for number, name in names.items())
        yield "}"


def options(schema: Schema) -> Iterator[str]:
    yield '"""The keywords of each call. None stands for the default."""\n'
    yield "from typing import TypedDict\n\nfrom . import enums"
    for message, name in OPTIONS.items():
        yield f"\n\nclass {name}(TypedDict, total=False):"
        yield f'    """The plain fields of `{message}`."""'
        for member in schema.members[message]:
            if member.field.type != Field.TYPE_MESSAGE:
                # Users pass techniques around as plain text.
                annotation = reading(member, "")[0].replace("enums.Technique", "str")
                yield f"    {member.name}: {annotation.removesuffix(' | None')} | None"
                yield schema.docstring(member.path)


def replies(schema: Schema) -> Iterator[str]:
    yield '"""The replies as objects and rows. `extent` is that of the board that was sent."""\n'
    yield "from dataclasses import dataclass\nfrom typing import NamedTuple\n"
    yield "from .._printing import short_record"
    yield "from .._values import Cell, Extent, read_cell, read_digit, read_name, read_solution"
    yield "from .._variant import Variant, read_puzzle"
    yield "from . import enums\nfrom . import sudoku_pb as pb"
    for message in dict.fromkeys(it for root in OBJECTS + ROWS for it in records(schema, root)):
        yield from row(schema, message) if message in ROWS else record(schema, message)


def records(schema: Schema, message: str) -> Iterator[str]:
    """Yields the messages that it needs a class for, and then itself."""
    for member in schema.members[message]:
        if member.is_record and (member.is_list or message not in ROWS):
            yield from records(schema, member.type_name)
    yield message


def record(schema: Schema, message: str) -> Iterator[str]:
    name, members = RENAMED.get(message, message), schema.members[message]
    is_tuple = message in TUPLES
    yield (
        f"\n\nclass {name}(NamedTuple):"
        if is_tuple
        else f"\n\n@dataclass(frozen=True)\nclass {name}:"
    )
    yield schema.docstring(message) + "\n"
    for member in members:
        yield f"    {member.name}: {reading(member, 'message')[0]}"
        yield schema.docstring(member.path)
    if not is_tuple:
        yield "\n    def __repr__(self) -> str:\n        return short_record(self)"
    yield f"\n\ndef read_{snake(name)}(message: pb.{message}, extent: Extent) -> {name}:"
    yield f"    return {name}("
    yield from (f"        {it.name}={reading(it, 'message')[1]}," for it in members)
    yield "    )"


def row(schema: Schema, message: str) -> Iterator[str]:
    columns: dict[str, tuple[str, str]] = {}
    for member in schema.members[message]:
        if member.is_record and not member.is_list:
            name = member.field.name
            for inner in schema.members[member.type_name]:
                annotation, value = reading(inner, f"message.{name}")
                columns[inner.name] = (
                    annotation.removesuffix(" | None") + " | None",
                    f'({value}) if message.HasField("{name}") else None',
                )
        else:
            columns[member.name] = reading(member, "message")
    yield f"\n\n{snake(message).upper()}_COLUMNS = {{"
    for name, (annotation, _) in columns.items():
        # In a column, the value of an enum is plain text.
        plain = re.sub(r"enums\.\w+", "str", annotation)
        yield f'    "{name}": "{plain}",'
    yield "}"
    arguments = f"message: pb.{message}, extent: Extent"
    yield f"\n\ndef read_{snake(message)}({arguments}) -> tuple[object, ...]:"
    yield "    return ("
    yield from (f"        {it}," for _, it in columns.values())
    yield "    )"


def reading(member: Member, owner: str) -> tuple[str, str]:
    """Returns the field's type, and the expression that reads it from the message `owner`."""
    field, value = member.field, f"{owner}.{member.field.name}"
    if member.is_list:
        annotation, item = reading_one(member, "it")
        return f"list[{annotation}]", f"[{item} for it in {value}]"
    annotation, read = reading_one(member, value)
    # In a whole reply or result, empty text means that there is none.
    is_top = member.path.partition(".")[0] in OBJECTS + ROWS
    if field.proto3_optional or member.type_name == "Board":
        return f"{annotation} | None", f'{read} if {owner}.HasField("{field.name}") else None'
    if member.path in OPTIONAL or (is_top and field.type == Field.TYPE_STRING):
        return f"{annotation} | None", f"{read} if {value} else None"
    return annotation, read


def reading_one(member: Member, value: str) -> tuple[str, str]:
    name = member.type_name
    if name == "Scale":
        # An older server names none.
        value += " or pb.SCALE_EXPLAINER"
    if member.field.type == Field.TYPE_ENUM:
        return f"enums.{name}", f"read_name(enums.{snake(name).upper()}_NAMES, {value})"
    if name == "Board" and member.field.name.endswith("solution"):
        return "str", f"read_solution({value}, extent)"
    if name == "Board":
        return "Variant | str", f"read_puzzle({value})"
    if member.field.type == Field.TYPE_MESSAGE:
        return name, f"read_{snake(name)}({value}, extent)"
    if member.field.name in ("digit", "digits"):
        return name, f"read_digit({value}, extent)"
    return name, value
