"""A puzzle of any size and rules, and its forms as JSON and as a message."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _constraint, _fields, _grids, _shape
from ._constraint import Constraint
from ._errors import BadReplyError, MalformedBoardError
from ._grids import Grid
from ._printing import short_record
from ._proto import sudoku_pb as pb
from ._proto.enums import ConstraintKind
from ._shape import Shape
from ._values import CLASSIC, MAX_SIZE, Cell, Extent, square

# The server's limit. Checking it here keeps one board from making a request too large.
MAX_BYTES = 256 * 1024

BOARD_KEYS = ("variant", "cells", "candidates", "id")
_KEYS = ("size", "cells", "candidates", "box_height", "box_width", "regions", "constraints")
_KEYS_OF_SHAPED = (*_KEYS, "grids", "shape")
# Above any side that the server takes, so that a faulty shape costs nothing here.
_MAX_SIDE = 64
_MAX_GRIDS = 64
_CAMEL_CASE = {"boxHeight": "box_height", "boxWidth": "box_width"}


@dataclass(frozen=True, init=False)
class Variant:
    """A puzzle of any size and rules. Its attributes hold each grid as bare text.

    A fault in it raises nothing here: the call that takes it finds it malformed.

    Args:
        cells: Text with "A" to "P" for 10 to 25, or a list or array of rows or of cells.
        size: From 4 to 25. It may be left out if rows, regions or both sides of a box show it,
            or for one line of 81 cells, or a longer one that has a letter.
        box_height, box_width: One implies the other. The default is the squarest box that is no
            taller than wide.
        regions: For a jigsaw, in place of boxes: a label for each cell, in the forms of `cells`.
        constraints: Each is a `Constraint`, or just its kind if it needs no cells.
        candidates: Pencil marks, as text with `size` characters for each cell.
        grids: For overlapping grids, the top left cell of each, as in "r1c1 r7c7".
        shape: For a board that is not a square with a row for each digit from 1.

    With `grids` or `shape`, `cells` is text or rows of text, and `size` is 9 unless it is given.
    """

    cells: str
    size: int
    box_height: int | None
    box_width: int | None
    regions: str
    constraints: tuple[Constraint, ...]
    candidates: str
    grids: tuple[Cell, ...]
    shape: Shape | None

    def __init__(
        self,
        cells: Grid = "",
        *,
        size: int | None = None,
        box_height: int | None = None,
        box_width: int | None = None,
        regions: Grid = "",
        constraints: Iterable[Constraint | ConstraintKind] = (),
        candidates: str = "",
        grids: str | Iterable[str | Iterable[int]] = (),
        shape: Shape | None = None,
    ) -> None:
        given = {
            "cells": _fields.kept(cells),
            "size": size,
            "box_height": box_height,
            "box_width": box_width,
            "regions": _fields.kept(regions),
            "constraints": _fields.kept(constraints),
            "candidates": candidates,
            "grids": _fields.kept(grids),
            "shape": shape,
        }
        self._fault: str | None
        try:
            vars(self).update(_normalize(given), _fault=None)
        except MalformedBoardError as fault:
            # With the arguments as they were, `dataclasses.replace` cannot drop a faulty rule.
            vars(self).update(given, _fault=f"variant.{fault}")

    @classmethod
    def from_dict(cls, board: Mapping[str, Any]) -> "Variant":
        """Reads the JSON form of the API's `Board` or `Variant`. Raises `MalformedBoardError`."""
        if isinstance(board, Mapping) and board.keys() <= set(BOARD_KEYS):
            own = {key: board.get(key) for key in ("cells", "candidates")}
            if board.get("variant") is None:
                board = own
            elif any(_fields.text(key, value) for key, value in own.items()):
                raise MalformedBoardError("a variant must have no cells or candidates beside it")
            else:
                board = board["variant"]
        members = _fields.members("variant", board, (*_KEYS_OF_SHAPED, *_CAMEL_CASE))
        given = {_CAMEL_CASE.get(key, key): it for key, it in members.items() if it is not None}
        if len(given) < sum(it is not None for it in members.values()):
            raise MalformedBoardError("variant: a side of the box is given twice")
        given["size"] = _fields.whole_number("variant.size", given.get("size")) or 9
        return cls(**given)._checked()

    def to_dict(self) -> dict[str, Any]:
        """Returns the JSON form of the API's `Board`. Raises `MalformedBoardError`."""
        members = {key: getattr(self._checked(), key) for key in _KEYS}
        members["constraints"] = [_constraint.to_json(it) for it in self.constraints]
        members["grids"] = [it._asdict() for it in self.grids]
        if self.shape is not None:
            members["shape"] = {key: it for key, it in vars(self.shape).items() if it}
            members["cells"] = self._cells_in_rows()
        return {"variant": {key: value for key, value in members.items() if value}}

    def to_json(self) -> str:
        """Returns `to_dict` as text, which every call takes as a board and any file can hold."""
        return json.dumps(self.to_dict(), separators=(",", ":"))

    def __repr__(self) -> str:
        return short_record(self)

    def _checked(self) -> "Variant":
        if self._fault is not None:
            raise MalformedBoardError(self._fault)
        return self

    def _cells_in_rows(self) -> str:
        """The API takes a shape only with cells that have a "/", which an older server refuses."""
        extent = _extent(self.size, self.shape or Shape(), self.grids)
        cells = self.cells or "." * extent.cells
        step = len(cells) if self.grids else extent.width
        return "".join([cells[it : it + step] + "/" for it in range(0, len(cells), step)])

    @cached_property
    def _encoded(self) -> bytes:
        """Kept, since many attempts may share a puzzle. Unlike a message, bytes can be pickled."""
        return pb.Board(**self.to_dict()).SerializeToString()


