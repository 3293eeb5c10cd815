"""Turns a grid of any size into text, and tells its size where that is certain."""

from collections.abc import Iterable
from contextlib import suppress
from math import isqrt
from numbers import Real
from string import ascii_letters, ascii_lowercase, ascii_uppercase, digits, whitespace
from typing import Any, NamedTuple

from . import _fields
from ._arrow import to_numpy
from ._errors import MalformedBoardError
from ._values import MAX_SIZE, MIN_SIZE, SYMBOLS, Cell

Grid = str | bytes | Iterable[Any]
"""Text, or a list or array of cells, or of rows that are each text or cells."""

_BARE_SYMBOLS = str.maketrans("0" + ascii_lowercase, "." + ascii_uppercase, whitespace + "|+-")
_BARE_DRAWING = str.maketrans(ascii_lowercase, ascii_uppercase, whitespace + "|+-/")
_BARE_LABELS = str.maketrans("", "", whitespace)
_LABELS = digits + ascii_letters
_SYMBOL_OF: dict[object, str] = {
    spelling: symbol
    for digit, symbol in enumerate("." + SYMBOLS)
    for spelling in (digit, str(digit), symbol, symbol.lower())
}
_SYMBOL_OF |= {it.encode(): symbol for it, symbol in _SYMBOL_OF.items() if isinstance(it, str)}


class Text(NamedTuple):
    """One character a cell."""

    characters: str
    size: int | None
    """None if the grid alone does not settle it."""


def read_cells(grid: Any) -> Text:
    if _fields.is_list(grid):
        values, size = _flatten("cells", grid, _BARE_SYMBOLS)
        cells = "".join([_symbol(it, index, len(values)) for index, it in enumerate(values)])
    else:
        text = _fields.text("cells", grid)
        cells = text.translate(_BARE_SYMBOLS)
        lines = [bare for line in text.splitlines() if (bare := line.translate(_BARE_SYMBOLS))]
        size = len(lines) if lines and {len(it) for it in lines} == {len(lines)} else None
    return Text(cells, size or _size_of_line(cells, 2))


def read_drawn(field: str, grid: Any, from_zero: bool) -> str:
    """Returns the symbols of a board that is not square: text, or a list of rows of text."""
    rows = _fields.items(field, grid) if _fields.is_list(grid) else (grid,)
    symbols = "".join([_fields.text(field, it) for it in rows]).translate(_BARE_DRAWING)
    return symbols if from_zero else symbols.replace("0", ".")


def read_candidates(candidates: object) -> Text:
    marks = _fields.text("candidates", candidates).translate(_BARE_SYMBOLS)
    return Text(marks, _size_of_line(marks, 3))


def read_regions(grid: Any) -> Text:
    if _fields.is_list(grid):
        labels = _relabel(_flatten("regions", grid, _BARE_LABELS)[0])
    else:
        labels = _fields.text("regions", grid).translate(_BARE_LABELS)
    # Labels that were cut short would not make regions of equal size.
    return Text(labels, _root(len(labels), 2))


def _size_of_line(symbols: str, power: int) -> int | None:
    """A short line may be a 9x9 board cut off, and a long one with no letter may have run on."""
    size = _root(len(symbols), power)
    if size == 9 or (size and size > 9 and not set(symbols).isdisjoint(SYMBOLS[9:])):
        return size
    return None


def _root(count: int, power: int) -> int | None:
    return next((it for it in range(MIN_SIZE, MAX_SIZE + 1) if it**power == count), None)


def _flatten(field: str, grid: Any, bare: dict[int, int | None]) -> tuple[list[Any], int | None]:
    """Returns the values in row-major order, and the number of rows if it has rows."""
    rows = _values(grid)
    has_rows = bool(rows) and (
        any(map(_fields.is_list, rows))
        or (isinstance(rows[0], str | bytes) and len(rows[0]) >= MIN_SIZE and len(rows) <= MAX_SIZE)
    )
    if not has_rows:
        return rows, None
    values: list[Any] = []
    for number, row in enumerate(rows, 1):
        cells = _values(row) if _fields.is_list(row) else _fields.text(field, row).translate(bare)
        if len(cells) != len(rows):
            raise MalformedBoardError(
                f"{field}: there are {len(rows)} rows, but row {number} has {len(cells)} cells"
            )
        values += cells
    return values, len(rows)


def _values(grid: Any) -> list[Any]:
    # `tolist` makes None of a masked cell, and NumPy reads a data frame by rows.
    return list(to_numpy(grid).tolist() if hasattr(grid, "__array__") else grid)


def _symbol(value: object, index: int, count: int) -> str:
    with suppress(KeyError, TypeError):
        if not isinstance(value, bool):
            return _SYMBOL_OF[value]
    row, column = divmod(index, isqrt(count))
    place = f"cells: {Cell(row + 1, column + 1)}"
    raise _fields.unexpected(place, "a digit, or 0 for a blank", value)


def _relabel(values: list[Any]) -> str:
    labels: dict[object, str] = {}
    for value in values:
        if not isinstance(value, Real | str | bytes) or value != value:
            raise _fields.unexpected("regions", "a number or text as each label", value)
        if value not in labels:
            if len(labels) == MAX_SIZE:
                raise MalformedBoardError(f"regions: there are more than {MAX_SIZE} labels")
            labels[value] = _LABELS[len(labels)]
    # The user's own labels are kept where they can be, since the server's messages quote them.
    own = {it: str(it) for it in labels}
    if len(set(own.values()) & set(_LABELS)) == len(labels):
        labels = own
    return "".join([labels[it] for it in values])
