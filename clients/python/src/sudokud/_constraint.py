"""One more rule of a variant."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from . import _fields, _machine
from ._errors import MalformedBoardError
from ._machine import Machine
from ._proto import sudoku_pb as pb
from ._proto.enums import CONSTRAINT_KIND_NAMES, ConstraintKind
from ._values import UNKNOWN, Cell, read_name

_PREFIX = "CONSTRAINT_KIND_"
_KIND_OF = {name.upper(): name for name in CONSTRAINT_KIND_NAMES.values()}
_KEYS = ("kind", "cells", "value", "digits")
_KEYWORDS = ("lengths", "weights", "pattern", "machine", "constraints")
_PAIR_KINDS = ("pair_table", "all_pairs_table")
_UNKNOWN_KIND = re.compile(UNKNOWN + "([0-9]{1,10})")
_CELL_NAME = re.compile("r([0-9]{1,9})c([0-9]{1,9})", re.IGNORECASE)


@dataclass(frozen=True, init=False)
class Constraint:
    """One more rule. A fault in it raises nothing here: it makes its variant malformed.

    Args:
        kind: Such as "cage" or "thermo".
        cells: Names, as in "r1c1 r1c2", or pairs of row and column from 1. A line is in order.
        value: For the kinds that take one, such as the sum of a "cage".
        digits: The digits that must occur; or for a kind of table, its tuples.
        lengths: The lengths of the groups or lines into which the cells are cut.
        weights: For "weighted_sum": one for each cell.
        pattern: For "regex" and "look_and_say".
        machine: For "automaton".
        constraints: For "or" and "and".
    """

    kind: ConstraintKind
    cells: tuple[Cell, ...]
    value: int
    digits: tuple[int, ...]
    lengths: tuple[int, ...]
    weights: tuple[int, ...]
    pattern: str
    machine: Machine | None
    constraints: tuple["Constraint", ...]

    def __init__(
        self,
        kind: ConstraintKind,
        cells: str | Iterable[str | Iterable[int]] = (),
        value: int = 0,
        digits: Iterable[int] | Iterable[Iterable[int]] = (),
        *,
        lengths: Iterable[int] = (),
        weights: Iterable[int] = (),
        pattern: str = "",
        machine: Machine | None = None,
        constraints: Iterable["Constraint"] = (),
    ) -> None:
        cells, digits, lengths, weights = map(_fields.kept, (cells, digits, lengths, weights))
        constraints = _fields.kept(constraints)
        self._fault: str | None
        vars(self).update(kind=kind, cells=cells, value=value, digits=digits, _fault=None)
        vars(self).update(lengths=lengths, weights=weights, pattern=pattern, machine=machine)
        vars(self).update(constraints=constraints)
        try:
            places = read_cells(cells)
            kind = _read_kind(kind)
            weights = _fields.items("weights", weights)
            vars(self).update(
                kind=kind,
                cells=places,
                value=_fields.whole_number("value", value),
                digits=_read_digits(digits, 2 if kind in _PAIR_KINDS else len(places)),
                lengths=_fields.whole_numbers("lengths", lengths),
                weights=tuple([_fields.signed_number("weights", it) for it in weights]),
                pattern=_fields.text("pattern", pattern),
                machine=_machine.read_machine(machine),
                constraints=read_constraints(constraints),
            )
        except MalformedBoardError as fault:
            vars(self).update(_fault=str(fault))

    def __repr__(self) -> str:
        cells = self.cells if self._fault else " ".join(map(str, self.cells))
        arguments = [self.kind, cells, self.value, self.digits]
        while not self._fault and not arguments[-1]:
            arguments.pop()
        given = {key: getattr(self, key) for key in _KEYWORDS}
        keywords = [f"{key}={it!r}" for key, it in given.items() if _is_set(it)]
        return f"Constraint({', '.join([*map(repr, arguments), *keywords])})"


def read_constraints(given: object) -> tuple[Constraint, ...]:
    items = enumerate(_fields.items("constraints", given))
    try:
        return tuple([_read_constraint(f"constraints[{index}]", it) for index, it in items])
    except RecursionError:
        raise MalformedBoardError("constraints: they are nested too deeply") from None


def _read_constraint(field: str, given: Any) -> Constraint:
    """Takes a `Constraint`, its JSON form, or the kind of a rule that needs no cells."""
    if isinstance(given, Mapping):
        members = _fields.members(field, given, _KEYS + _KEYWORDS)
        arguments: list[Any] = [members.get(key) for key in _KEYS]
        keywords: dict[str, Any] = {key: members.get(key) for key in _KEYWORDS}
        constraint = Constraint(*arguments, **keywords)
    elif isinstance(given, str):
        kind: Any = given
        constraint = Constraint(kind)
    elif isinstance(given, Constraint):
        constraint = given
    else:
        raise _fields.unexpected(field, "a Constraint", given)
    if constraint._fault is not None:
        raise MalformedBoardError(f"{field}.{constraint._fault}")
    return constraint


def to_json(constraint: Constraint) -> dict[str, Any]:
    unknown = _UNKNOWN_KIND.fullmatch(constraint.kind)
    members: dict[str, Any] = {
        "kind": int(unknown[1]) if unknown else _PREFIX + constraint.kind.upper(),
        "cells": [{"row": row, "column": column} for row, column in constraint.cells],
        "value": constraint.value,
        "digits": list(constraint.digits),
        "lengths": list(constraint.lengths),
        "weights": list(constraint.weights),
        "pattern": constraint.pattern,
        "constraints": [to_json(it) for it in constraint.constraints],
    }
    if constraint.machine is not None:
        members["machine"] = {key: list(it) for key, it in vars(constraint.machine).items()}
    return {key: value for key, value in members.items() if value}


def from_message(message: pb.Constraint) -> Constraint:
    kind: Any = message.kind
    cells = [(cell.row, cell.column) for cell in message.cells]
    keywords = {key: getattr(message, key) for key in _KEYWORDS}
    keywords["constraints"] = map(from_message, message.constraints)
    lists = (getattr(message.machine, key) for key in _machine.KEYS)
    keywords["machine"] = Machine(*lists) if message.HasField("machine") else None
    return Constraint(kind, cells, message.value, message.digits, **keywords)


def _is_set(value: object) -> bool:
    return value is not None and not (isinstance(value, tuple | str) and not value)


def _read_kind(kind: object) -> ConstraintKind:
    if isinstance(kind, str) and (found := _KIND_OF.get(kind.upper().removeprefix(_PREFIX))):
        return found
    # A newer server's kind keeps its number, so that its puzzles can be sent back.
    unknown = _UNKNOWN_KIND.fullmatch(kind) if isinstance(kind, str) else None
    number = int(unknown[1]) if unknown else kind
    if type(number) is int and 0 < number < 2**31:
        return read_name(CONSTRAINT_KIND_NAMES, number)
    raise _fields.unexpected("kind", "a known kind of constraint", kind)


def read_cells(cells: object, field: str = "cells") -> tuple[Cell, ...]:
    if isinstance(cells, str):
        cells = cells.replace(",", " ").split()
    return tuple([_read_cell(it, field) for it in _fields.items(field, cells)])


def _read_cell(cell: object, field: str) -> Cell:
    pair: tuple[object, ...] = ()
    if _fields.is_list(cell):
        pair = _fields.items(field, cell)
    elif isinstance(cell, Mapping):
        members = _fields.members(field, cell, Cell._fields)
        pair = (members.get("row"), members.get("column"))
    elif isinstance(cell, str) and (name := _CELL_NAME.fullmatch(cell)):
        pair = tuple(map(int, name.groups()))
    if len(pair) != 2:
        raise _fields.unexpected(field, 'a name such as "r1c1", or a row and a column', cell)
    return Cell(_fields.whole_number(field, pair[0]), _fields.whole_number(field, pair[1]))


def _read_digits(digits: object, cells: int) -> tuple[int, ...]:
    values = _fields.items("digits", digits)
    if values and _fields.is_list(values[0]):
        tuples = [_fields.items("digits", it) for it in values]
        if any(len(it) != cells for it in tuples):
            raise MalformedBoardError(f"digits: each tuple must have {cells}, one for each cell")
        values = tuple(digit for it in tuples for digit in it)
    return _fields.whole_numbers("digits", values)