def to_message(variant: Variant) -> pb.Board:
    if len(variant._encoded) > MAX_BYTES:
        raise MalformedBoardError(f"variant: it takes more than {MAX_BYTES} bytes")
    return pb.Board.FromString(variant._encoded)


def read_puzzle(board: pb.Board) -> Variant | str:
    """Returns a reply's puzzle in a form that every call takes. It is empty if there is none."""
    if not board.HasField("variant"):
        return board.cells or board.candidates
    given = {key: getattr(board.variant, key) for key in _KEYS}
    given["constraints"] = map(_constraint.from_message, board.variant.constraints)
    given["grids"] = [(it.row, it.column) for it in board.variant.grids]
    given["shape"] = Shape(*(getattr(board.variant.shape, key) for key in _shape.KEYS))
    try:
        return Variant.from_dict(given)
    except MalformedBoardError as fault:
        raise BadReplyError(f"a puzzle is malformed: {fault}") from None


def extent_of(board: pb.Board) -> Extent:
    if not board.HasField("variant"):
        return CLASSIC
    variant = board.variant
    size = min(variant.size or 9, MAX_SIZE)
    if not variant.grids and not variant.HasField("shape"):
        return square(size)
    return _extent(size, variant.shape, tuple([Cell(it.row, it.column) for it in variant.grids]))


def _extent(size: int, shape: Shape | pb.Shape, grids: tuple[Cell, ...]) -> Extent:
    rows, columns = (min(it or size, _MAX_SIDE) for it in (shape.rows, shape.columns))
    corners = grids[:_MAX_GRIDS] or (Cell(1, 1),)
    cells = {
        (row, column)
        for top, left in corners
        for row in range(top, top + rows)
        for column in range(left, left + columns)
    }
    height, width = (max(1, *line) for line in zip(*cells, strict=True))
    lowest, extra = int(not shape.from_zero), shape.extra_cells
    return Extent(range(lowest, lowest + size), height - extra // -width, width, len(cells), extra)


def _normalize(given: Mapping[str, Any]) -> dict[str, Any]:
    grids = _constraint.read_cells(given["grids"], "grids")
    shape = _shape.read_shape(given["shape"])
    if not grids and shape is None:
        return _normalize_square(given) | {"grids": grids, "shape": shape}
    # Nothing about the size can be told from the cells of such a board.
    size = _fields.whole_number("size", given["size"]) or 9
    bare = _normalize_square({**given, "size": size, "cells": "", "candidates": ""})
    from_zero = shape is not None and shape.from_zero
    texts = {it: _grids.read_drawn(it, given[it], from_zero) for it in ("cells", "candidates")}
    return bare | texts | {"grids": grids, "shape": shape}


def _normalize_square(given: Mapping[str, Any]) -> dict[str, Any]:
    cells = _grids.read_cells(given["cells"])
    regions = _grids.read_regions(given["regions"])
    candidates = _grids.read_candidates(given["candidates"])
    height, width, size = (
        _fields.whole_number(key, given[key]) for key in ("box_height", "box_width", "size")
    )
    size = size or cells.size or regions.size or height * width or candidates.size or 0
    if not size and (cells.characters or candidates.characters):
        field, text = ("cells", cells) if cells.characters else ("candidates", candidates)
        raise MalformedBoardError(
            f"{field}: found {len(text.characters)}, which is not a 9x9 board; "
            "give `size` if it is of another size"
        )
    return {
        "cells": cells.characters,
        "size": _fields.whole_number("size", size) or 9,
        "box_height": height or None,
        "box_width": width or None,
        "regions": regions.characters,
        "constraints": _constraint.read_constraints(given["constraints"]),
        "candidates": candidates.characters,
    }
