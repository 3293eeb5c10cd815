"""The bulk calls that take boards and give one row for each: all but solving and checking."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from google.protobuf.message import Message

from ._boards import Rows, to_messages
from ._columns import Schema
from ._errors import BadReplyError
from ._job import Job
from ._options import to_request, with_fields
from ._pipeline import map_in_order
from ._proto import replies
from ._proto import sudoku_pb as pb
from ._proto.options import CanonicalizeOptions, MinimizeOptions, RateOptions
from ._results import Lists, Results, from_rows
from ._resume import bulk_results
from ._source import Boards, Source
from ._values import CLASSIC, Extent


@dataclass(frozen=True)
class BulkCall:
    method: str
    """Its messages are named after it, as `RateResponse` and `RateResult` are after "Rate"."""
    options: type
    schema: Schema
    read: Callable[[Any, Extent], tuple[object, ...]]
    finish: Callable[[Lists], None]
    """Checks and amends a chunk's columns."""
    chunk_boards: int

    def run(self, job: Job, boards: Boards, keywords: Mapping[str, Any]) -> Results:
        options = to_request(getattr(pb, f"{self.method}Request"), self.options, keywords)
        source = Source(boards)
        rows = source.chunks(self.chunk_boards, job.max_calls)
        chunks = map_in_order(job, partial(self._run_chunk, job, options), rows)
        return Results(job, self.schema, chunks, source.length, source.index)

    def _run_chunk(self, job: Job, options: Message, rows: Rows) -> Lists:
        def request(boards: Sequence[pb.Board]) -> Message:
            return with_fields(options, boards=boards)

        response, result = (getattr(pb, self.method + it) for it in ("Response", "Result"))
        results = [
            result(outcome=pb.OUTCOME_MALFORMED, detail=it) if isinstance(it, str) else it
            for it in bulk_results(job, self.method, response, to_messages(rows), request)
        ]
        # Only classic boards get results with cells or digits in them.
        columns = from_rows(self.schema, [self.read(it, CLASSIC) for it in results])
        self.finish(columns)
        return columns


def _finish_rating(columns: Lists) -> None:
    if ("unique", None) in zip(columns["outcome"], columns["rating"], strict=True):
        raise BadReplyError("a result lacks its rating")
    columns["is_lower_bound"] = list(map(bool, columns["is_lower_bound"]))


def _finish_minimizing(columns: Lists) -> None:
    for outcome, puzzle in zip(columns["outcome"], columns["minimized"], strict=True):
        if outcome == "unique" and not puzzle:
            raise BadReplyError("a puzzle does not fit its outcome")


def _finish_forms(columns: Lists) -> None:
    for outcome, form in zip(columns["outcome"], columns["canonical"], strict=True):
        if outcome is None and not (isinstance(form, str) and len(form) == 81):
            raise BadReplyError("a canonical form is not 81 cells")
    columns["outcome"] = [it or "canonical" for it in columns["outcome"]]


# Its chunks are small enough that a list of hard puzzles is spread over the replicas.
RATE = BulkCall(
    "Rate",
    RateOptions,
    replies.RATE_RESULT_COLUMNS | {"is_lower_bound": "bool"},
    replies.read_rate_result,
    _finish_rating,
    512,
)
MINIMIZE = BulkCall(
    "Minimize",
    MinimizeOptions,
    replies.MINIMIZE_RESULT_COLUMNS,
    replies.read_minimize_result,
    _finish_minimizing,
    4096,
)
CANONICALIZE = BulkCall(
    "Canonicalize",
    CanonicalizeOptions,
    replies.CANONICALIZE_RESULT_COLUMNS | {"canonical": "str | None"},
    replies.read_canonicalize_result,
    _finish_forms,
    4096,
)
