"""Lists the solutions of one board."""

from collections.abc import Generator, Iterator
from contextlib import closing

from ._errors import BadReplyError
from ._failure import Failure
from ._job import Job
from ._proto import sudoku_pb as pb
from ._proto.enums import OUTCOME_NAMES, Outcome
from ._values import read_name, read_solution
from ._variant import extent_of

DEFAULT_LIMIT = 1000


class Solutions(Iterator[str]):
    """A board's solutions in ascending order. Its attributes are set when it is exhausted."""

    def __init__(self, job: Job, request: pb.EnumerateSolutionsRequest) -> None:
        self.outcome: Outcome | None = None
        self.complete = False
        """The board has no solutions but these."""
        self.detail: str | None = None
        """The cause of "conflict" and "gave_up", for people to read."""
        # The generator must not refer to `self`, or dropping this would not end the call.
        self._solutions = _enumerate(job, request)

    def __next__(self) -> str:
        try:
            return next(self._solutions)
        except StopIteration as end:
            if (last := end.value) is not None:
                self.outcome = read_name(OUTCOME_NAMES, last.outcome)
                self.complete = last.complete
                self.detail = last.detail or None
            raise StopIteration from None

    def close(self) -> None:
        """Ends the search early."""
        self._solutions.close()


def _enumerate(
    job: Job, request: pb.EnumerateSolutionsRequest
) -> Generator[str, None, pb.EnumerateSolutionsResponse]:
    # Every server sends the same order, so a new call resumes by skipping up to this one.
    latest = ""
    room = request.limit or DEFAULT_LIMIT
    extent = extent_of(request.board)
    while True:
        replies = job.stream("EnumerateSolutions", request, pb.EnumerateSolutionsResponse)
        previous = ""
        try:
            with closing(replies):
                for reply in replies:
                    for board in reply.solutions:
                        # Solutions may differ only in their extra cells.
                        solution = read_solution(board, extent) + board.extra_cells
                        if solution <= previous:
                            raise BadReplyError("the solutions are out of order")
                        previous = solution
                        if solution > latest:
                            if not room:
                                raise BadReplyError("there are more solutions than the limit")
                            latest, room = solution, room - 1
                            job.note_progress()
                            yield solution[: extent.cells]
                    if reply.outcome:
                        # Reading the status keeps the call from being logged as cancelled.
                        if next(replies, None) is not None:
                            raise BadReplyError("the solutions go on after their outcome")
                        return reply
            raise BadReplyError("the solutions ended with no outcome")
        except Failure as failure:
            job.back_off(failure)
