"""Grades attempts in bulk."""

from collections.abc import Generator, Iterator
from functools import partial

from ._boards import Rows, select, to_messages
from ._columns import Lists
from ._job import Job
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._resume import bulk_results
from ._source import Source
from ._values import VERDICTS, read_cell, read_name

COLUMN_NAMES = ("verdict", "cells", "detail")
# A grade can take 600 bytes, and a reply must stay under gRPC's 4 MiB.
CHUNK_ATTEMPTS = 2048

_UNEQUAL = "the numbers of puzzles and attempts differ"


def check(
    job: Job, puzzles: Source, attempts: Source, work_limit: int
) -> Generator[Lists, None, None]:
    if not puzzles.is_one_board and len({puzzles.length, attempts.length} - {None}) > 1:
        raise ValueError(f"{_UNEQUAL}: {puzzles.length} and {attempts.length}")
    has_indices = puzzles.index is not None and attempts.index is not None
    if has_indices and not puzzles.index.equals(attempts.index):
        raise ValueError("puzzles and attempts are paired by position, but their indices differ")
    pairs = _pairs(puzzles, attempts.chunks(CHUNK_ATTEMPTS, job.settings.max_calls))
    return map_in_order(job, partial(_check_chunk, job, work_limit), pairs)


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


def _check_chunk(job: Job, work_limit: int, pair: tuple[Rows, Rows]) -> Lists:
    results = bulk_results(
        job,
        "CheckAttempts",
        pb.CheckAttemptsResponse,
        list(map(_attempt, to_messages(pair[0]), to_messages(pair[1]))),
        lambda attempts: pb.CheckAttemptsRequest(attempts=attempts, work_limit=work_limit),
    )
    grades = [
        pb.AttemptResult(verdict=pb.VERDICT_MALFORMED, detail=it) if isinstance(it, str) else it
        for it in results
    ]
    return {
        "verdict": [read_name(VERDICTS, grade.verdict) for grade in grades],
        "cells": [[str(read_cell(cell)) for cell in grade.cells] for grade in grades],
        "detail": [grade.detail or None for grade in grades],
    }


def _attempt(puzzle: pb.Board | str, attempt: pb.Board | str) -> pb.Attempt | str:
    if isinstance(puzzle, str):
        return f"puzzle: {puzzle}"
    if isinstance(attempt, str):
        return f"attempt: {attempt}"
    return pb.Attempt(puzzle=puzzle, attempt=attempt)
