"""The methods of `Client` and `Solver`. Each checks its arguments, and hands over to its module."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING, Any

from . import _check, _generate, _solve
from ._boards import Board, one_message
from ._bulk import CANONICALIZE, MINIMIZE, RATE
from ._columns import Columns
from ._enumerate import Solutions
from ._explain import explain
from ._health import Health
from ._hint import draw, hint
from ._job import Job
from ._options import to_request, with_fields
from ._proto import sudoku_pb as pb
from ._proto.options import (
    CanonicalizeOptions,
    CheckOptions,
    EnumerateOptions,
    ExplainOptions,
    HintOptions,
    MinimizeOptions,
    RateOptions,
    SolveOptions,
)
from ._proto.replies import Answer, Explanation, Hint, Step
from ._results import Results
from ._solve_grids import Grids, solve_grids
from ._solve_one import solve_one, solve_options
from ._source import Boards, Source
from ._text import text_source
from ._variant import Variant

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

OneBoard = str | bytes | Board | Variant | Iterable[Any]
Texts = str | bytes | Iterable[Any] | None

# None cannot stand for an argument that was left out: it is a reply that is missing.
_NOT_GIVEN: Any = object()


class Calls(ABC):
    """What a `Client` and a `Solver` both do. Threads may share one.

    In every method, `timeout` is the seconds allowed for all of it, retries included. Its other
    keywords are the fields of its request in the schema, with the values of enums in lower case:
    `work_limit`, for one, is the work allowed on one board before it is "gave_up".
    """

    _arguments: dict[str, Any]
    """Those of `__init__`. They are all that is pickled, so no call changes the pickle."""

    def solve(
        self, boards: Boards, *, timeout: float | None = None, **options: "Unpack[SolveOptions]"
    ) -> Columns:
        """Solves a string, an iterable, a pandas or polars column, or an array of boards.

        Any board may be a `Variant`, or the JSON form of the API's `Board` as a dict or as text.

        The columns are `outcome`, `solution` and `detail`. In the mode "count", `count` and
        `count_is_exact` replace `solution`. A row that is not a board is "malformed".
        The default mode is "check_unique", or "count" if there is a `count_limit`.
        """
        return _solve.solve(self._job(timeout), boards, solve_options(options)).whole()

    def solve_chunks(
        self, boards: Boards, *, timeout: float | None = None, **options: "Unpack[SolveOptions]"
    ) -> Generator[Columns, None, None]:
        """Yields the result of `solve` piece by piece, in constant memory."""
        return _solve.solve(self._job(timeout), boards, solve_options(options)).one_by_one()

    def solve_grids(
        self, boards: Boards, *, timeout: float | None = None, **options: "Unpack[SolveOptions]"
    ) -> Grids:
        """As `solve`, for 9x9 boards and into NumPy arrays. It makes no string for each board."""
        return solve_grids(self._job(timeout), boards, solve_options(options))

    def solve_one(
        self, board: OneBoard, *, timeout: float | None = None, **options: "Unpack[SolveOptions]"
    ) -> Answer:
        """Solves one board, in full detail."""
        return solve_one(self._job(timeout), board, solve_options(options))

    def explain(
        self, board: OneBoard, *, timeout: float | None = None, **options: "Unpack[ExplainOptions]"
    ) -> Explanation:
        """Says why a board has no solution or several, or which givens it could do without."""
        request = to_request(pb.ExplainRequest, ExplainOptions, options)
        return explain(self._job(timeout), with_fields(request, board=one_message(board)))

    def enumerate(
        self,
        board: OneBoard,
        *,
        timeout: float | None = None,
        **options: "Unpack[EnumerateOptions]",
    ) -> Solutions:
        """Iterates over a board's first `limit` solutions, 1,000 by default."""
        request = to_request(pb.EnumerateSolutionsRequest, EnumerateOptions, options)
        return Solutions(self._job(timeout), with_fields(request, board=one_message(board)))

    def check(
        self,
        puzzles: Boards,
        attempts: Boards = _NOT_GIVEN,
        *,
        text: Texts = _NOT_GIVEN,
        timeout: float | None = None,
        **options: "Unpack[CheckOptions]",
    ) -> Columns:
        """Grades each attempt against the puzzle in the same position, or all against one.

        An attempt at a variant may be bare text or cells of its size.

        In place of attempts, `text` is one or many free texts, such as a language model's replies.
        The final answer of each is graded. Each may also be a chat message, or a list of them in
        which the assistant's last is the reply.

        The columns are `verdict`, `cells`, `detail`, `found` and `score`.
        """
        return self._check(puzzles, attempts, text, options, timeout).whole()

    def check_chunks(
        self,
        puzzles: Boards,
        attempts: Boards = _NOT_GIVEN,
        *,
        text: Texts = _NOT_GIVEN,
        timeout: float | None = None,
        **options: "Unpack[CheckOptions]",
    ) -> Generator[Columns, None, None]:
        """Yields the result of `check` piece by piece, in constant memory."""
        return self._check(puzzles, attempts, text, options, timeout).one_by_one()

    def rate(
        self, boards: Boards, *, timeout: float | None = None, **options: "Unpack[RateOptions]"
    ) -> Columns:
        """Rates puzzles of any size and rules. It takes what `solve` takes.

        The columns are `outcome`, `rating`, `pearl`, `diamond`, `level`, `hardest`,
        `is_lower_bound`, `scale` and `detail`. Only a board with exactly one solution has a rating.
        """
        return RATE.run(self._job(timeout), boards, options).whole()

    def rate_chunks(
        self, boards: Boards, *, timeout: float | None = None, **options: "Unpack[RateOptions]"
    ) -> Generator[Columns, None, None]:
        """Yields the result of `rate` piece by piece, in constant memory."""
        return RATE.run(self._job(timeout), boards, options).one_by_one()

    def hint(
        self,
        puzzle: OneBoard,
        attempt: OneBoard | None = None,
        *,
        timeout: float | None = None,
        **options: "Unpack[HintOptions]",
    ) -> Hint:
        """Gives the easiest steps to the next placement or to the end, or the attempt's mistake."""
        request = to_request(pb.HintRequest, HintOptions, options)
        return hint(self._job(timeout), request, puzzle, attempt)

    def draw(
        self,
        puzzle: OneBoard,
        attempt: OneBoard | None = None,
        step: Step | None = None,
        *,
        timeout: float | None = None,
    ) -> str:
        """Gives a puzzle as SVG, with any entries, pencil marks or step of a hint on top."""
        return draw(self._job(timeout), puzzle, attempt, step)

    def generate(
        self,
        count: int = 1,
        *,
        first_index: int = 0,
        timeout: float | None = None,
        **recipe: "Unpack[_generate.Recipe]",
    ) -> Columns:
        """Makes puzzles. Each depends only on its index and these keywords, in every release.

        Args:
            seed: Any text, such as a date. Without one, a new one is chosen.
            level: "easy", "medium", "hard", "diabolical" or "extreme".
            min_rating, max_rating: In place of a level.
            technique: One that the walkthrough must use, such as "x_wing".
            max_technique: The last that it may need, in the order of hints, such as "naked_single".
            pattern: An "x" for each given, and a "." for each blank.
            symmetry: Of the givens and of what a layout invents, such as "rotate_180".
            min_givens, max_givens: Below 22, classic puzzles are rare.
            rate: Adds the columns of a rating, as a level, rating or technique does too.
            version: Of the generator: 1 or 2.
            size, box_height, box_width, regions, constraints, grids, shape: Fixed rules, as
                `Variant` takes them.
            layout: What to invent besides the givens, such as "killer", "jigsaw" or "thermo".

        The columns are `seed`, `index`, `puzzle` and `solution`. With rules or a layout, each
        puzzle is a `Variant`.
        """
        request = _generate.to_request(recipe)
        return _generate.generate(self._job(timeout), request, first_index, count).whole()

    def generate_chunks(
        self,
        count: int = 1,
        *,
        first_index: int = 0,
        timeout: float | None = None,
        **recipe: "Unpack[_generate.Recipe]",
    ) -> Generator[Columns, None, None]:
        """Yields the result of `generate` piece by piece, in constant memory."""
        request = _generate.to_request(recipe)
        return _generate.generate(self._job(timeout), request, first_index, count).one_by_one()

    def minimize(
        self, boards: Boards, *, timeout: float | None = None, **options: "Unpack[MinimizeOptions]"
    ) -> Columns:
        """Removes givens until none can go. The columns are `outcome`, `minimized` and `detail`."""
        return MINIMIZE.run(self._job(timeout), boards, options).whole()

    def minimize_chunks(
        self, boards: Boards, *, timeout: float | None = None, **options: "Unpack[MinimizeOptions]"
    ) -> Generator[Columns, None, None]:
        """Yields the result of `minimize` piece by piece, in constant memory."""
        return MINIMIZE.run(self._job(timeout), boards, options).one_by_one()

    def canonicalize(
        self,
        boards: Boards,
        *,
        timeout: float | None = None,
        **options: "Unpack[CanonicalizeOptions]",
    ) -> Columns:
        """Gives each board's canonical form, which is equal for equivalent boards.

        The columns are `outcome`, `canonical` and `detail`, and the transformation that gives the
        form: `transposed`, `rows`, `columns` and `digits`. A variant is "malformed" unless its
        rules are the classic ones.
        """
        return CANONICALIZE.run(self._job(timeout), boards, options).whole()

    def canonicalize_chunks(
        self,
        boards: Boards,
        *,
        timeout: float | None = None,
        **options: "Unpack[CanonicalizeOptions]",
    ) -> Generator[Columns, None, None]:
        """Yields the result of `canonicalize` piece by piece, in constant memory."""
        return CANONICALIZE.run(self._job(timeout), boards, options).one_by_one()

    @abstractmethod
    def health(self, *, timeout: float = 5.0) -> Health:
        """Is true if calls can be made."""

    @abstractmethod
    def close(self) -> None:
        """Ends every call and connection."""

    def __enter__(self) -> "Self":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        return self._arguments

    @abstractmethod
    def _job(self, timeout: float | None) -> Job: ...

    def _check(
        self,
        puzzles: Boards,
        attempts: Boards,
        text: Any,
        options: CheckOptions,
        timeout: float | None,
    ) -> Results:
        are_texts = text is not _NOT_GIVEN
        if are_texts == (attempts is not _NOT_GIVEN):
            raise TypeError("expected either attempts or text")
        request = to_request(pb.CheckAttemptsRequest, CheckOptions, options)
        graded = text_source(text) if are_texts else Source(attempts, any_size=True)
        return _check.check(self._job(timeout), Source(puzzles), graded, are_texts, request)
