"""The small values in replies, each checked as it passes."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeVar, cast

from ._errors import BadReplyError
from ._proto import sudoku_pb as pb

SOLVED = (pb.OUTCOME_UNIQUE, pb.OUTCOME_MULTIPLE, pb.OUTCOME_SOLVABLE)
NO_SOLUTION = (pb.OUTCOME_UNSOLVABLE, pb.OUTCOME_CONFLICT, pb.OUTCOME_MALFORMED)

UNKNOWN = "unknown_"
"""With its number, the name of a value that only a newer schema has."""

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


def read_name(names: Mapping[int, _Name], number: int) -> _Name:
    if not number:
        raise BadReplyError("an outcome, verdict or other name is missing")
    return names.get(number) or cast(_Name, f"{UNKNOWN}{number}")


def read_digit(digit: int, size: int) -> int:
    if not 1 <= digit <= size:
        raise BadReplyError(f"a row, column or digit is {digit}")
    return digit


def read_cell(cell: pb.Cell, size: int) -> Cell:
    return Cell(read_digit(cell.row, size), read_digit(cell.column, size))


def read_solution(board: pb.Board, size: int) -> str:
    cells = board.cells
    if size not in _SOLUTIONS or not _SOLUTIONS[size].fullmatch(cells):
        raise BadReplyError(f"a solution is not {size * size} digits")
    return cells
