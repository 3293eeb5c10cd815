"""Turns the keywords of a call into the fields of its request."""

import operator
from collections.abc import Mapping
from numbers import Integral
from typing import Any, TypeVar

from google.protobuf.descriptor import EnumDescriptor
from google.protobuf.message import Message

Request = TypeVar("Request", bound=Message)


def to_request(request: type[Request], known: type, keywords: Mapping[str, Any]) -> Request:
    """`known` is the TypedDict of the keywords that the call takes. None leaves a field unset."""
    if unknown := set(keywords) - set(known.__annotations__):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    fields = {name: value for name, value in keywords.items() if value is not None}
    descriptor: Any = request.DESCRIPTOR
    for name, value in fields.items():
        if enum := descriptor.fields_by_name[name].enum_type:
            fields[name] = _number(name, enum, value)
        elif name.endswith("limit"):
            fields[name] = _limit(name, value)
        elif name.endswith("_ms"):
            fields[name] = _milliseconds(name, value)
        elif name.startswith("max_") and value == 0:
            # On the wire, 0 means that there is no maximum.
            raise ValueError(f"{name} must not be 0")
    return request(**fields)


def with_fields(request: Request, **fields: Any) -> Request:
    """Returns a copy of `request` that also has these fields."""
    copy = type(request)(**fields)
    copy.MergeFrom(request)
    return copy


def _number(argument: str, enum: EnumDescriptor, name: str) -> int:
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    numbers = {it.name.removeprefix(prefix).lower(): it.number for it in enum.values if it.number}
    if name not in numbers:
        raise ValueError(f"{argument} must be one of {', '.join(numbers)}; not {name!r}")
    return int(numbers[name])


def _milliseconds(name: str, value: int) -> int:
    if not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number of milliseconds, not {value!r}")
    if not 0 <= value < 2**32:
        raise ValueError(f"{name} must be from 0 to {2**32 - 1}, not {value}")
    return int(value)


def _limit(name: str, limit: int) -> int:
    """Refuses 0, which on the wire asks for the default."""
    if not 0 < operator.index(limit) < 2**64:
        raise ValueError(f"{name} must be a positive 64-bit integer or None, not {limit}")
    return int(limit)
