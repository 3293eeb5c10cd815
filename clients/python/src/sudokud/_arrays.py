"""Turns NumPy arrays of cells into ASCII."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._values import Cell

Array = NDArray[Any]
Bytes = NDArray[np.uint8]

BOARD_SHAPES = ((81,), (9, 9))
# Integers, floats, bytes, text of fixed and of variable width, and objects.
CELL_KINDS = "iufSUTO"
JUNK = ord("?")
ZERO = ord("0")

_CODES: dict[object, int] = {
    **{digit: ZERO + digit for digit in range(10)},
    **{symbol: ord(symbol) for symbol in "0123456789."},
    **{symbol.encode(): ord(symbol) for symbol in "0123456789."},
}


def to_ascii(boards: Array) -> Bytes:
    """Returns 81 bytes a board: a digit, ".", or JUNK for a value that is not a cell."""
    values = np.asarray(boards).reshape(-1, 81)
    if values.dtype.kind in "iuf":
        cells = _from_numbers(values)
    elif values.dtype.kind in "SU":
        cells = _from_characters(values)
    else:
        cells = np.fromiter(map(_code, values.ravel().tolist()), np.uint8).reshape(-1, 81)
    if isinstance(boards, np.ma.MaskedArray):
        cells[np.ma.getmaskarray(boards).reshape(-1, 81)] = JUNK
    return cells


def describe_junk(board: Array, position: int) -> str:
    cell = Cell(position // 9 + 1, position % 9 + 1)
    (value,) = board.reshape(81)[position : position + 1].tolist()
    found = "missing value" if value is None else f"{value!r:.40}"
    return f"unexpected {found} at {cell}: expected 1 to 9, or 0 for a blank"


def _from_numbers(values: Array) -> Bytes:
    if values.dtype == np.uint8 and values.max() <= 9:
        return np.add(values, ZERO, order="C", dtype=np.uint8)
    with np.errstate(invalid="ignore"):
        cells = values.astype(np.uint8, order="C")
    # The cast makes a digit of 261, 5.5 and NaN.
    is_intact = values.itemsize == 1 or np.array_equal(cells, values)
    if not is_intact or cells.max() > 9:
        cells[(cells > 9) | (cells != values)] = JUNK - ZERO
    cells += ZERO
    return cells


def _from_characters(values: Array) -> Bytes:
    native = np.ascontiguousarray(values, values.dtype.newbyteorder("="))
    unit = np.uint32 if values.dtype.kind == "U" else np.uint8
    codes: Array = native.view(unit).reshape(len(values), 81, -1)
    first = codes[:, :, 0]
    is_junk = ((first < ZERO) | (first > ord("9"))) & (first != ord("."))
    if codes.shape[2] > 1:
        is_junk |= codes[:, :, 1:].any(axis=2)
    cells = first.astype(np.uint8)
    cells[is_junk] = JUNK
    return cells


def _code(value: object) -> int:
    try:
        return JUNK if isinstance(value, bool) else _CODES.get(value, JUNK)
    except TypeError:
        return JUNK
