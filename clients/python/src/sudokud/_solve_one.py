"""The options of a search, and the full answer for one board."""

from dataclasses import dataclass

from ._boards import one_message
from ._job import Job
from ._proto import sudoku_pb as pb
from ._values import (
    OUTCOMES,
    SOLVED,
    Cell,
    Mode,
    Outcome,
    read_cells,
    read_name,
    read_solution,
    write_limit,
)
from ._variant import size_of

_MODES = {"check_unique": pb.MODE_CHECK_UNIQUE, "any": pb.MODE_ANY, "count": pb.MODE_COUNT}


@dataclass(frozen=True)
class Answer:
    """All that the server says about one board."""

    outcome: Outcome
    solution: str | None
    other_solution: str | None
    """A second solution, for "multiple" in the default mode."""
    count: int
    """The solutions found: a lower bound, unless `count_is_exact`."""
    count_is_exact: bool
    detail: str | None
    """The cause of "conflict" and "gave_up", for people to read."""
    conflicts: list[Cell]
    """Every cell in a clash."""


def solve_options(
    mode: Mode | None, count_limit: int | None, work_limit: int | None
) -> pb.SolveOptions:
    if mode is None:
        mode = "check_unique" if count_limit is None else "count"
    if mode not in _MODES:
        raise ValueError(f"mode must be one of {', '.join(_MODES)}, not {mode!r}")
    if count_limit is not None and mode != "count":
        raise ValueError(f"count_limit has no meaning in the mode {mode!r}")
    return pb.SolveOptions(
        mode=_MODES[mode],
        count_limit=write_limit("count_limit", count_limit),
        work_limit=write_limit("work_limit", work_limit),
    )


def solve_one(job: Job, board: object, options: pb.SolveOptions) -> Answer:
    request = pb.SolveRequest(board=one_message(board), options=options)
    return read_answer(
        job.call("Solve", request, pb.SolveResponse), options, size_of(request.board)
    )


def read_answer(reply: pb.SolveResponse, options: pb.SolveOptions, size: int) -> Answer:
    is_solved = reply.outcome in SOLVED and options.mode != pb.MODE_COUNT
    has_other = reply.HasField("other_solution")
    return Answer(
        outcome=read_name(OUTCOMES, reply.outcome),
        solution=read_solution(reply.solution, size) if is_solved else None,
        other_solution=read_solution(reply.other_solution, size) if has_other else None,
        count=reply.solution_count,
        count_is_exact=reply.count_is_exact,
        detail=reply.detail or None,
        conflicts=read_cells(reply.conflicts, size),
    )
