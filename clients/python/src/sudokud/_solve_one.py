"""The options of a search, and the full answer for one board."""

from ._boards import one_message
from ._errors import BadReplyError
from ._job import Job
from ._options import to_request
from ._proto import replies
from ._proto import sudoku_pb as pb
from ._proto.options import SolveOptions
from ._values import NO_SOLUTION, SOLVED, Extent
from ._variant import extent_of


def solve_options(keywords: SolveOptions) -> pb.SolveOptions:
    options = to_request(pb.SolveOptions, SolveOptions, keywords)
    if not options.mode:
        options.mode = pb.MODE_COUNT if options.count_limit else pb.MODE_CHECK_UNIQUE
    if options.count_limit and options.mode != pb.MODE_COUNT:
        raise ValueError(f"count_limit has no meaning in the mode {keywords['mode']!r}")
    return options


def solve_one(job: Job, board: object, options: pb.SolveOptions) -> replies.Answer:
    request = pb.SolveRequest(board=one_message(board), options=options)
    return read_answer(
        job.call("Solve", request, pb.SolveResponse), options, extent_of(request.board)
    )


def read_answer(
    reply: pb.SolveResponse, options: pb.SolveOptions, extent: Extent
) -> replies.Answer:
    is_promised = reply.outcome in SOLVED and options.mode != pb.MODE_COUNT
    is_ruled_out = reply.outcome in NO_SOLUTION or options.mode == pb.MODE_COUNT
    if is_ruled_out if reply.HasField("solution") else is_promised:
        raise BadReplyError("a solution does not fit its outcome")
    return replies.read_answer(reply, extent)
