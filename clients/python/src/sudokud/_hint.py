"""Gives the hint for one board, or its picture."""

from ._boards import one_message, sized_message
from ._errors import BadReplyError, MalformedBoardError
from ._job import Job
from ._options import with_fields
from ._proto import sudoku_pb as pb
from ._proto.enums import LINK_KIND_NAMES
from ._proto.replies import Hint, Placement, Step, read_hint
from ._values import CLASSIC, Cell, Extent
from ._variant import extent_of


def hint(job: Job, options: pb.HintRequest, puzzle: object, attempt: object) -> Hint:
    board = one_message(puzzle)
    extent = extent_of(board)
    entries = None if attempt is None else _entries(attempt, extent)
    reply = job.call("Hint", with_fields(options, puzzle=board, attempt=entries), pb.HintResponse)
    if any(it >= len(board.variant.constraints) for step in reply.steps for it in step.constraints):
        raise BadReplyError("a step's constraint is not among the board's")
    return read_hint(reply, extent)


def draw(job: Job, puzzle: object, attempt: object, step: Step | None) -> str:
    board = one_message(puzzle)
    request = pb.DrawRequest(
        puzzle=board,
        attempt=None if attempt is None else _entries(attempt, extent_of(board)),
        step=None if step is None else _drawing(step),
    )
    svg = job.call("Draw", request, pb.DrawResponse).svg
    if not svg.startswith("<svg "):
        raise BadReplyError("a picture is not SVG")
    return svg


def _drawing(step: Step) -> pb.Step:
    def cell(it: Cell) -> pb.Cell:
        return pb.Cell(row=it.row, column=it.column)

    def mark(it: Placement) -> pb.Placement:
        return pb.Placement(cell=cell(it.cell), digit=it.digit)

    if not isinstance(step, Step):
        raise TypeError(f"step must be one of a hint's steps, not {type(step).__name__}")
    # A kind that only a newer server knows is drawn as a weak link.
    known = set(LINK_KIND_NAMES.values())
    kinds = [f"LINK_KIND_{it.kind if it.kind in known else 'weak'}".upper() for it in step.links]
    return pb.Step(
        placements=map(mark, step.placements),
        eliminations=map(mark, step.eliminations),
        pattern=map(mark, step.pattern),
        area=map(cell, step.area),
        links=[
            pb.Link(source=mark(it.source), target=mark(it.target), kind=kind)
            for it, kind in zip(step.links, kinds, strict=True)
        ],
        constraints=step.constraints,
    )


def _entries(attempt: object, extent: Extent) -> pb.Board:
    message = one_message(attempt) if extent == CLASSIC else sized_message(attempt, extent)
    if isinstance(message, str):
        raise MalformedBoardError(f"attempt: {message}")
    return message
