# Written by generate.py. Do not edit.
"""The replies as objects and rows. `extent` is that of the board that was sent."""

from dataclasses import dataclass
from typing import NamedTuple

from .._printing import short_record
from .._values import Cell, Extent, read_cell, read_digit, read_name, read_solution
from .._variant import Variant, read_puzzle
from . import enums
from . import sudoku_pb as pb


@dataclass(frozen=True)
class Answer:
    """The result for one board."""

    outcome: enums.Outcome
    """What became of the board."""
    solution: str | None
    """Set for UNIQUE, MULTIPLE and SOLVABLE, except in MODE_COUNT."""
    other_solution: str | None
    """A different solution, set for MULTIPLE in MODE_CHECK_UNIQUE. Which one may
    differ between servers and releases."""
    count: int
    """The number of solutions found: a lower bound, unless count_is_exact."""
    count_is_exact: bool
    """The search ran out of boards to try before any limit stopped it."""
    detail: str | None
    """For CONFLICT, MALFORMED and GAVE_UP: the cause and its place. For people to
    read; the wording may change."""
    conflicts: list[Cell]
    """For CONFLICT: every cell involved in a clash, in row-major order."""

    def __repr__(self) -> str:
        return short_record(self)


def read_answer(message: pb.SolveResponse, extent: Extent) -> Answer:
    return Answer(
        outcome=read_name(enums.OUTCOME_NAMES, message.outcome),
        solution=read_solution(message.solution, extent) if message.HasField("solution") else None,
        other_solution=read_solution(message.other_solution, extent) if message.HasField("other_solution") else None,
        count=message.solution_count,
        count_is_exact=message.count_is_exact,
        detail=message.detail if message.detail else None,
        conflicts=[read_cell(it, extent) for it in message.conflicts],
    )


class Correction(NamedTuple):
    """A likely typo: a given without which the board is solvable."""

    cell: Cell
    """The given."""
    digits: list[int]
    """The digits that, put there instead, leave exactly one solution. May be empty."""


def read_correction(message: pb.Correction, extent: Extent) -> Correction:
    return Correction(
        cell=read_cell(message.cell, extent),
        digits=[read_digit(it, extent) for it in message.digits],
    )


