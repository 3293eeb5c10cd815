"""Solves a chunk of boards.

Every row goes through SolvePacked, which is cheap but knows only 81 cells and gives no reasons.
The rows that it turns down go through SolveBatch, for their reason, pencil marks or rules.
A chunk of nothing but variants goes there at once.
"""

from collections.abc import Generator, Mapping
from functools import partial

import numpy as np

from ._arrays import Bytes
from ._boards import Rows, pack, select, to_messages
from ._columns import Lists
from ._errors import BadReplyError
from ._job import Job
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._proto.enums import OUTCOME_NAMES
from ._resume import bulk_replies, bulk_results
from ._solve_one import read_answer
from ._source import Source
from ._values import SOLVED
from ._variant import Variant, size_of

# 2.7 MB a request: enough to hide the cost of a call, and within the server's default limits.
CHUNK_BOARDS = 32768
# SolveBatch would word it better, but only by doing all the work again.
GAVE_UP_DETAIL = "the work limit was reached"

_UNSENT = {
    "outcome": "malformed",
    "solution": None,
    "count": 0,
    "count_is_exact": False,
    "detail": None,
}
_NAMES = np.array([OUTCOME_NAMES.get(number) for number in range(256)], dtype=object)
_IS_OUTCOME = np.isin(np.arange(256), list(OUTCOME_NAMES))
_IS_SOLVED = np.isin(np.arange(256), SOLVED)
_IS_DECIDED = np.isin(np.arange(256), [pb.OUTCOME_UNIQUE, pb.OUTCOME_UNSOLVABLE])


def column_names(options: pb.SolveOptions) -> tuple[str, ...]:
    if options.mode == pb.MODE_COUNT:
        return ("outcome", "count", "count_is_exact", "detail")
    return ("outcome", "solution", "detail")


def solve(job: Job, source: Source, options: pb.SolveOptions) -> Generator[Lists, None, None]:
    chunks = source.chunks(CHUNK_BOARDS, job.settings.max_calls)
    return map_in_order(job, partial(_solve_chunk, job, options), chunks)


def _solve_chunk(job: Job, options: pb.SolveOptions, rows: Rows) -> Lists:
    if all(isinstance(row, Variant | Mapping) for row in rows):
        unsolved = {name: [_UNSENT[name]] * len(rows) for name in column_names(options)}
        _solve_in_full(job, options, rows, list(range(len(rows))), unsolved)
        return unsolved
    cells = pack(rows)
    replies = bulk_replies(
        job,
        "SolvePacked",
        pb.SolvePackedResponse,
        len(rows),
        lambda start, stop: pb.SolvePackedRequest(
            cells=cells[start * 81 : stop * 81], options=options
        ),
        partial(_count_results, options),
    )
    outcomes = np.frombuffer(b"".join([reply.outcomes for reply in replies]), np.uint8)
    if not _IS_OUTCOME[outcomes].all():
        raise BadReplyError("unknown outcome")

    columns: Lists = {"outcome": _NAMES[outcomes].tolist()}
    if options.mode == pb.MODE_COUNT:
        columns |= _read_counts(replies, outcomes, options)
    else:
        columns["solution"] = _read_solutions(replies, outcomes)
    columns["detail"] = [None] * len(rows)
    for index in np.flatnonzero(outcomes == pb.OUTCOME_GAVE_UP).tolist():
        columns["detail"][index] = GAVE_UP_DETAIL

    turned_down = (outcomes == pb.OUTCOME_MALFORMED) | (outcomes == pb.OUTCOME_CONFLICT)
    if turned_down.any():
        _solve_in_full(job, options, rows, np.flatnonzero(turned_down).tolist(), columns)
    return columns


def _count_results(options: pb.SolveOptions, reply: pb.SolvePackedResponse, index: int) -> int:
    boards = len(reply.outcomes)
    if reply.first_index != index:
        raise BadReplyError(f"expected result {index}, found {reply.first_index}")
    if len(reply.solution_counts) != (boards if options.mode == pb.MODE_COUNT else 0):
        raise BadReplyError(f"the counts do not fit {boards} boards")
    return boards


def _read_solutions(replies: list[pb.SolvePackedResponse], outcomes: Bytes) -> list[str | None]:
    is_solved = _IS_SOLVED[outcomes]
    solutions: list[str | None] = []
    for reply in replies:
        # Each look at the field copies it.
        digits = np.frombuffer(reply.solutions, np.uint8)
        if len(digits) != 81 * len(reply.outcomes):
            raise BadReplyError(f"the solutions do not fit {len(reply.outcomes)} boards")
        grids = digits.reshape(-1, 81)
        if grids.min() < ord("1") or grids.max() > ord("9"):
            solved = grids[is_solved[len(solutions) : len(solutions) + len(grids)]]
            if ((solved < ord("1")) | (solved > ord("9"))).any():
                raise BadReplyError("a solution is not 81 digits")
        # Widened to NumPy's text type, the rows become strings faster than by slicing.
        solutions += grids.astype(np.uint32).view("U81").ravel().tolist()
    for index in np.flatnonzero(~is_solved).tolist():
        solutions[index] = None
    return solutions


def _read_counts(
    replies: list[pb.SolvePackedResponse], outcomes: Bytes, options: pb.SolveOptions
) -> Lists:
    counts: list[int] = []
    for reply in replies:
        counts += reply.solution_counts
    is_below_limit = np.array(counts, np.uint64) < options.count_limit
    is_exact = _IS_DECIDED[outcomes] | ((outcomes == pb.OUTCOME_MULTIPLE) & is_below_limit)
    return {"count": counts, "count_is_exact": is_exact.tolist()}


def _solve_in_full(
    job: Job, options: pb.SolveOptions, rows: Rows, indices: list[int], columns: Lists
) -> None:
    boards = to_messages(select(rows, indices))
    results = bulk_results(
        job,
        "SolveBatch",
        pb.SolveBatchResponse,
        boards,
        lambda some: pb.SolveBatchRequest(boards=some, options=options),
    )
    for index, board, result in zip(indices, boards, results, strict=True):
        if isinstance(board, str):
            columns["detail"][index] = board
            continue
        answer = read_answer(result, options, size_of(board))
        for name, column in columns.items():
            column[index] = getattr(answer, name)
