"""Finds the reply in each row of `text`. Taking a grid from it is the server's job."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from . import _fields
from ._arrow import unwrap
from ._errors import MalformedBoardError
from ._source import Source

# The other parts of a message are its reasoning, images and calls of tools.
_TEXT_PARTS = ("text", "output_text")


def text_source(text: Any) -> Source:
    # As a list, an array of texts is never taken for the cells of boards.
    text = text.tolist() if isinstance(text, np.ndarray) else unwrap(text)
    if _is_one_reply(text):
        return Source([text])
    if hasattr(text, "columns"):
        raise TypeError("text must be one column, not a table")
    if not _fields.is_list(text):
        raise TypeError(
            f"text must be text, chat messages or many of them, not {type(text).__name__}"
        )
    return Source(text)


def _is_one_reply(text: object) -> bool:
    """Messages that are all the assistant's are many replies, and not one conversation."""
    if isinstance(text, list | tuple):
        are_messages = all(map(_is_message, text))
        return are_messages and any(it["role"] != "assistant" for it in text)
    return isinstance(text, str | bytes | bytearray) or _is_message(text) or _fields.is_null(text)


def read_reply(row: Any) -> str:
    """Takes text, a message or a conversation. Raises `MalformedBoardError`."""
    if not isinstance(row, str):
        row = unwrap(row)
        if _is_message(row) or _fields.is_list(row):
            row = _last_reply([row] if _is_message(row) else list(row))
    if _fields.is_null(row):
        raise MalformedBoardError("text: the reply is missing")
    if not isinstance(row, str | bytes | bytearray):
        raise _fields.unexpected("text", "text or chat messages", row)
    if not isinstance(row, str):
        return row.decode(errors="replace")
    if row.isascii():
        return row
    # Protobuf refuses lone surrogates. The usual "?" in their place could pass for a blank cell.
    return row.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_message(value: object) -> bool:
    return isinstance(value, Mapping) and isinstance(value.get("role"), str)


def _last_reply(messages: Sequence[Any]) -> object:
    for message in messages:
        if not _is_message(message):
            raise _fields.unexpected("text", "a chat message with a role", message)
    replies = [it for it in messages if it["role"] == "assistant"]
    if not replies:
        raise MalformedBoardError("text: no message is the assistant's")
    content = replies[-1].get("content")
    if not _fields.is_list(content):
        return content
    return "\n".join([text for it in content if (text := _text_of_part(it)) is not None])


def _text_of_part(part: object) -> str | None:
    if not isinstance(part, Mapping):
        raise _fields.unexpected("text", "a dict as each part of a message", part)
    text = part.get("text")
    return text if part.get("type") in _TEXT_PARTS and isinstance(text, str) else None
