"""Prints results short. A call may return millions of rows, and a hint hundreds of steps."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any

# A list ends after this many items, or after the one that takes it past this many characters.
LIST_ITEMS = 10
LIST_CHARACTERS = 200
# Enough for any detail, and for the grid of a 16x16.
ITEM_CHARACTERS = 300


def short_list(items: Collection[Any]) -> str:
    shown: list[str] = []
    length = 0
    for item in items:
        if len(shown) == LIST_ITEMS or length > LIST_CHARACTERS:
            shown.append(f"... {len(items) - len(shown):,} more")
            break
        shown.append(_short(item))
        length += len(shown[-1]) + len(", ")
    return f"[{', '.join(shown)}]"


def short_record(record: Any) -> str:
    """The `repr` of a dataclass, without its empty fields."""
    values = ((it.name, getattr(record, it.name)) for it in fields(record))
    shown = [f"{name}={_short(it)}" for name, it in values if not _is_empty(it)]
    return f"{type(record).__name__}({', '.join(shown)})"


def _is_empty(value: object) -> bool:
    return value is None or (isinstance(value, str | list | tuple) and not value)


def _short(value: object) -> str:
    if isinstance(value, list) or type(value) is tuple:
        return short_list(value)
    text = repr(value)
    # The last character closes the quotes or brackets.
    return text if len(text) <= ITEM_CHARACTERS else f"{text[:ITEM_CHARACTERS]}...{text[-1]}"
