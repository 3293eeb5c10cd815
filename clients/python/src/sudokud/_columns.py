"""The results of a bulk call, as the user gets them."""

from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from math import isqrt
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _frames
from ._arrow import is_a
from ._fields import is_list, is_null
from ._printing import short_list

Schema = Mapping[str, str]
"""The names of a call's columns, each with the type of its values, such as "float | None"."""


class Column(list[Any]):
    """A list that prints short, and tells pyarrow its type even if it has no values."""

    def __init__(self, values: Iterable[Any] = (), annotation: str = "str") -> None:
        super().__init__(values)
        self._annotation = annotation

    def __repr__(self) -> str:
        return short_list(self)

    def __arrow_array__(self, type: Any = None) -> Any:
        array = _frames.to_arrow(self, self._annotation)
        return array if type is None else array.cast(type)


class Columns(dict[str, Any]):
    """A dict of columns with one row for each board, in order, as a DataFrame takes them.

    Each column is a list. If the boards came from pandas, it is a Series with their index.
    """

    start: int = 0
    """The position of the first row among all the boards of the call."""
    _schema: Schema = MappingProxyType({})
    _index: Any = None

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

    def to_arrow(self) -> Any:
        """Returns a `pyarrow.Table`, whose schema depends only on the call and its options.

        A variant becomes its JSON, which every call takes as a board.
        """
        arrays = {name: _frames.to_arrow(*it) for name, it in self._typed().items()}
        return import_module("pyarrow").table(self | arrays)

    def to_polars(self) -> Any:
        """As `to_arrow`, for a `polars.DataFrame`."""
        series = {name: _frames.to_polars(*it) for name, it in self._typed().items()}
        return import_module("polars").DataFrame(self | series)

    def to_pandas(self) -> Any:
        """As `to_arrow`, for a `pandas.DataFrame`. It has the boards' index, if they had one."""
        series = {
            name: _frames.to_pandas(
                _frames.storable(values, annotation),
                annotation.replace(_frames.PUZZLE, "str"),
                self._index,
                name,
            )
            for name, (values, annotation) in self._typed().items()
        }
        return import_module("pandas").DataFrame(self | series)

    def __repr__(self) -> str:
        shown = (
            f"{name!r}: {short_list(it) if is_list(it) else repr(it)}" for name, it in self.items()
        )
        return f"{{{', '.join(shown)}}}"

    def _typed(self) -> dict[str, tuple[list[Any], str]]:
        """The values and type of each of the call's own columns: the user may have added more."""
        return {
            name: (_as_list(self[name]), annotation)
            for name, annotation in self._schema.items()
            if name in self
        }


def to_columns(lists: Mapping[str, list[Any]], schema: Schema, start: int, index: Any) -> Columns:
    columns = Columns()
    columns.start, columns._schema, columns._index = start, schema, index
    for name, annotation in schema.items():
        if index is None:
            columns[name] = Column(lists[name], annotation)
        else:
            # With plain lists, `frame.join(DataFrame(columns))` would pair the wrong rows.
            columns[name] = _frames.to_pandas(lists[name], annotation, index, name)
    return columns


def _as_list(column: Any) -> list[Any]:
    if is_a(column, "pandas", "Series"):
        return [None if is_null(it) else it for it in column.astype(object).tolist()]
    return list(column)
