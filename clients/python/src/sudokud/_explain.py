"""Explains one board."""

from dataclasses import dataclass
from typing import NamedTuple

from ._boards import one_message
from ._job import Job
from ._proto import sudoku_pb as pb
from ._values import (
    OUTCOMES,
    Cell,
    Outcome,
    Placement,
    read_cell,
    read_cells,
    read_digit,
    read_name,
    read_placements,
)


class Correction(NamedTuple):
    """A likely typo: a given, and the digits that would leave exactly one solution instead."""

    cell: Cell
    digits: list[int]


@dataclass(frozen=True)
class Explanation:
    """Why a board has its outcome. The lists that do not apply to it are empty."""

    outcome: Outcome
    contradiction: list[Cell]
    """With no solution: givens that cannot all hold."""
    corrections: list[Correction]
    """With no solution: each given without which there is one."""
    forced: list[Placement]
    """With several: the open cells that are the same in all."""
    suggested_givens: list[Placement]
    """With several: givens to add that leave only the first."""
    redundant_givens: list[Cell]
    """With one: the givens that could each be removed."""
    detail: str | None
    """The cause of "conflict" and "gave_up", for people to read."""


def explain(job: Job, board: object, work_limit: int) -> Explanation:
    request = pb.ExplainRequest(board=one_message(board), work_limit=work_limit)
    reply = job.call("Explain", request, pb.ExplainResponse)
    return Explanation(
        outcome=read_name(OUTCOMES, reply.outcome),
        contradiction=read_cells(reply.contradiction),
        corrections=[
            Correction(read_cell(each.cell), [read_digit(digit) for digit in each.digits])
            for each in reply.corrections
        ],
        forced=read_placements(reply.forced),
        suggested_givens=read_placements(reply.suggested_givens),
        redundant_givens=read_cells(reply.redundant_givens),
        detail=reply.detail or None,
    )
