"""Reads values that may be held in Arrow.

pyarrow's conversion to NumPy gives a null in a dictionary the value of another row, and lacks some
encodings. `to_pylist` is right for all of them, so they go through it.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray


def is_a(value: object, module: str, *names: str) -> bool:
    """Imports nothing: whoever has such a value has imported its module."""
    library = sys.modules.get(module)
    return library is not None and any(isinstance(value, getattr(library, it, ())) for it in names)


def as_column(value: Any) -> Any:
    """Returns the Arrow array that the value is or that pandas wraps in it, or else None."""
    if is_a(getattr(value, "dtype", None), "pandas", "ArrowDtype"):
        return sys.modules["pyarrow"].array(getattr(value, "array", value))
    return value if is_a(value, "pyarrow", "Array", "ChunkedArray") else None


def has_numbers(column: Any) -> bool:
    types = sys.modules["pyarrow"].types
    held = column.type
    while types.is_dictionary(held) or types.is_run_end_encoded(held):
        held = held.value_type
    return bool(types.is_integer(held) or types.is_floating(held))


def unwrap(value: Any) -> Any:
    """Iterating over an Arrow array gives scalars in place of its values."""
    return value.as_py() if is_a(value, "pyarrow", "Scalar") else value


def to_numpy(value: Any) -> NDArray[Any]:
    """As `numpy.asarray`, but masks are kept, and a null is NaN or None."""
    if isinstance(value, np.ma.MaskedArray):
        return value
    if is_a(value, "pyarrow", "Table", "RecordBatch") and value.num_columns:
        return np.stack([to_numpy(it) for it in value.columns], axis=1)
    if is_a(value, "pandas", "DataFrame") and any(
        is_a(it, "pandas", "ArrowDtype") for it in value.dtypes
    ):
        return np.stack([to_numpy(it) for _, it in value.items()], axis=1)
    if (column := as_column(value)) is None:
        return np.asarray(value)
    if sys.modules["pyarrow"].types.is_integer(column.type):
        # With no encoding there is no fault, and 81 columns of digits are read far faster.
        return np.asarray(column)
    if has_numbers(column):
        return np.array(column.to_pylist(), float)
    return np.fromiter(column.to_pylist(), object, len(column))
