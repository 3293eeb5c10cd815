"""The small values in replies, each checked as it passes."""

import re
from collections.abc import Mapping
from functools import cache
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

_Name = TypeVar("_Name")


class Cell(NamedTuple):
    """A place on the board, counted from 1 at the top left. It prints as "r1c1"."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"


class Extent(NamedTuple):
    """The digits and cells of a board that was sent, by which its replies are checked."""

    digits: range
    height: int
    """With the rows of any extra cells."""
    width: int
    cells: int
    extra_cells: int = 0


@cache
def square(size: int) -> Extent:
    return Extent(range(1, size + 1), size, size, size * size)


CLASSIC = square(9)


def read_name(names: Mapping[int, _Name], number: int) -> _Name:
    if not number:
        raise BadReplyError("an outcome, verdict or other name is missing")
    return names.get(number) or cast(_Name, f"{UNKNOWN}{number}")


def read_digit(digit: int, extent: Extent) -> int:
    if digit not in extent.digits:
        raise BadReplyError(f"a row, column or digit is {digit}")
    return digit


def read_cell(cell: pb.Cell, extent: Extent) -> Cell:
    for line, last in ((cell.row, extent.height), (cell.column, extent.width)):
        if not 1 <= line <= last:
            raise BadReplyError(f"a row, column or digit is {line}")
    return Cell(cell.row, cell.column)


def read_solution(board: pb.Board, extent: Extent) -> str:
    cells = board.cells
    if len(cells) != extent.cells or not _symbols(extent.digits).fullmatch(cells):
        raise BadReplyError(f"a solution is not {extent.cells} digits")
    return cells


@cache
def _symbols(digits: range) -> re.Pattern[str]:
    return re.compile(f"[{('0' + SYMBOLS)[digits.start : digits.stop]}]*")
