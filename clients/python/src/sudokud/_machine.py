"""The machine of an automaton."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from . import _fields
from ._errors import MalformedBoardError

KEYS = ("starts", "accepting", "transitions", "breaks")


@dataclass(frozen=True)
class Machine:
    """A finite machine that reads a line's digits in order. Its states are numbers from 0.

    Args:
        starts: The states in which it may start.
        accepting: The states in which it may end.
        transitions: Its moves, each a state, a digit and the next state. The digit 0 is a break.
        breaks: The places among the constraint's cells, from 0, before which it reads a break.
    """

    starts: Iterable[int]
    accepting: Iterable[int]
    transitions: Iterable[int] | Iterable[Iterable[int]]
    breaks: Iterable[int] = ()


def read_machine(given: Any) -> Machine | None:
    """Takes a `Machine` or its JSON form, and gives one with a flat tuple in each field."""
    if given is None:
        return None
    is_machine = isinstance(given, Machine)
    members = vars(given) if is_machine else _fields.members("machine", given, KEYS)
    lists = {key: _fields.items(f"machine.{key}", members.get(key)) for key in KEYS}
    if lists["transitions"] and _fields.is_list(lists["transitions"][0]):
        moves = [_fields.items("machine.transitions", it) for it in lists["transitions"]]
        if any(len(it) != 3 for it in moves):
            raise MalformedBoardError("machine.transitions: each move takes three numbers")
        lists["transitions"] = tuple(number for move in moves for number in move)
    return Machine(*(_fields.whole_numbers(f"machine.{key}", lists[key]) for key in KEYS))