class Placement(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    """Where."""
    digit: int
    """From 1 to the board's size."""


def read_placement(message: pb.Placement, extent: Extent) -> Placement:
    return Placement(
        cell=read_cell(message.cell, extent),
        digit=read_digit(message.digit, extent),
    )


@dataclass(frozen=True)
class ConstraintCorrection:
    """A likely typo in a clue: a constraint without which the board is solvable."""

    constraint: int
    """Its position from 0 in Variant.constraints."""
    values: list[int]
    """The values that, in place of its own, leave exactly one solution. May be empty.
    None are sought for a weighted sum that can pass 20,000."""

    def __repr__(self) -> str:
        return short_record(self)


def read_constraint_correction(message: pb.ConstraintCorrection, extent: Extent) -> ConstraintCorrection:
    return ConstraintCorrection(
        constraint=message.constraint,
        values=[it for it in message.values],
    )


@dataclass(frozen=True)
class Explanation:
    """The explanation. Every list is in row-major order."""

    outcome: enums.Outcome
    """UNIQUE, MULTIPLE, UNSOLVABLE or CONFLICT; or GAVE_UP, with every list empty,
    if a limit was reached before the outcome was known."""
    contradiction: list[Cell]
    """For UNSOLVABLE and CONFLICT: givens that cannot all hold. They alone have no
    solution, and without any one of them they have one. In a variant that is so
    together with `contradicting_constraints`, and either list may be empty."""
    corrections: list[Correction]
    """For UNSOLVABLE and CONFLICT: each given whose removal makes the board solvable."""
    forced: list[Placement]
    """For MULTIPLE: the open cells that hold the same digit in every solution."""
    suggested_givens: list[Placement]
    """For MULTIPLE: givens to add that leave only the first solution. Each is needed."""
    redundant_givens: list[Cell]
    """For UNIQUE: the givens that could each be removed, one at a time, with the
    solution still unique."""
    detail: str | None
    """For CONFLICT, GAVE_UP and a partial explanation: the cause, for people to read."""
    contradicting_constraints: list[int]
    """For UNSOLVABLE and CONFLICT: the constraints that are part of the contradiction, by
    their positions from 0 in Variant.constraints. Each is needed."""
    true_candidates: str | None
    """For MULTIPLE: the digits that each cell holds in some solution, in the form of
    Board.candidates or Variant.candidates."""
    is_partial: bool
    """A limit was reached after the outcome was known. The outcome is right, and all that is
    listed is true, but a list may lack entries, and a contradiction may not be minimal.
    `true_candidates` and `suggested_givens` are whole or empty."""
    constraint_corrections: list[ConstraintCorrection]
    """For UNSOLVABLE and CONFLICT: each constraint whose removal makes the board solvable."""

    def __repr__(self) -> str:
        return short_record(self)


def read_explanation(message: pb.ExplainResponse, extent: Extent) -> Explanation:
    return Explanation(
        outcome=read_name(enums.OUTCOME_NAMES, message.outcome),
        contradiction=[read_cell(it, extent) for it in message.contradiction],
        corrections=[read_correction(it, extent) for it in message.corrections],
        forced=[read_placement(it, extent) for it in message.forced],
        suggested_givens=[read_placement(it, extent) for it in message.suggested_givens],
        redundant_givens=[read_cell(it, extent) for it in message.redundant_givens],
        detail=message.detail if message.detail else None,
        contradicting_constraints=[it for it in message.contradicting_constraints],
        true_candidates=message.true_candidates if message.true_candidates else None,
        is_partial=message.is_partial,
        constraint_corrections=[read_constraint_correction(it, extent) for it in message.constraint_corrections],
    )


class Link(NamedTuple):
    """One inference of a chain. Where several links of a branch end at one candidate,
    all of them are needed."""

    source: Placement
    """The cause."""
    target: Placement
    """The consequence."""
    kind: enums.LinkKind
    """What follows from what."""
    branch: int
    """The case that it belongs to, from 0, in a step that tries several."""


def read_link(message: pb.Link, extent: Extent) -> Link:
    return Link(
        source=read_placement(message.source, extent),
        target=read_placement(message.target, extent),
        kind=read_name(enums.LINK_KIND_NAMES, message.kind),
        branch=message.branch,
    )


@dataclass(frozen=True)
class Step:
    """One deduction. It either places one digit, or eliminates candidates. Its lists
    of cells and candidates are in row-major order."""

    technique: enums.Technique
    """The kind of reasoning."""
    placements: list[Placement]
    """The digits that it places. Each also leaves the marks of the cells that see it:
    those of its row, column and region, and those that a constraint plainly makes
    differ from it, as in a cage, on a thermometer or a knight's move away."""
    eliminations: list[Placement]
    """The pencil marks that it removes."""
    pattern: list[Placement]
    """The candidates to highlight."""
    area: list[Cell]
    """The cells to shade: mostly the rows, columns or boxes of the pattern. May be empty."""
    links: list[Link]
    """The arrows to draw, in the order of the argument. Empty unless it follows links."""
    nudge: str
    """Where to look. It names no cell and no digit."""
    explanation: str
    """Why the step holds. A step with several cases has a line for each."""
    constraints: list[int]
    """The positions of the constraints that it uses, from 0."""
    title: str
    """The technique's name for a player, as it stands in a sentence."""
    definition: str
    """What the technique is, in one sentence."""

    def __repr__(self) -> str:
        return short_record(self)


def read_step(message: pb.Step, extent: Extent) -> Step:
    return Step(
        technique=read_name(enums.TECHNIQUE_NAMES, message.technique),
        placements=[read_placement(it, extent) for it in message.placements],
        eliminations=[read_placement(it, extent) for it in message.eliminations],
        pattern=[read_placement(it, extent) for it in message.pattern],
        area=[read_cell(it, extent) for it in message.area],
        links=[read_link(it, extent) for it in message.links],
        nudge=message.nudge,
        explanation=message.explanation,
        constraints=[it for it in message.constraints],
        title=message.title,
        definition=message.definition,
    )


@dataclass(frozen=True)
class Hint:
    """The next steps, or the mistake that comes first. Always smaller than 4 MiB."""

    outcome: enums.Outcome
    """Of the puzzle: only UNIQUE has steps. Or GAVE_UP if the steps stop short; those
    that were found still hold."""
    verdict: enums.Verdict
    """Of the attempt, as CheckAttempts gives it. A mistake has no steps."""
    cells: list[Cell]
    """The cells of a mistake: see Verdict."""
    steps: list[Step]
    """The easiest steps, each on the pencil marks that the one before left. Without
    `to_end`, only those that the placement needs."""
    candidates: str | None
    """The pencil marks before the first step, as in Board.candidates or
    Variant.candidates. A filled cell has its digit alone. Empty after a mistake, or
    if the puzzle is not unique."""
    detail: str | None
    """Why there are no steps, or too few, for people to read. Always in English."""
    language: str | None
    """The tag of the language that the steps are in."""

    def __repr__(self) -> str:
        return short_record(self)


def read_hint(message: pb.HintResponse, extent: Extent) -> Hint:
    return Hint(
        outcome=read_name(enums.OUTCOME_NAMES, message.outcome),
        verdict=read_name(enums.VERDICT_NAMES, message.verdict),
        cells=[read_cell(it, extent) for it in message.cells],
        steps=[read_step(it, extent) for it in message.steps],
        candidates=message.candidates if message.candidates else None,
        detail=message.detail if message.detail else None,
        language=message.language if message.language else None,
    )


ATTEMPT_RESULT_COLUMNS = {
    "verdict": "str",
    "cells": "list[Cell]",
    "detail": "str | None",
    "found": "Variant | str | None",
    "score": "float | None",
}


def read_attempt_result(message: pb.AttemptResult, extent: Extent) -> tuple[object, ...]:
    return (
        read_name(enums.VERDICT_NAMES, message.verdict),
        [read_cell(it, extent) for it in message.cells],
        message.detail if message.detail else None,
        read_puzzle(message.found) if message.HasField("found") else None,
        message.score if message.HasField("score") else None,
    )


RATE_RESULT_COLUMNS = {
    "outcome": "str",
    "rating": "float | None",
    "pearl": "float | None",
    "diamond": "float | None",
    "level": "str | None",
    "hardest": "str | None",
    "is_lower_bound": "bool | None",
    "scale": "str | None",
    "detail": "str | None",
}


def read_rate_result(message: pb.RateResult, extent: Extent) -> tuple[object, ...]:
    return (
        read_name(enums.OUTCOME_NAMES, message.outcome),
        (message.rating.value) if message.HasField("rating") else None,
        (message.rating.pearl) if message.HasField("rating") else None,
        (message.rating.diamond) if message.HasField("rating") else None,
        (read_name(enums.LEVEL_NAMES, message.rating.level)) if message.HasField("rating") else None,
        (read_name(enums.TECHNIQUE_NAMES, message.rating.hardest) if message.rating.hardest else None) if message.HasField("rating") else None,
        (message.rating.is_lower_bound) if message.HasField("rating") else None,
        (read_name(enums.SCALE_NAMES, message.rating.scale or pb.SCALE_EXPLAINER)) if message.HasField("rating") else None,
        message.detail if message.detail else None,
    )


GENERATED_PUZZLE_COLUMNS = {
    "puzzle": "Variant | str | None",
    "solution": "str | None",
    "rating": "float | None",
    "pearl": "float | None",
    "diamond": "float | None",
    "level": "str | None",
    "hardest": "str | None",
    "is_lower_bound": "bool | None",
    "scale": "str | None",
}


def read_generated_puzzle(message: pb.GeneratedPuzzle, extent: Extent) -> tuple[object, ...]:
    return (
        read_puzzle(message.puzzle) if message.HasField("puzzle") else None,
        read_solution(message.solution, extent) if message.HasField("solution") else None,
        (message.rating.value) if message.HasField("rating") else None,
        (message.rating.pearl) if message.HasField("rating") else None,
        (message.rating.diamond) if message.HasField("rating") else None,
        (read_name(enums.LEVEL_NAMES, message.rating.level)) if message.HasField("rating") else None,
        (read_name(enums.TECHNIQUE_NAMES, message.rating.hardest) if message.rating.hardest else None) if message.HasField("rating") else None,
        (message.rating.is_lower_bound) if message.HasField("rating") else None,
        (read_name(enums.SCALE_NAMES, message.rating.scale or pb.SCALE_EXPLAINER)) if message.HasField("rating") else None,
    )


MINIMIZE_RESULT_COLUMNS = {
    "outcome": "str",
    "minimized": "Variant | str | None",
    "detail": "str | None",
}


def read_minimize_result(message: pb.MinimizeResult, extent: Extent) -> tuple[object, ...]:
    return (
        read_name(enums.OUTCOME_NAMES, message.outcome),
        read_puzzle(message.puzzle) if message.HasField("puzzle") else None,
        message.detail if message.detail else None,
    )


CANONICALIZE_RESULT_COLUMNS = {
    "outcome": "str | None",
    "canonical": "Variant | str | None",
    "transposed": "bool | None",
    "rows": "list[int] | None",
    "columns": "list[int] | None",
    "digits": "list[int] | None",
    "detail": "str | None",
}


def read_canonicalize_result(message: pb.CanonicalizeResult, extent: Extent) -> tuple[object, ...]:
    return (
        read_name(enums.OUTCOME_NAMES, message.outcome) if message.outcome else None,
        read_puzzle(message.canonical) if message.HasField("canonical") else None,
        (message.transformation.transposed) if message.HasField("transformation") else None,
        ([it for it in message.transformation.rows]) if message.HasField("transformation") else None,
        ([it for it in message.transformation.columns]) if message.HasField("transformation") else None,
        ([read_digit(it, extent) for it in message.transformation.digits]) if message.HasField("transformation") else None,
        message.detail if message.detail else None,
    )
