"""Explains one board."""

from ._errors import BadReplyError
from ._job import Job
from ._proto import sudoku_pb as pb
from ._proto.replies import Explanation, read_explanation
from ._variant import extent_of


def explain(job: Job, request: pb.ExplainRequest) -> Explanation:
    reply = job.call("Explain", request, pb.ExplainResponse)
    extent, constraints = extent_of(request.board), len(request.board.variant.constraints)
    corrected = [it.constraint for it in reply.constraint_corrections]
    if any(it >= constraints for it in [*reply.contradicting_constraints, *corrected]):
        raise BadReplyError("a contradicting constraint is not among the board's")
    marks = len(extent.digits) * (extent.cells + extent.extra_cells)
    if len(reply.true_candidates) not in (0, marks):
        raise BadReplyError(f"the true candidates are not {marks} pencil marks")
    return read_explanation(reply, extent)
