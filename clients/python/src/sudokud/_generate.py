"""Makes puzzles to order."""

import secrets
from collections.abc import Generator, Iterable
from functools import partial
from typing import Any, TypedDict

from ._columns import Lists, from_rows
from ._constraint import Constraint, ConstraintKind
from ._errors import BadReplyError
from ._grids import Grid
from ._job import Job
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._rate import read_rating
from ._resume import bulk_replies
from ._values import (
    LAYOUTS,
    LEVELS,
    SYMMETRIES,
    TECHNIQUES,
    Layout,
    Level,
    Symmetry,
    read_solution,
    write_limit,
    write_name,
)
from ._variant import Variant, read_puzzle, to_message

CHUNK_PUZZLES = 2048

_RULES = ("size", "box_height", "box_width", "regions", "constraints")


class Recipe(TypedDict, total=False):
    """The keyword arguments of `Client.generate` that describe its puzzles."""

    seed: str
    level: Level
    min_rating: float
    max_rating: float
    technique: str
    symmetry: Symmetry
    min_givens: int
    max_givens: int
    rate: bool
    version: int
    size: int
    box_height: int
    box_width: int
    regions: Grid
    constraints: Iterable[Constraint | ConstraintKind]
    layout: Layout


def to_request(recipe: Recipe, work_limit: int | None) -> pb.GenerateRequest:
    if unknown := set(recipe) - set(Recipe.__annotations__):
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    seed: object = recipe.get("seed")
    if seed is not None and not isinstance(seed, str):
        raise TypeError(f"seed must be a str, not {type(seed).__name__}")
    if seed == "":
        raise ValueError("seed must not be empty; leave it out to have one chosen")
    if recipe.get("max_rating") == 0:
        raise ValueError("max_rating must not be 0")
    ranges = ("level", "min_rating", "max_rating", "technique")
    rules: dict[str, Any] = {
        key: it for key, it in recipe.items() if key in _RULES and it is not None
    }
    return pb.GenerateRequest(
        # Chosen here, so that every chunk has the same.
        seed=seed or secrets.token_hex(8),
        level=write_name("level", LEVELS, recipe.get("level")),
        min_rating=recipe.get("min_rating"),
        max_rating=recipe.get("max_rating"),
        technique=write_name("technique", TECHNIQUES, recipe.get("technique")),
        symmetry=write_name("symmetry", SYMMETRIES, recipe.get("symmetry")),
        min_givens=recipe.get("min_givens"),
        max_givens=write_limit("max_givens", recipe.get("max_givens")),
        rate=recipe.get("rate") or any(recipe.get(it) is not None for it in ranges),
        version=recipe.get("version"),
        work_limit=write_limit("work_limit", work_limit),
        variant=to_message(Variant(**rules)).variant if rules else None,
        layout=write_name("layout", LAYOUTS, recipe.get("layout")),
    )


def column_names(request: pb.GenerateRequest) -> tuple[str, ...]:
    ratings = ("rating", "pearl", "diamond", "level", "hardest") if request.rate else ()
    return ("seed", "index", "puzzle", "solution", *ratings)


def generate(
    job: Job, request: pb.GenerateRequest, first_index: int, count: int
) -> Generator[Lists, None, None]:
    if not 0 <= first_index <= first_index + count < 2**64:
        raise ValueError("count and first_index must not be negative, or pass 64 bits together")
    size = max(1, min(CHUNK_PUZZLES, -(-count // job.settings.max_calls)))
    stop = first_index + count
    chunks = (range(it, min(it + size, stop)) for it in range(first_index, stop, size))
    return map_in_order(job, partial(_generate_chunk, job, request), chunks)


def _generate_chunk(job: Job, template: pb.GenerateRequest, indices: range) -> Lists:
    def request(start: int, stop: int) -> pb.GenerateRequest:
        message = pb.GenerateRequest(first_index=indices[start], count=stop - start)
        message.MergeFrom(template)
        return message

    replies = bulk_replies(
        job, "Generate", pb.GenerateResponse, len(indices), request, lambda it, _: len(it.puzzles)
    )
    puzzles = [puzzle for reply in replies for puzzle in reply.puzzles]
    if [it.index for it in puzzles] != list(indices):
        raise BadReplyError("the puzzles are out of order")
    size = template.variant.size or 9
    rows = (
        (template.seed, it.index, read_puzzle(it.puzzle), read_solution(it.solution, size))
        + (read_rating(it.rating) if template.rate else ())
        for it in puzzles
    )
    return from_rows(column_names(template), rows)
