"""Rates puzzles in bulk."""

from collections.abc import Generator
from functools import partial

from ._boards import Rows, to_messages
from ._columns import Lists, from_rows
from ._errors import BadReplyError
from ._job import Job
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._resume import bulk_results
from ._source import Source
from ._values import LEVELS, OUTCOMES, TECHNIQUES, read_name

COLUMN_NAMES = (
    "outcome",
    "rating",
    "pearl",
    "diamond",
    "level",
    "hardest",
    "is_lower_bound",
    "detail",
)
# Few enough that a list of hard puzzles is spread over the replicas.
CHUNK_BOARDS = 512


def rate(job: Job, source: Source, work_limit: int) -> Generator[Lists, None, None]:
    chunks = source.chunks(CHUNK_BOARDS, job.settings.max_calls)
    return map_in_order(job, partial(_rate_chunk, job, work_limit), chunks)


def _rate_chunk(job: Job, work_limit: int, rows: Rows) -> Lists:
    results = bulk_results(
        job,
        "Rate",
        pb.RateResponse,
        to_messages(rows),
        lambda boards: pb.RateRequest(boards=boards, work_limit=work_limit),
    )
    return from_rows(COLUMN_NAMES, map(_row, results))


def _row(result: pb.RateResult | str) -> tuple[object, ...]:
    if isinstance(result, str):
        result = pb.RateResult(outcome=pb.OUTCOME_MALFORMED, detail=result)
    outcome, rating, detail = read_name(OUTCOMES, result.outcome), result.rating, result.detail
    if not result.HasField("rating"):
        if outcome == "unique":
            raise BadReplyError("a result lacks its rating")
        return (outcome, None, None, None, None, None, False, detail or None)
    return (outcome, *read_rating(rating), rating.is_lower_bound, detail or None)


def read_rating(rating: pb.Rating) -> tuple[object, ...]:
    """Returns the rating, pearl, diamond, level and hardest technique."""
    return (
        rating.value,
        rating.pearl,
        rating.diamond,
        read_name(LEVELS, rating.level),
        read_name(TECHNIQUES, rating.hardest) if rating.hardest else None,
    )
