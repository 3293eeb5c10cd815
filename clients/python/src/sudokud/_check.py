"""Grades attempts in bulk."""

from collections.abc import Generator, Iterator
from functools import partial

from ._boards import Rows, select, sized_message, to_messages
from ._columns import Lists, from_rows
from ._job import Job
from ._options import with_fields
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._proto.replies import ATTEMPT_RESULT_COLUMNS, read_attempt_result
from ._resume import bulk_results
from ._source import Source
from ._variant import size_of

CHUNK_ATTEMPTS = 2048
# A grade can list every cell, and the one reply must stay under gRPC's 4 MiB.
GRADE_BYTES_PER_CELL = 8

_UNEQUAL = "the numbers of puzzles and attempts differ"


def check(
    job: Job, puzzles: Source, attempts: Source, options: pb.CheckAttemptsRequest
) -> Generator[Lists, None, None]:
    if not puzzles.is_one_board and len({puzzles.length, attempts.length} - {None}) > 1:
        raise ValueError(f"{_UNEQUAL}: {puzzles.length} and {attempts.length}")
    has_indices = puzzles.index is not None and attempts.index is not None
    if has_indices and not puzzles.index.equals(attempts.index):
        raise ValueError("puzzles and attempts are paired by position, but their indices differ")
    pairs = _pairs(puzzles, attempts.chunks(CHUNK_ATTEMPTS, job.settings.max_calls))
    return map_in_order(job, partial(_check_chunk, job, options), pairs)


def _pairs(puzzles: Source, chunks: Iterator[Rows]) -> Iterator[tuple[Rows, Rows]]:
    only = puzzles.take(1) if puzzles.is_one_board else None
    for attempts in chunks:
        count = len(attempts)
        rows = puzzles.take(count) if only is None else select(only, [0] * count)
        if len(rows) < count:
            raise ValueError(_UNEQUAL)
        yield rows, attempts
    if len(puzzles.take(1)):
        raise ValueError(_UNEQUAL)


def _check_chunk(job: Job, options: pb.CheckAttemptsRequest, pair: tuple[Rows, Rows]) -> Lists:
    puzzles = to_messages(pair[0])
    sizes = [9 if isinstance(it, str) else size_of(it) for it in puzzles]
    are_all_9x9 = set(sizes) == {9}
    attempts = to_messages(pair[1]) if are_all_9x9 else _sized_attempts(pair[1], sizes)
    results = bulk_results(
        job,
        "CheckAttempts",
        pb.CheckAttemptsResponse,
        list(map(_attempt, puzzles, attempts)),
        lambda some: with_fields(options, attempts=some),
        None if are_all_9x9 else _weigh,
    )
    grades = [
        pb.AttemptResult(verdict=pb.VERDICT_MALFORMED, detail=it) if isinstance(it, str) else it
        for it in results
    ]
    columns = from_rows(ATTEMPT_RESULT_COLUMNS, map(read_attempt_result, grades, sizes))
    columns["cells"] = [[str(it) for it in cells] for cells in columns["cells"]]
    return columns


def _sized_attempts(rows: Rows, sizes: list[int]) -> list[pb.Board | str]:
    return [
        to_messages([row])[0] if size == 9 else sized_message(row, size)
        for row, size in zip(rows, sizes, strict=True)
    ]


def _weigh(attempt: pb.Attempt) -> int:
    return max(attempt.ByteSize(), GRADE_BYTES_PER_CELL * size_of(attempt.puzzle) ** 2)


def _attempt(puzzle: pb.Board | str, attempt: pb.Board | str) -> pb.Attempt | str:
    if isinstance(puzzle, str):
        return f"puzzle: {puzzle}"
    if isinstance(attempt, str):
        return f"attempt: {attempt}"
    return pb.Attempt(puzzle=puzzle, attempt=attempt)
