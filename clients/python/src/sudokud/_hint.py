"""Gives the hint for one board."""

from ._boards import one_message, sized_message
from ._errors import BadReplyError, MalformedBoardError
from ._job import Job
from ._options import with_fields
from ._proto import sudoku_pb as pb
from ._proto.replies import Hint, read_hint
from ._values import CLASSIC, Extent
from ._variant import extent_of


def hint(job: Job, options: pb.HintRequest, puzzle: object, attempt: object) -> Hint:
    board = one_message(puzzle)
    extent = extent_of(board)
    entries = None if attempt is None else _entries(attempt, extent)
    reply = job.call("Hint", with_fields(options, puzzle=board, attempt=entries), pb.HintResponse)
    if any(it >= len(board.variant.constraints) for step in reply.steps for it in step.constraints):
        raise BadReplyError("a step's constraint is not among the board's")
    return read_hint(reply, extent)


def _entries(attempt: object, extent: Extent) -> pb.Board:
    message = one_message(attempt) if extent == CLASSIC else sized_message(attempt, extent)
    if isinstance(message, str):
        raise MalformedBoardError(f"attempt: {message}")
    return message
