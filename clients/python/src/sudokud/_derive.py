"""The bulk calls that make one board of another: minimizing and canonicalizing."""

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
from ._values import OUTCOMES, read_name
from ._variant import read_puzzle

MINIMIZE_COLUMNS = ("outcome", "minimized", "detail")
CANONICALIZE_COLUMNS = ("outcome", "canonical", "transposed", "rows", "columns", "digits", "detail")
CHUNK_BOARDS = 4096

_NO_FORM = (None,) * 5


def minimize(job: Job, source: Source, options: pb.MinimizeRequest) -> Generator[Lists, None, None]:
    chunks = source.chunks(CHUNK_BOARDS, job.settings.max_calls)
    return map_in_order(job, partial(_minimize_chunk, job, options), chunks)


def canonicalize(job: Job, source: Source) -> Generator[Lists, None, None]:
    chunks = source.chunks(CHUNK_BOARDS, job.settings.max_calls)
    return map_in_order(job, partial(_canonicalize_chunk, job), chunks)


def _minimize_chunk(job: Job, options: pb.MinimizeRequest, rows: Rows) -> Lists:
    results = bulk_results(
        job,
        "Minimize",
        pb.MinimizeResponse,
        to_messages(rows),
        lambda boards: pb.MinimizeRequest(
            boards=boards, symmetry=options.symmetry, work_limit=options.work_limit
        ),
    )
    return from_rows(MINIMIZE_COLUMNS, map(_minimized, results))


def _minimized(result: pb.MinimizeResult | str) -> tuple[object, ...]:
    if isinstance(result, str):
        return ("malformed", None, result)
    puzzle = read_puzzle(result.puzzle) or None
    if (puzzle is None) == (result.outcome == pb.OUTCOME_UNIQUE):
        raise BadReplyError("a puzzle does not fit its outcome")
    return (read_name(OUTCOMES, result.outcome), puzzle, result.detail or None)


def _canonicalize_chunk(job: Job, rows: Rows) -> Lists:
    results = bulk_results(
        job,
        "Canonicalize",
        pb.CanonicalizeResponse,
        to_messages(rows),
        lambda boards: pb.CanonicalizeRequest(boards=boards),
    )
    return from_rows(CANONICALIZE_COLUMNS, map(_canonical, results))


def _canonical(result: pb.CanonicalizeResult | str) -> tuple[object, ...]:
    if isinstance(result, str):
        return ("malformed", *_NO_FORM, result)
    if result.outcome:
        return (read_name(OUTCOMES, result.outcome), *_NO_FORM, result.detail)
    form, how = result.canonical.cells, result.transformation
    if len(form) != 81:
        raise BadReplyError("a canonical form is not 81 cells")
    return ("canonical", form, how.transposed, how.rows[:], how.columns[:], how.digits[:], None)
