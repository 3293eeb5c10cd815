"""Asks for a player's next steps."""

from dataclasses import dataclass
from typing import NamedTuple

from ._job import Job
from ._proto import sudoku_pb as pb
from ._values import (
    LINK_KINDS,
    OUTCOMES,
    TECHNIQUES,
    VERDICTS,
    Cell,
    LinkKind,
    Outcome,
    Placement,
    Verdict,
    read_cells,
    read_name,
    read_placement,
    read_placements,
)


class Link(NamedTuple):
    """One inference of a chain, in the case number `branch`.

    "strong": `source` is false, so `target` is true. "weak": the reverse. "nested": `source` is
    false, so `target` is too, by a pattern or a chain inside this one.
    """

    source: Placement
    target: Placement
    kind: LinkKind
    branch: int


@dataclass(frozen=True)
class Step:
    """One deduction. It either places one digit, or eliminates candidates."""

    technique: str
    """Its name in lower case, such as "x_wing"."""
    placements: list[Placement]
    eliminations: list[Placement]
    pattern: list[Placement]
    """The candidates to highlight."""
    area: list[Cell]
    """The cells to shade."""
    links: list[Link]
    """The arrows to draw, in the order of the argument."""
    nudge: str
    """Where to look. It names no cell and no digit."""
    explanation: str


@dataclass(frozen=True)
class Hint:
    """The next steps, or the mistake that comes first."""

    outcome: Outcome
    """Of the puzzle; or "gave_up" if the steps stop short."""
    verdict: Verdict
    """Of the attempt, as `Client.check` gives it."""
    cells: list[Cell]
    """The cells of a mistake."""
    steps: list[Step]
    candidates: str | None
    """The 729 pencil marks before the first step."""
    detail: str | None
    """Why there are no steps, or too few, for people to read."""


def hint(job: Job, request: pb.HintRequest) -> Hint:
    reply = job.call("Hint", request, pb.HintResponse)
    return Hint(
        outcome=read_name(OUTCOMES, reply.outcome),
        verdict=read_name(VERDICTS, reply.verdict),
        cells=read_cells(reply.cells),
        steps=[_read_step(step) for step in reply.steps],
        candidates=reply.candidates or None,
        detail=reply.detail or None,
    )


def _read_step(step: pb.Step) -> Step:
    return Step(
        technique=read_name(TECHNIQUES, step.technique),
        placements=read_placements(step.placements),
        eliminations=read_placements(step.eliminations),
        pattern=read_placements(step.pattern),
        area=read_cells(step.area),
        links=[_read_link(link) for link in step.links],
        nudge=step.nudge,
        explanation=step.explanation,
    )


def _read_link(link: pb.Link) -> Link:
    source, target = read_placement(link.source), read_placement(link.target)
    return Link(source, target, read_name(LINK_KINDS, link.kind), link.branch)
