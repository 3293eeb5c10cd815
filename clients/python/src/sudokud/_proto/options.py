# Written by generate.py. Do not edit.
"""The keywords of each call. None stands for the default."""

from typing import TypedDict

from . import enums


class SolveOptions(TypedDict, total=False):
    """The plain fields of `SolveOptions`."""
    mode: enums.Mode | None
    """The question to answer."""
    count_limit: int | None
    """Where MODE_COUNT stops; other modes ignore it. 0 means 2. At most 10,000,000."""
    work_limit: int | None
    """The work allowed on one board since its last solution was found, in units of
    about one guess. 0 means 1,000,000. At most 1,000,000,000."""
    time_limit_ms: int | None
    """The worker time allowed for one board, all its searches together, in milliseconds.
    Time spent waiting for a worker is not counted. Past it the board is GAVE_UP, with what
    is known, such as the count so far. 0 means no limit, unless the operator set one,
    which then holds in every call. More than the operator's is INVALID_ARGUMENT."""


class ExplainOptions(TypedDict, total=False):
    """The plain fields of `ExplainRequest`."""
    work_limit: int | None
    """As SolveOptions.work_limit, for each search that the explanation needs."""
    time_limit_ms: int | None
    """As SolveOptions.time_limit_ms, for the whole explanation."""
    true_candidates_only: bool | None
    """Find only the outcome and `true_candidates`, which is quicker."""


class EnumerateOptions(TypedDict, total=False):
    """The plain fields of `EnumerateSolutionsRequest`."""
    limit: int | None
    """The most solutions to send. 0 means 1,000. At most 10,000,000."""
    work_limit: int | None
    """As SolveOptions.work_limit."""


class CheckOptions(TypedDict, total=False):
    """The plain fields of `CheckAttemptsRequest`."""
    work_limit: int | None
    """As SolveOptions.work_limit, for each search that an attempt needs."""
    time_limit_ms: int | None
    """As SolveOptions.time_limit_ms, for each attempt."""


class RateOptions(TypedDict, total=False):
    """The plain fields of `RateRequest`."""
    work_limit: int | None
    """The reasoning allowed on each board, in units of a few microseconds. 0 means
    1,000,000, which covers every puzzle below 10.0. At most as
    SolveOptions.work_limit. The same limit gives the same result everywhere."""


class HintOptions(TypedDict, total=False):
    """The plain fields of `HintRequest`."""
    to_end: bool | None
    """Go on until the board is full, and not only to the next placement."""
    work_limit: int | None
    """As RateRequest.work_limit."""
    language: str | None
    """A BCP 47 tag for the steps' texts: "en", "de", "es", or one that the operator
    added. The default, and the answer to an unknown tag, is English."""


class GenerateOptions(TypedDict, total=False):
    """The plain fields of `GenerateRequest`."""
    seed: str | None
    """Any text of up to 128 bytes, such as a date. If it is empty the server chooses."""
    level: enums.Level | None
    """A range of ratings, in place of the next two."""
    min_rating: float | None
    """The lowest rating allowed."""
    max_rating: float | None
    """The highest rating allowed. 0 means any."""
    technique: str | None
    """A technique that the walkthrough must use. For a classic puzzle of version 1,
    that is in the generator's own order, and Hint with `to_end` may find another way."""
    symmetry: enums.Symmetry | None
    """Of the givens, and of what a layout invents. Version 1 leaves out the cages and
    regions of a killer with givens or a jigsaw, if their difficulty is left open."""
    min_givens: int | None
    """The fewest givens allowed. Spare givens are kept to reach it."""
    max_givens: int | None
    """The most givens allowed. 0 means any. Below 22, puzzles are rare."""
    rate: bool | None
    """Give each puzzle's rating, as a level, rating or technique does too."""
    version: int | None
    """Of the generator. It is 1 or 2, and 0 means 1. `pattern` and `max_technique` imply
    2. Send 2 with those and with `variant.grids`, so that an older server refuses
    the request and does not ignore them."""
    work_limit: int | None
    """The work allowed for each puzzle. It changes no puzzle. 0 means 1,000,000, which
    is some seconds. At most as SolveOptions.work_limit."""
    layout: enums.Layout | None
    """What is invented besides the givens."""
    pattern: str | None
    """One character for each cell: "x" must be given, and "." must be blank. White
    space is ignored."""
    max_technique: str | None
    """The walkthrough needs nothing that comes after this in the order of hints."""


class MinimizeOptions(TypedDict, total=False):
    """The plain fields of `MinimizeRequest`."""
    symmetry: enums.Symmetry | None
    """A symmetry to keep. A board whose givens lack it is MALFORMED."""
    work_limit: int | None
    """As SolveOptions.work_limit, for each search that a board needs."""
    time_limit_ms: int | None
    """As SolveOptions.time_limit_ms, for each board."""


class CanonicalizeOptions(TypedDict, total=False):
    """The plain fields of `CanonicalizeRequest`."""
