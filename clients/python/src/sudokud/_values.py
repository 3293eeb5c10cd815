"""The small values in requests and replies, each checked as it passes."""

import operator
import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from ._errors import BadReplyError
from ._proto import sudoku_pb as pb

Mode = Literal["check_unique", "any", "count"]
Outcome = Literal[
    "unique", "multiple", "solvable", "unsolvable", "conflict", "malformed", "gave_up"
]
Verdict = Literal[
    "malformed",
    "puzzle_has_no_solution",
    "given_changed",
    "rule_broken",
    "dead_end",
    "on_track",
    "complete",
    "gave_up",
]
Level = Literal["easy", "medium", "hard", "diabolical", "extreme"]
Symmetry = Literal[
    "none", "rotate_180", "rotate_90", "mirror", "flip", "diagonal", "anti_diagonal", "full"
]
Layout = Literal["killer", "jigsaw"]
LinkKind = Literal["strong", "weak", "nested"]

OUTCOMES: dict[int, Outcome] = {
    pb.Outcome.Value(f"OUTCOME_{name.upper()}"): name for name in get_args(Outcome)
}
VERDICTS: dict[int, Verdict] = {
    pb.Verdict.Value(f"VERDICT_{name.upper()}"): name for name in get_args(Verdict)
}
LEVELS: dict[int, Level] = {
    pb.Level.Value(f"LEVEL_{name.upper()}"): name for name in get_args(Level)
}
LINK_KINDS: dict[int, LinkKind] = {
    pb.LinkKind.Value(f"LINK_KIND_{name.upper()}"): name for name in get_args(LinkKind)
}
TECHNIQUES: dict[int, str] = {
    number: name.removeprefix("TECHNIQUE_").lower()
    for name, number in pb.Technique.items()
    if number
}
SYMMETRIES: dict[int, Symmetry] = {
    pb.Symmetry.Value(f"SYMMETRY_{name.upper()}"): name for name in get_args(Symmetry)
}
LAYOUTS: dict[int, Layout] = {
    pb.Layout.Value(f"LAYOUT_{name.upper()}"): name for name in get_args(Layout)
}
SOLVED = (pb.OUTCOME_UNIQUE, pb.OUTCOME_MULTIPLE, pb.OUTCOME_SOLVABLE)

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
MIN_SIZE = 4
MAX_SIZE = len(SYMBOLS)

_SOLUTIONS = {
    size: re.compile(f"[{SYMBOLS[:size]}]{{{size * size}}}")
    for size in range(MIN_SIZE, MAX_SIZE + 1)
}
_Name = TypeVar("_Name")


class Cell(NamedTuple):
    """A place on the board, counted from 1 at the top left. It prints as "r1c1"."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"


class Placement(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    digit: int


def read_name(names: Mapping[int, _Name], number: int) -> _Name:
    if number not in names:
        raise BadReplyError(f"unknown outcome, verdict or other name: {number}")
    return names[number]


def read_digit(digit: int, size: int = 9) -> int:
    if not 1 <= digit <= size:
        raise BadReplyError(f"a row, column or digit is {digit}")
    return digit


def read_cell(cell: pb.Cell, size: int = 9) -> Cell:
    return Cell(read_digit(cell.row, size), read_digit(cell.column, size))


def read_cells(cells: Iterable[pb.Cell], size: int = 9) -> list[Cell]:
    return [read_cell(cell, size) for cell in cells]


def read_placement(placement: pb.Placement, size: int = 9) -> Placement:
    return Placement(read_cell(placement.cell, size), read_digit(placement.digit, size))


def read_placements(placements: Iterable[pb.Placement], size: int = 9) -> list[Placement]:
    return [read_placement(each, size) for each in placements]


def read_solution(board: pb.Board, size: int = 9) -> str:
    cells = board.cells
    if size not in _SOLUTIONS or not _SOLUTIONS[size].fullmatch(cells):
        raise BadReplyError(f"a solution is not {size * size} digits")
    return cells


def write_name(argument: str, names: Mapping[int, str], name: str | None) -> Any:
    """Returns the number of an enum's value, or 0 for None."""
    numbers = {name: number for number, name in names.items()}
    if name is not None and name not in numbers:
        raise ValueError(f"{argument} must be one of {', '.join(numbers)}; not {name!r}")
    return 0 if name is None else numbers[name]


def write_limit(name: str, limit: int | None) -> int:
    """Refuses 0, which on the wire asks for the default."""
    if limit is None:
        return 0
    if not 0 < operator.index(limit) < 2**64:
        raise ValueError(f"{name} must be a positive 64-bit integer or None, not {limit}")
    return int(limit)
