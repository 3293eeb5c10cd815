"""Solves boards into arrays. On easy boards, a string for each would take as long as solving."""

from contextlib import closing
from functools import partial
from typing import NamedTuple

import numpy as np

from ._arrays import ZERO, Array, Bytes
from ._boards import Rows, select, to_messages
from ._job import Job
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._solve import (
    CHUNK_BOARDS,
    GAVE_UP_DETAIL,
    IS_TURNED_DOWN,
    NAMES,
    read_grids,
    solve_in_full,
    solve_packed,
)
from ._source import Boards, Source
from ._values import CLASSIC
from ._variant import extent_of


class Grids(NamedTuple):
    """The columns of `solve` as NumPy arrays."""

    outcome: Array
    solution: Bytes
    """Digits in the shape (n, 9, 9), all 0 where there is none."""
    detail: Array


def solve_grids(job: Job, boards: Boards, options: pb.SolveOptions) -> Grids:
    if options.mode == pb.MODE_COUNT:
        raise ValueError("a count has no grids: use solve")
    source = Source(boards, packs=True)
    rows = source.chunks(CHUNK_BOARDS, job.max_calls)
    chunks = map_in_order(job, partial(_solve_chunk, job, options), rows)
    with closing(chunks), job.progress.waiting(source.length):
        if source.length is None:
            return Grids(*map(np.concatenate, zip(_empty(0), *chunks, strict=True)))
        # Copied as they come, the chunks reuse their memory, and the workers are not left idle.
        whole, start = _empty(source.length), 0
        for chunk in chunks:
            for column, part in zip(whole, chunk, strict=True):
                column[start : start + len(part)] = part
            start += len(chunk.outcome)
        return Grids(*(column[:start] for column in whole))


def _empty(length: int) -> Grids:
    return Grids(
        np.empty(length, object), np.empty((length, 9, 9), np.uint8), np.empty(length, object)
    )


def _solve_chunk(job: Job, options: pb.SolveOptions, rows: Rows) -> Grids:
    outcomes, replies = solve_packed(job, options, rows)
    digits = np.concatenate(list(read_grids(replies, outcomes)))
    digits -= ZERO
    grids = Grids(NAMES[outcomes], digits.reshape(-1, 9, 9), np.empty(len(rows), object))
    grids.detail[outcomes == pb.OUTCOME_GAVE_UP] = GAVE_UP_DETAIL

    turned_down = np.flatnonzero(IS_TURNED_DOWN[outcomes]).tolist()
    nine_by_nine = []
    for index, board in zip(
        turned_down, to_messages(select(rows, turned_down)) if turned_down else [], strict=True
    ):
        if isinstance(board, str) or extent_of(board) == CLASSIC:
            nine_by_nine.append(index)
        else:
            grids.detail[index] = "it is not 9x9: use solve"
    if nine_by_nine:
        texts = np.empty(len(rows), object)
        columns = {"outcome": grids.outcome, "solution": texts, "detail": grids.detail}
        solve_in_full(job, options, rows, nine_by_nine, columns)
        for index in nine_by_nine:
            digits[index] = list(map(int, texts[index] or "0" * 81))
    return grids
