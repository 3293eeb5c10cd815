"""The results of a bulk call."""

import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from math import isqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

Lists = dict[str, list[Any]]


class Columns(dict[str, Any]):
    """A dict of columns with one row for each board, in order, as a DataFrame takes them.

    Each column is a list. If the boards came from pandas, it is a Series with their index.
    """

    start: int = 0
    """The position of the first row among all the boards of the call."""

    def rows(self) -> Iterator[dict[str, Any]]:
        """Yields each row as a dict."""
        for values in zip(*self.values(), strict=True):
            yield dict(zip(self, values, strict=True))

    def grids(self, size: int | None = None) -> NDArray[np.uint8]:
        """Returns the solutions in the shape (n, size, size), all 0 where there is none.

        They must all have one size. If there are none and `size` is not given, it is 9.
        """
        lengths = {len(each) for each in self["solution"] if isinstance(each, str)}
        size = size or isqrt(max(lengths, default=81))
        if lengths - {size * size}:
            raise ValueError(f"not every solution is {size}x{size}")
        blank = "0" * (size * size)
        text = "".join([each if isinstance(each, str) else blank for each in self["solution"]])
        digits = np.frombuffer(text.encode(), np.uint8) - np.uint8(ord("0"))
        if size > 9:
            digits[digits > 9] -= ord("A") - ord("9") - 1
        return digits.reshape(-1, size, size)


def from_rows(names: Iterable[str], rows: Iterable[Iterable[object]]) -> Lists:
    """There must be at least one row."""
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))


def join(names: Iterable[str], chunks: Generator[Lists, None, None], index: Any) -> Columns:
    whole: Lists = {name: [] for name in names}
    with closing(chunks):
        for chunk in chunks:
            for name, column in whole.items():
                column += chunk[name]
    return _columns(whole, 0, index)


def one_by_one(chunks: Generator[Lists, None, None], index: Any) -> Generator[Columns, None, None]:
    start = 0
    with closing(chunks):
        for chunk in chunks:
            stop = start + len(next(iter(chunk.values())))
            yield _columns(chunk, start, None if index is None else index[start:stop])
            start = stop


def _columns(lists: Lists, start: int, index: Any) -> Columns:
    columns = Columns(lists)
    columns.start = start
    if index is not None:
        # With plain lists, `frame.join(DataFrame(columns))` would pair the wrong rows.
        series = sys.modules["pandas"].Series
        for name, values in lists.items():
            columns[name] = series(values, index, dtype=None if values else object, name=name)
    return columns
