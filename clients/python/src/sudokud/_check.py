"""Grades attempts, or the final answers of texts, in bulk."""

from collections.abc import Iterator
from functools import partial

from ._boards import Rows, select, sized_message, to_messages
from ._errors import MalformedBoardError
from ._job import Job
from ._options import with_fields
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._proto.replies import ATTEMPT_RESULT_COLUMNS, read_attempt_result
from ._results import Lists, Results, from_rows
from ._resume import bulk_results
from ._source import Source
from ._text import read_reply
from ._values import CLASSIC, Extent
from ._variant import Variant, extent_of

CHUNK_ATTEMPTS = 2048
# The schema's bounds on a grade, up to 9x9 and above. The one reply must stay under gRPC's 4 MiB.
SMALL_GRADE_BYTES = 1024
LARGE_GRADE_BYTES = 5120

# The grid that was found is always bare cells.
_SCHEMA = ATTEMPT_RESULT_COLUMNS | {"cells": "list[str]", "found": "str | None"}
_SIZE_OF = {size * size: size for size in (4, 6, 8, 10, 12, 16, 25)}
_UNEQUAL = "the numbers of puzzles and attempts differ"


def check(
    job: Job, puzzles: Source, attempts: Source, are_texts: bool, options: pb.CheckAttemptsRequest
) -> Results:
    if not puzzles.is_one_board and len({puzzles.length, attempts.length} - {None}) > 1:
        raise ValueError(f"{_UNEQUAL}: {puzzles.length} and {attempts.length}")
    indices = [it.index for it in (puzzles, attempts) if it.index is not None]
    if len(indices) == 2 and not puzzles.index.equals(attempts.index):
        raise ValueError("puzzles and attempts are paired by position, but their indices differ")
    pairs = _pairs(puzzles, attempts.chunks(CHUNK_ATTEMPTS, job.max_calls))
    chunks = map_in_order(job, partial(_check_chunk, job, are_texts, options), pairs)
    return Results(job, _SCHEMA, chunks, attempts.length, indices[0] if indices else None)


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


def _check_chunk(
    job: Job, are_texts: bool, options: pb.CheckAttemptsRequest, pair: tuple[Rows, Rows]
) -> Lists:
    rows = pair[0]
    puzzles = to_messages(list(map(_with_size, rows)) if isinstance(rows, list) else rows)
    extents = [CLASSIC if isinstance(it, str) else extent_of(it) for it in puzzles]
    if are_texts:
        attempts = list(map(_text_attempt, puzzles, pair[1]))
    else:
        attempts = list(map(_board_attempt, puzzles, _sized_boards(pair[1], extents)))
    results = bulk_results(
        job,
        "CheckAttempts",
        pb.CheckAttemptsResponse,
        attempts,
        lambda some: with_fields(options, attempts=some),
        _weigh,
        _too_long if are_texts else None,
    )
    grades = [_malformed(it) if isinstance(it, str) else it for it in results]
    columns = from_rows(_SCHEMA, map(read_attempt_result, grades, extents))
    columns["cells"] = [[str(it) for it in cells] for cells in columns["cells"]]
    return columns


def _with_size(puzzle: object) -> object:
    """Evaluations mix sizes, so bare cells may be a board of any that `sudokud check` takes."""
    if isinstance(puzzle, str) and (size := _SIZE_OF.get(len(puzzle))):
        is_bare = puzzle.replace(".", "0").isalnum()
        return Variant(puzzle, size=size) if is_bare else puzzle
    return puzzle


def _sized_boards(rows: Rows, extents: list[Extent]) -> list[pb.Board | str]:
    if set(extents) == {CLASSIC}:
        return to_messages(rows)
    return [
        to_messages([row])[0] if extent == CLASSIC else sized_message(row, extent)
        for row, extent in zip(rows, extents, strict=True)
    ]


def _board_attempt(puzzle: pb.Board | str, attempt: pb.Board | str) -> pb.Attempt | str:
    if isinstance(puzzle, str):
        return f"puzzle: {puzzle}"
    if isinstance(attempt, str):
        return f"attempt: {attempt}"
    return pb.Attempt(puzzle=puzzle, attempt=attempt)


def _text_attempt(puzzle: pb.Board | str, row: object) -> pb.Attempt | str:
    if isinstance(puzzle, str):
        return f"puzzle: {puzzle}"
    try:
        return pb.Attempt(puzzle=puzzle, text=read_reply(row))
    except MalformedBoardError as fault:
        return str(fault)


def _weigh(attempt: pb.Attempt) -> int:
    extent = extent_of(attempt.puzzle)
    cells = extent.cells + extent.extra_cells
    grade = SMALL_GRADE_BYTES if cells <= CLASSIC.cells else max(LARGE_GRADE_BYTES, 11 * cells)
    return max(attempt.ByteSize(), grade)


def _too_long(attempt: pb.Attempt) -> pb.AttemptResult:
    return _malformed(f"text: {attempt.ByteSize():,} bytes are more than the server takes at once")


def _malformed(detail: str) -> pb.AttemptResult:
    score = None if detail.startswith("puzzle: ") else 0
    return pb.AttemptResult(verdict=pb.VERDICT_MALFORMED, detail=detail, score=score)
