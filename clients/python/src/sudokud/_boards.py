"""Turns the user's rows into boards for the wire: packed, or as messages."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import repeat
from typing import Any

import numpy as np

from . import _fields, _grids, _variant
from ._arrays import BOARD_SHAPES, JUNK, Array, describe_junk, to_ascii
from ._arrow import to_numpy, unwrap
from ._errors import MalformedBoardError
from ._proto import sudoku_pb as pb
from ._text_column import TextColumn
from ._values import Extent, square
from ._variant import Variant

Rows = Sequence[Any] | Array
"""Boards of any form in a list, or an array with the cells of one board in each row."""

MARKS = 729
# Longer text is stripped or refused here, so that no row can make a request too large.
MAX_TEXT = 4096

_LAYOUT = b" \t\n\v\f\r|+-"
_MISSING = "the board is missing"
_NOT_PACKED = chr(JUNK) * 81


@dataclass(frozen=True)
class Board:
    """A board with both givens and pencil marks. For either alone, a string will do."""

    cells: str = ""
    candidates: str = ""


def pack(rows: Rows) -> bytes:
    """Returns 81 bytes a row. A row that has no packed form becomes a malformed board."""
    if isinstance(rows, np.ndarray):
        return to_ascii(rows).tobytes()
    packed = rows.cells if isinstance(rows, TextColumn) else _joined(rows)
    codes = np.frombuffer(packed, np.uint8)
    # The server would take these control characters for the values 0 to 9.
    if codes.min() <= 9:
        return np.where(codes <= 9, np.uint8(JUNK), codes).tobytes()
    return packed


def to_messages(rows: Rows) -> list[pb.Board | str]:
    """Returns each row's message, or the reason why it has none."""
    if not isinstance(rows, np.ndarray):
        return [_to_message(row) for row in rows]
    messages: list[pb.Board | str] = []
    text = to_ascii(rows).tobytes().decode()
    for index in range(len(rows)):
        cells = text[index * 81 : (index + 1) * 81]
        junk = cells.find(chr(JUNK))
        messages.append(pb.Board(cells=cells) if junk < 0 else describe_junk(rows[index], junk))
    return messages


def one_message(board: object) -> pb.Board:
    message = _to_message(board)
    if isinstance(message, str):
        raise MalformedBoardError(message)
    return message


def sized_message(row: object, extent: Extent) -> pb.Board | str:
    """As `to_messages` for one row, where bare text or cells are a grid of this extent."""
    row = unwrap(row)
    is_text = isinstance(row, str | bytes | bytearray)
    if _is_json(_fields.text("cells", row)) if is_text else not _fields.is_list(row):
        return _to_message(row)
    try:
        if extent == square(len(extent.digits)):
            cells = _grids.read_cells(row).characters
        else:
            cells = _grids.read_drawn("cells", row, 0 in extent.digits)
    except MalformedBoardError as fault:
        return str(fault)
    if len(cells) not in (extent.cells, extent.cells + extent.extra_cells):
        return f"expected {extent.cells} cells, found {len(cells)}"
    return pb.Board(cells=cells)


def select(rows: Rows, indices: list[int]) -> Rows:
    return rows[indices] if isinstance(rows, np.ndarray) else [rows[index] for index in indices]


def _joined(rows: Sequence[Any]) -> bytes:
    if isinstance(rows[0], str) and rows[0].endswith("\n"):
        # The lines of a file are common enough to deserve a loop that runs in C.
        with suppress(TypeError):
            rows = list(map(str.rstrip, rows, repeat("\r\n")))
    texts = [row if type(row) is str and len(row) == 81 else _bare_cells(row) for row in rows]
    return "".join(texts).encode("ascii", "replace")


def _bare_cells(row: object) -> str:
    if isinstance(row, str):
        text = _without_layout(row)
    elif isinstance(row, bytes):
        text = row.translate(None, _LAYOUT).decode("latin-1")
    elif (grid := _as_grid(row)) is not None:
        text = to_ascii(grid).tobytes().decode()
    else:
        return _NOT_PACKED
    return text if len(text) == 81 else _NOT_PACKED


def _to_message(row: object) -> pb.Board | str:
    if isinstance(row, str):
        return _text_message(row)
    if (value := unwrap(row)) is not row:
        return _to_message(value)
    if isinstance(row, bytes | bytearray):
        return _text_message(row.decode(errors="replace"))
    if isinstance(row, Board):
        if max(len(row.cells), len(row.candidates)) > MAX_TEXT:
            return f"the cells or candidates have more than {MAX_TEXT} characters"
        return pb.Board(cells=_encodable(row.cells), candidates=_encodable(row.candidates))
    if isinstance(row, Variant | Mapping):
        try:
            return _variant.to_message(row) if isinstance(row, Variant) else _dict_message(row)
        except MalformedBoardError as fault:
            return str(fault)
    if (grid := _as_grid(row)) is not None:
        return to_messages(grid[np.newaxis])[0]
    if _fields.is_null(row):
        return _MISSING
    return f"expected text, 81 or 9x9 cells, or a Variant, found {type(row).__name__}"


def _dict_message(board: Mapping[str, Any]) -> pb.Board | str:
    if _is_null_struct(board):
        return _MISSING
    if _is_null_struct(board.get("variant")):
        board = {**board, "variant": None}
    if board.get("variant") is None and board.keys() <= set(_variant.BOARD_KEYS):
        cells, candidates = (_fields.text(key, board.get(key)) for key in ("cells", "candidates"))
        return _to_message(Board(cells, candidates))
    return _variant.to_message(Variant.from_dict(board))


def _is_null_struct(value: object) -> bool:
    """Some frames hold a null struct as one whose fields are all null. It is no empty board."""
    if not isinstance(value, Mapping) or not value:
        return False
    return all(_fields.is_null(it) or _is_null_struct(it) for it in value.values())


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def _json_message(text: str) -> pb.Board | str:
    try:
        board = json.loads(text)
    except (ValueError, RecursionError) as error:
        return f"the board starts as JSON, but is not: {error}"
    return _to_message(board)


def _text_message(text: str) -> pb.Board | str:
    if _is_json(text):
        return _json_message(text)
    if len(text) >= MARKS:
        bare = _without_layout(text)
        if len(bare) > MAX_TEXT:
            return f"expected 81 cells, found {len(bare)} characters"
        if len(text) > MAX_TEXT:
            text = bare
        if len(bare) == MARKS:
            return pb.Board(candidates=_encodable(text))
    return pb.Board(cells=_encodable(text))


def _without_layout(text: str) -> str:
    return text.encode(errors="replace").translate(None, _LAYOUT).decode()


def _encodable(text: str) -> str:
    """Protobuf refuses lone surrogates."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _as_grid(row: object) -> Array | None:
    if isinstance(row, list | tuple):
        try:
            grid = np.array(row, dtype=object)
        except ValueError:
            return None
    elif hasattr(row, "__array__"):
        grid = to_numpy(row)
    else:
        return None
    return grid if grid.shape in BOARD_SHAPES else None
