"""Turns a column into one of pyarrow, polars or pandas, of a type that its values do not affect.

The libraries are no dependencies, so each is imported only when it is asked for.
"""

from importlib import import_module
from typing import Any, NamedTuple

from ._variant import Variant

PUZZLE = "Variant | str"


class _Types(NamedTuple):
    arrow: str
    polars: str
    pandas: str
    nullable_pandas: str


# By the type of a column's values, as a `Schema` spells it.
_SCALARS = {
    "str": _Types("string", "String", "str", "str"),
    "bool": _Types("bool", "Boolean", "bool", "boolean"),
    "int": _Types("int64", "Int64", "int64", "Int64"),
    "uint64": _Types("uint64", "UInt64", "uint64", "UInt64"),
    "float": _Types("float64", "Float64", "float64", "float64"),
}
_SCALARS[PUZZLE] = _SCALARS["str"]


def to_arrow(values: list[Any], annotation: str) -> Any:
    pa = import_module("pyarrow")
    types, is_list = _types(annotation)
    item = pa.type_for_alias(types.arrow)
    # A copy, or pyarrow would ask a `Column` to convert itself again.
    return pa.array(list(storable(values, annotation)), pa.list_(item) if is_list else item)


def to_polars(values: list[Any], annotation: str) -> Any:
    pl = import_module("polars")
    types, is_list = _types(annotation)
    item = getattr(pl, types.polars)
    return pl.Series(values=storable(values, annotation), dtype=pl.List(item) if is_list else item)


def to_pandas(values: list[Any], annotation: str, index: Any, name: str) -> Any:
    """Lists and puzzles stay objects."""
    pd = import_module("pandas")
    types, is_list = _types(annotation)
    dtype = types.nullable_pandas if annotation.endswith(" | None") else types.pandas
    if is_list or annotation.startswith(PUZZLE):
        dtype = "object"
    elif dtype == "str" and not isinstance(pd.api.types.pandas_dtype(dtype), pd.StringDtype):
        # Before pandas 3, "str" stands for objects, which lose their type if all are missing.
        dtype = "string"
    return pd.Series(values, index, dtype=dtype, name=name)


def storable(values: list[Any], annotation: str) -> list[Any]:
    """Puts its JSON in place of each variant, so that a column of puzzles is all text."""
    if not annotation.startswith(PUZZLE):
        return values
    return [it.to_json() if isinstance(it, Variant) else it for it in values]


def _types(annotation: str) -> tuple[_Types, bool]:
    """Returns the types of the values or of their items, and whether the values are lists."""
    name = annotation.removesuffix(" | None")
    return _SCALARS[name.removeprefix("list[").removesuffix("]")], name.startswith("list[")
