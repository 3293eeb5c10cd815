"""Makes puzzles to order."""

import secrets
from collections.abc import Iterable
from functools import partial
from typing import Any, TypedDict

from . import _options
from ._columns import Schema
from ._constraint import Constraint
from ._errors import BadReplyError
from ._grids import Grid
from ._job import Job
from ._pipeline import map_in_order
from ._proto import sudoku_pb as pb
from ._proto.enums import ConstraintKind
from ._proto.options import GenerateOptions
from ._proto.replies import GENERATED_PUZZLE_COLUMNS, read_generated_puzzle
from ._results import Lists, Results, from_rows
from ._resume import bulk_replies
from ._shape import Shape
from ._variant import Variant, extent_of, to_message

CHUNK_PUZZLES = 2048


class Rules(TypedDict, total=False):
    """The keyword arguments of `Client.generate` that are those of `Variant`."""

    size: int
    box_height: int
    box_width: int
    regions: Grid
    constraints: Iterable[Constraint | ConstraintKind]
    grids: str | Iterable[Any]
    shape: Shape


class Recipe(GenerateOptions, Rules):
    """The keyword arguments of `Client.generate` that describe its puzzles."""


def to_request(recipe: Recipe) -> pb.GenerateRequest:
    seed: object = recipe.get("seed")
    if seed is not None and not isinstance(seed, str):
        raise TypeError(f"seed must be a str, not {type(seed).__name__}")
    if seed == "":
        raise ValueError("seed must not be empty; leave it out to have one chosen")
    keywords: dict[str, Any] = dict(recipe)
    rules = {
        key: it for key in Rules.__annotations__ if (it := keywords.pop(key, None)) is not None
    }
    ranges = ("level", "min_rating", "max_rating", "technique", "max_technique")
    keywords["rate"] = recipe.get("rate") or any(recipe.get(it) is not None for it in ranges)
    # Chosen here, so that every chunk has the same.
    keywords["seed"] = seed or secrets.token_hex(8)
    request = _options.to_request(pb.GenerateRequest, GenerateOptions, keywords)
    if rules:
        request.variant.CopyFrom(to_message(Variant(**rules)).variant)
    # An older server would ignore these. It refuses version 2, which gives the same puzzles here.
    is_new = request.pattern or request.max_technique or "grids" in rules or "shape" in rules
    if is_new and request.version < 2:
        request.version = 2
    return request


def _schema(request: pb.GenerateRequest) -> Schema:
    schema = {"seed": "str", "index": "uint64"} | GENERATED_PUZZLE_COLUMNS
    # The rating of a puzzle that was made is always exact.
    del schema["is_lower_bound"]
    names = list(schema)
    return schema if request.rate else {it: schema[it] for it in names[: names.index("rating")]}


def generate(job: Job, request: pb.GenerateRequest, first_index: int, count: int) -> Results:
    if not 0 <= first_index <= first_index + count < 2**64:
        raise ValueError("count and first_index must not be negative, or pass 64 bits together")
    size = max(1, min(CHUNK_PUZZLES, -(-count // job.max_calls)))
    stop = first_index + count
    indices = (range(it, min(it + size, stop)) for it in range(first_index, stop, size))
    chunks = map_in_order(job, partial(_generate_chunk, job, request), indices)
    return Results(job, _schema(request), chunks, count)


def _generate_chunk(job: Job, template: pb.GenerateRequest, indices: range) -> Lists:
    def request(start: int, stop: int) -> pb.GenerateRequest:
        return _options.with_fields(template, first_index=indices[start], count=stop - start)

    def count(reply: pb.GenerateResponse, _: int) -> int:
        job.progress.add(len(reply.puzzles))
        return len(reply.puzzles)

    replies = bulk_replies(job, "Generate", pb.GenerateResponse, len(indices), request, count)
    puzzles = [puzzle for reply in replies for puzzle in reply.puzzles]
    if [it.index for it in puzzles] != list(indices):
        raise BadReplyError("the puzzles are out of order")
    extent = extent_of(pb.Board(variant=template.variant))
    columns = from_rows(
        GENERATED_PUZZLE_COLUMNS, [read_generated_puzzle(it, extent) for it in puzzles]
    )
    columns |= {"seed": [template.seed] * len(puzzles), "index": list(indices)}
    if None in columns["solution"] or (template.rate and None in columns["rating"]):
        raise BadReplyError("a puzzle lacks its solution or its rating")
    return columns
