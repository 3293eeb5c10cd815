"""A puzzle of any size and rules, and its forms as JSON and as a message."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from . import _constraint, _fields, _grids
from ._constraint import Constraint
from ._errors import BadReplyError, MalformedBoardError
from ._grids import Grid
from ._printing import short_record
from ._proto import sudoku_pb as pb
from ._proto.enums import ConstraintKind

# The server's limit. Checking it here keeps one board from making a request too large.
MAX_BYTES = 256 * 1024

BOARD_KEYS = ("variant", "cells", "candidates", "id")
_KEYS = ("size", "cells", "candidates", "box_height", "box_width", "regions", "constraints")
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
    """

    cells: str
    size: int
    box_height: int | None
    box_width: int | None
    regions: str
    constraints: tuple[Constraint, ...]
    candidates: str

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
    ) -> None:
        given = {
            "cells": _fields.kept(cells),
            "size": size,
            "box_height": box_height,
            "box_width": box_width,
            "regions": _fields.kept(regions),
            "constraints": _fields.kept(constraints),
            "candidates": candidates,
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
        members = _fields.members("variant", board, (*_KEYS, *_CAMEL_CASE))
        given = {_CAMEL_CASE.get(key, key): it for key, it in members.items() if it is not None}
        if len(given) < sum(it is not None for it in members.values()):
            raise MalformedBoardError("variant: a side of the box is given twice")
        given["size"] = _fields.whole_number("variant.size", given.get("size")) or 9
        return cls(**given)._checked()

    def to_dict(self) -> dict[str, Any]:
        """Returns the JSON form of the API's `Board`. Raises `MalformedBoardError`."""
        members = {key: getattr(self._checked(), key) for key in _KEYS}
        members["constraints"] = [_constraint.to_json(it) for it in self.constraints]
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
    try:
        return Variant.from_dict(given)
    except MalformedBoardError as fault:
        raise BadReplyError(f"a puzzle is malformed: {fault}") from None


def size_of(board: pb.Board) -> int:
    return (board.variant.size or 9) if board.HasField("variant") else 9


def _normalize(given: Mapping[str, Any]) -> dict[str, Any]:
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
