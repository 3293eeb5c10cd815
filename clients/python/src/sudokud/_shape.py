"""How a board differs from a square with a row for each digit."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from . import _fields
from ._errors import MalformedBoardError

KEYS = ("rows", "columns", "from_zero", "no_houses", "extra_cells")
_FLAGS = ("from_zero", "no_houses")
_CAMEL_CASE = {"fromZero": "from_zero", "noHouses": "no_houses", "extraCells": "extra_cells"}


@dataclass(frozen=True)
class Shape:
    """How a board, or each of its grids, differs from a square with a row for each digit.

    Args:
        rows, columns: 0 means as many as there are digits.
        from_zero: The digits start at 0. Only "." is then a blank.
        no_houses: Digits may repeat in rows and columns, and there are no regions.
        extra_cells: Cells in no house, for constraints to use. They fill rows below the board.
    """

    rows: int = 0
    columns: int = 0
    from_zero: bool = False
    no_houses: bool = False
    extra_cells: int = 0


def read_shape(given: object) -> Shape | None:
    """Takes a `Shape` or its JSON form. The default shape is None."""
    if given is None:
        return None
    if not isinstance(given, Shape | Mapping):
        raise _fields.unexpected("shape", "a Shape", given)
    fields = vars(given) if isinstance(given, Shape) else given
    members = _fields.members("shape", fields, (*KEYS, *_CAMEL_CASE))
    values: dict[str, Any] = {}
    for spelling, value in members.items():
        key = _CAMEL_CASE.get(spelling, spelling)
        if key in values:
            raise MalformedBoardError(f"shape: {key} is given twice")
        if key in _FLAGS and value not in (None, True, False):
            raise _fields.unexpected(f"shape.{key}", "true or false", value)
        values[key] = bool(value) if key in _FLAGS else _fields.whole_number(f"shape.{key}", value)
    return Shape(**values) if any(values.values()) else None
