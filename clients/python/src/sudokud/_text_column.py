"""A column of bare boards, whose bytes go to `SolvePacked` with no string for each row."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ._arrow import is_a


class TextColumn(Sequence[Any]):
    """Rows that each have 81 bytes. They become strings only if one is asked for."""

    def __init__(self, cells: bytes, to_list: Callable[[], list[Any]]) -> None:
        self.cells = cells
        self._to_list = to_list
        self._rows: list[Any] | None = None

    def __len__(self) -> int:
        return len(self.cells) // 81

    def __getitem__(self, index: Any) -> Any:
        self._rows = self._rows or self._to_list()
        return self._rows[index]


def bare_cells(column: Any) -> bytes | None:
    """The bytes of a column of NumPy, Arrow, pandas or polars, if each row is text of 81."""
    if isinstance(column, np.ndarray):
        return _of_numpy(column)
    if is_a(column, "polars", "Series"):
        is_text = column.dtype == sys.modules["polars"].String and not column.null_count()
        if is_text and (column.str.len_bytes() == 81).all():
            return bytes(column.str.join("").cast(bytes).item())
        return None
    if is_a(getattr(column, "array", None), "pandas.arrays", "ArrowExtensionArray"):
        column = column.array.__arrow_array__()
    if is_a(column, "pyarrow", "Array", "ChunkedArray"):
        parts = [_of_arrow(it) for it in getattr(column, "chunks", [column]) if len(it)]
        return None if None in parts else b"".join([it for it in parts if it])
    return None


def _of_numpy(column: Any) -> bytes | None:
    if column.dtype not in (np.dtype("S81"), np.dtype("U81")) or np.ma.is_masked(column):
        return None
    codes = np.ascontiguousarray(column).view(np.uint8 if column.dtype.kind == "S" else np.uint32)
    # Shorter text ends in zeros.
    is_bare = len(codes) and codes.min() > 0 and codes.max() < 128
    return codes.astype(np.uint8, copy=False).tobytes() if is_bare else None


def _of_arrow(array: Any) -> memoryview | None:
    offset_type = {"string": np.int32, "large_string": np.int64}.get(str(array.type))
    if offset_type is None or array.null_count:
        return None
    _, offsets, data = array.buffers()
    ends = np.frombuffer(offsets, offset_type, array.offset + len(array) + 1)[array.offset :]
    return memoryview(data)[ends[0] : ends[-1]] if (np.diff(ends) == 81).all() else None
