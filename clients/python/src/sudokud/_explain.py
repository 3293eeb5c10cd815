"""Explains one board."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ._boards import one_message
from ._errors import BadReplyError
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
from ._variant import size_of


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
    contradicting_constraints: list[int] = field(default_factory=list)
    """With no solution: the positions in `Variant.constraints` of the rules that are at fault."""
    true_candidates: str | None = None
    """With several: pencil marks of the digits that each cell holds in some solution."""


def explain(job: Job, board: object, work_limit: int) -> Explanation:
    request = pb.ExplainRequest(board=one_message(board), work_limit=work_limit)
    reply = job.call("Explain", request, pb.ExplainResponse)
    size, constraints = size_of(request.board), len(request.board.variant.constraints)
    if any(it >= constraints for it in reply.contradicting_constraints):
        raise BadReplyError("a contradicting constraint is not among the board's")
    if len(reply.true_candidates) not in (0, size**3):
        raise BadReplyError(f"the true candidates are not {size**3} pencil marks")
    return Explanation(
        outcome=read_name(OUTCOMES, reply.outcome),
        contradiction=read_cells(reply.contradiction, size),
        corrections=[
            Correction(read_cell(each.cell, size), [read_digit(it, size) for it in each.digits])
            for each in reply.corrections
        ],
        forced=read_placements(reply.forced, size),
        suggested_givens=read_placements(reply.suggested_givens, size),
        redundant_givens=read_cells(reply.redundant_givens, size),
        detail=reply.detail or None,
        contradicting_constraints=list(reply.contradicting_constraints),
        true_candidates=reply.true_candidates or None,
    )
