"""Reads the fields of a variant from Python or JSON values. Each fault names its field."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from numbers import Real
from typing import Any

from ._errors import MalformedBoardError


def unexpected(field: str, expected: str, value: object) -> MalformedBoardError:
    is_printable = value is None or isinstance(value, str | float) or _is_small_int(value)
    found = f"{value!r:.40}" if is_printable else type(value).__name__
    return MalformedBoardError(f"{field}: expected {expected}, found {found}")


def whole_number(field: str, value: Any) -> int:
    """Takes 5.0 and "5" too, as JSON and data frames have them. None is 0."""
    if type(value) is int and 0 <= value < 2**32:
        return value
    if value is None:
        return 0
    if isinstance(value, Real | str) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            number = float(value)
            if number.is_integer() and 0 <= number < 2**32:
                return int(number)
    raise unexpected(field, "a whole number of 32 bits", value)


def whole_numbers(field: str, values: object) -> tuple[int, ...]:
    return tuple([whole_number(field, it) for it in items(field, values)])


def signed_number(field: str, value: Any) -> int:
    """As `whole_number`, but it may be negative."""
    if isinstance(value, Real | str) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            number = float(value)
            if number.is_integer() and abs(number) < 2**31:
                return int(number)
    raise unexpected(field, "a whole number of 32 bits", value)


def text(field: str, value: object) -> str:
    """Replaces lone surrogates, which protobuf refuses. None is empty."""
    if value is None:
        return ""
    if isinstance(value, bytes | bytearray):
        return value.decode(errors="replace")
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    raise unexpected(field, "text", value)


def is_null(value: object) -> bool:
    """Whether it is None, or what pandas has in its place."""
    is_nan = isinstance(value, float) and value != value
    return value is None or is_nan or type(value).__name__ == "NAType"


def is_list(value: object) -> bool:
    """Whether it is any iterable of items: a list, an array, a set or a generator."""
    if isinstance(value, list | tuple):
        return True
    is_scalar = isinstance(value, str | bytes | bytearray) or getattr(value, "ndim", 1) == 0
    return isinstance(value, Iterable) and not is_scalar and not isinstance(value, Mapping)


def kept(value: Any) -> Any:
    """Returns the value in a form that can be read twice."""
    return tuple(value) if isinstance(value, Iterator) else value


def items(field: str, value: Any) -> tuple[Any, ...]:
    """None is empty."""
    if value is None:
        return ()
    if not is_list(value):
        raise unexpected(field, "a list", value)
    return tuple(value)


def members(field: str, value: object, keys: Collection[str]) -> Mapping[str, Any]:
    """Refuses an unknown key, since it may be a rule."""
    if not isinstance(value, Mapping):
        raise unexpected(field, "a dict", value)
    for key in value:
        if key not in keys:
            raise unexpected(field, f"only the keys {', '.join(keys)}", key)
    return value


def _is_small_int(value: object) -> bool:
    return isinstance(value, int) and value.bit_length() <= 128
