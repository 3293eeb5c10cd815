"""Solves a chunk of boards.

Every row goes through SolvePacked, which is cheap but knows only 81 cells and gives no reasons.
The rows that it turns down go through SolveBatch, for their reason, pencil marks or rules.
A chunk of nothing but variants goes there at once.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np

from ._arrays import ZERO, Bytes
from ._boards import Rows, pack, select, to_messages
from ._columns import Schema
from ._errors import BadReplyError
from ._job import Job
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._proto.enums import OUTCOME_NAMES
from ._results import Lists, Results
from ._resume import bulk_replies, bulk_results
from ._solve_one import read_answer
from ._source import Boards, Source
from ._text_column import TextColumn
from ._values import NO_SOLUTION, SOLVED, read_name
from ._variant import Variant, extent_of

# 2.7 MB a request: enough to hide the cost of a call, and within the server's default limits.
CHUNK_BOARDS = 32768
# SolveBatch would word it better, but only by doing all the work again.
GAVE_UP_DETAIL = "the work limit or the time limit was reached"

_UNSENT = {
    "outcome": "malformed",
    "solution": None,
    "count": 0,
    "count_is_exact": False,
    "detail": None,
}
NAMES = np.array([None, *(read_name(OUTCOME_NAMES, it) for it in range(1, 256))], dtype=object)
IS_TURNED_DOWN = np.isin(np.arange(256), [pb.OUTCOME_MALFORMED, pb.OUTCOME_CONFLICT])
_MAY_BE_SOLVED = ~np.isin(np.arange(256), NO_SOLUTION)
_IS_SOLVED = np.isin(np.arange(256), SOLVED)
_IS_DECIDED = np.isin(np.arange(256), [pb.OUTCOME_UNIQUE, pb.OUTCOME_UNSOLVABLE])


def solve(job: Job, boards: Boards, options: pb.SolveOptions) -> Results:
    source = Source(boards, packs=True)
    rows = source.chunks(CHUNK_BOARDS, job.max_calls)
    chunks = map_in_order(job, partial(_solve_chunk, job, options), rows)
    return Results(job, _schema(options), chunks, source.length, source.index)


def _schema(options: pb.SolveOptions) -> Schema:
    if options.mode == pb.MODE_COUNT:
        return {"outcome": "str", "count": "int", "count_is_exact": "bool", "detail": "str | None"}
    return {"outcome": "str", "solution": "str | None", "detail": "str | None"}


def _solve_chunk(job: Job, options: pb.SolveOptions, rows: Rows) -> Lists:
    if not isinstance(rows, TextColumn) and all(isinstance(row, Variant | Mapping) for row in rows):
        unsolved = {name: [_UNSENT[name]] * len(rows) for name in _schema(options)}
        solve_in_full(job, options, rows, list(range(len(rows))), unsolved)
        return unsolved
    outcomes, replies = solve_packed(job, options, rows)
    columns: Lists = {"outcome": NAMES[outcomes].tolist()}
    if options.mode == pb.MODE_COUNT:
        columns |= _read_counts(replies, outcomes, options)
    else:
        columns["solution"] = _read_solutions(replies, outcomes)
    columns["detail"] = [None] * len(rows)
    for index in np.flatnonzero(outcomes == pb.OUTCOME_GAVE_UP).tolist():
        columns["detail"][index] = GAVE_UP_DETAIL

    turned_down = IS_TURNED_DOWN[outcomes]
    if turned_down.any():
        solve_in_full(job, options, rows, np.flatnonzero(turned_down).tolist(), columns)
    return columns


def solve_packed(
    job: Job, options: pb.SolveOptions, rows: Rows
) -> tuple[Bytes, list[pb.SolvePackedResponse]]:
    """The first trip: the number of each row's outcome, and the replies."""
    cells = pack(rows)
    replies = bulk_replies(
        job,
        "SolvePacked",
        pb.SolvePackedResponse,
        len(rows),
        lambda start, stop: pb.SolvePackedRequest(
            cells=cells[start * 81 : stop * 81], options=options
        ),
        partial(_count_results, job, options),
    )
    outcomes = np.frombuffer(b"".join([reply.outcomes for reply in replies]), np.uint8)
    if not outcomes.all():
        raise BadReplyError("an outcome is missing")
    return outcomes, replies


def _count_results(
    job: Job, options: pb.SolveOptions, reply: pb.SolvePackedResponse, index: int
) -> int:
    boards = len(reply.outcomes)
    if reply.first_index != index:
        raise BadReplyError(f"expected result {index}, found {reply.first_index}")
    if len(reply.solution_counts) != (boards if options.mode == pb.MODE_COUNT else 0):
        raise BadReplyError(f"the counts do not fit {boards} boards")
    # The others are not done before their second trip.
    job.progress.add(boards - int(IS_TURNED_DOWN[np.frombuffer(reply.outcomes, np.uint8)].sum()))
    return boards


def read_grids(replies: list[pb.SolvePackedResponse], outcomes: Bytes) -> Iterator[Bytes]:
    """Each reply's solutions, as rows of 81 ASCII digits. A row with none is all "0"."""
    start = 0
    for reply in replies:
        # Each look at the field copies it.
        digits = np.frombuffer(reply.solutions, np.uint8)
        if len(digits) != 81 * len(reply.outcomes):
            raise BadReplyError(f"the solutions do not fit {len(reply.outcomes)} boards")
        grids = digits.reshape(-1, 81)
        own = outcomes[start : start + len(grids)]
        start += len(grids)
        # An outcome that promises no solution, such as a newer server's, may still have one.
        is_solved = _IS_SOLVED[own] | (_MAY_BE_SOLVED[own] & (grids[:, 0] != ZERO))
        solved = grids if is_solved.all() else grids[is_solved]
        if solved.size and (solved.min() <= ZERO or solved.max() > ZERO + 9):
            raise BadReplyError("a solution is not 81 digits")
        yield (
            grids if solved is grids else np.where(is_solved[:, np.newaxis], grids, np.uint8(ZERO))
        )


def _read_solutions(replies: list[pb.SolvePackedResponse], outcomes: Bytes) -> list[str | None]:
    solutions: list[str | None] = []
    for grids in read_grids(replies, outcomes):
        start = len(solutions)
        solutions += _to_strings(grids)
        for index in np.flatnonzero(grids[:, 0] == ZERO).tolist():
            solutions[start + index] = None
    return solutions


def _to_strings(grids: Bytes) -> list[str]:
    """Splitting lines is the quickest way that Python has to make many strings."""
    lines = np.full((len(grids), 82), ord("\n"), np.uint8)
    lines[:, :81] = grids
    return str(lines.data, "latin-1").split("\n")[:-1]


def _read_counts(
    replies: list[pb.SolvePackedResponse], outcomes: Bytes, options: pb.SolveOptions
) -> Lists:
    counts: list[int] = []
    for reply in replies:
        counts += reply.solution_counts
    is_below_limit = np.array(counts, np.uint64) < options.count_limit
    is_exact = _IS_DECIDED[outcomes] | ((outcomes == pb.OUTCOME_MULTIPLE) & is_below_limit)
    return {"count": counts, "count_is_exact": is_exact.tolist()}


def solve_in_full(
    job: Job, options: pb.SolveOptions, rows: Rows, indices: list[int], columns: Mapping[str, Any]
) -> None:
    """The second trip, for the rows at `indices`. It fills their places in `columns`."""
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
        answer = read_answer(result, options, extent_of(board))
        for name, column in columns.items():
            column[index] = getattr(answer, name)
