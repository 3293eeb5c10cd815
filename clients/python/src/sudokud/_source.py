"""Reads the user's boards a chunk at a time, whatever holds them."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np

from ._arrays import BOARD_SHAPES, CELL_KINDS, Array
from ._arrow import as_column, has_numbers, is_a, to_numpy
from ._boards import Board, Rows
from ._text_column import TextColumn, bare_cells
from ._values import MAX_SIZE, MIN_SIZE
from ._variant import BOARD_KEYS, Variant

Boards = str | bytes | Board | Variant | Iterable[Any]

# Below this, a call costs the client more than its boards do.
MIN_CHUNK = 2048
# An iterator's chunks are all the memory that its job needs, so they are kept smaller.
MAX_ITERATOR_CHUNK = 16384
# The time to spend filling a chunk, so that a slow iterator still gets prompt answers.
FILL_SECONDS = 0.1
MAX_GROWTH = 8


class Source:
    def __init__(self, boards: Boards, *, any_size: bool = False, packs: bool = False) -> None:
        """With `any_size`, an array may hold square grids of sizes other than 9. With `packs`, rows
        may come as a `TextColumn`.
        """
        self._packs = packs
        self.length: int | None = None
        """The number of boards, if it is known."""
        self.index: Any = None
        """The pandas index of the boards, if they have one."""
        self.is_one_board = isinstance(boards, str | bytes | bytearray | Board | Variant) or (
            isinstance(boards, Mapping) and any(key in boards for key in BOARD_KEYS)
        )
        if any_size and isinstance(boards, np.ndarray) and _has_other_size(boards):
            self.is_one_board = boards.ndim == 2
            boards = boards if self.is_one_board else list(boards)
        self._position = 0
        self._slice = self._open([boards] if self.is_one_board else boards)

    def take(self, count: int) -> Rows:
        """Returns the next rows, which are fewer than `count` only at the end."""
        rows: Rows = self._slice(self._position, self._position + count)
        self._position += len(rows)
        return rows

    def chunks(self, largest: int, calls: int) -> Iterator[Rows]:
        """Cuts the boards so that there are enough chunks for that many calls at once."""
        if self.length is None:
            return self._paced_chunks(min(largest, MAX_ITERATOR_CHUNK))
        return self._even_chunks(min(largest, max(MIN_CHUNK, -(-self.length // calls))))

    def _even_chunks(self, size: int) -> Iterator[Rows]:
        while len(rows := self.take(size)):
            yield rows

    def _paced_chunks(self, largest: int) -> Iterator[Rows]:
        size = 1
        while True:
            start = time.perf_counter()
            rows = self.take(size)
            seconds = time.perf_counter() - start
            if len(rows):
                yield rows
            if len(rows) < size:
                return
            growth = FILL_SECONDS / max(seconds, FILL_SECONDS / MAX_GROWTH)
            size = max(1, min(largest, int(size * growth)))

    def _open(self, boards: Any) -> Callable[[int, int], Any]:
        if is_a(boards, "pandas", "Series", "DataFrame"):
            self.index = boards.index
        if (rows := self._open_column(boards)) is not None:
            self.length = len(boards)
            return rows
        if hasattr(boards, "__array__"):
            array = to_numpy(boards)
            # A table has a board in each row, even if it happens to be 9 by 9.
            if not hasattr(boards, "columns") and _is_one_board(array):
                self.is_one_board = True
                array = array[np.newaxis]
            return self._open_array(array)
        if isinstance(boards, Mapping) or not isinstance(boards, Iterable):
            raise TypeError(f"expected boards, found {type(boards).__name__}")
        if isinstance(boards, Sequence):
            self.length = len(boards)
        iterator = iter(boards)
        return lambda start, stop: list(islice(iterator, stop - start))

    def _open_column(self, boards: Any) -> Callable[[int, int], Any] | None:
        arrow = as_column(boards)
        # Outside a Series, bare numbers are the cells of one board.
        if arrow is not None and (self.index is not None or not has_numbers(arrow)):
            return self._slicer(arrow, lambda it: it.to_pylist())
        if is_a(boards, "pandas", "Series"):
            return self._slicer(boards.iloc, lambda it: it.to_numpy(dtype=object).tolist())
        if is_a(boards, "polars", "Series"):
            return self._slicer(boards, lambda it: it.to_list())
        if isinstance(boards, list | tuple):
            return lambda start, stop: boards[start:stop]
        return None

    def _open_array(self, array: Array) -> Callable[[int, int], Any]:
        if array.dtype.kind not in CELL_KINDS:
            raise TypeError(f"expected an array of numbers or text, found {array.dtype}")
        is_column = array.ndim == 1 and (array.dtype.kind not in "iuf" or not len(array))
        if not is_column and array.shape[1:] not in BOARD_SHAPES:
            raise ValueError(
                f"expected one column of text, or the shape (n, 81) or (n, 9, 9); "
                f"found {array.dtype} in the shape {array.shape}. "
                "Make a Variant of each board of another size"
            )
        self.length = len(array)
        if is_column:
            return self._slicer(array, lambda it: it.tolist())
        return lambda start, stop: array[start:stop]

    def _slicer(
        self, column: Any, to_list: Callable[[Any], list[Any]]
    ) -> Callable[[int, int], Any]:
        def rows(start: int, stop: int) -> Rows:
            part = column[start:stop]
            cells = bare_cells(part) if self._packs else None
            return TextColumn(cells, lambda: to_list(part)) if cells else to_list(part)

        return rows


def _is_one_board(array: Array) -> bool:
    if array.shape == (81,):
        # Longer strings are a column of 81 boards.
        return array.dtype.kind in "iuf" or array.dtype in (np.dtype("U1"), np.dtype("S1"))
    return array.shape == (9, 9)


def _has_other_size(array: Array) -> bool:
    if array.ndim not in (2, 3):
        return False
    rows, columns = array.shape[-2:]
    return bool(rows == columns != 9 and MIN_SIZE <= rows <= MAX_SIZE)
