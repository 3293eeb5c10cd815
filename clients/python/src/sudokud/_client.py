"""The public methods. Each checks its arguments, and hands over to the module of its call."""

from collections.abc import Generator, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import _check, _derive, _generate, _rate, _solve
from ._boards import Board, one_message
from ._columns import Columns, Lists, join, one_by_one
from ._enumerate import Solutions
from ._explain import Explanation, explain
from ._health import Health, health
from ._hint import Hint, hint
from ._job import Job, Settings
from ._metadata import to_headers
from ._proto import sudoku_pb as pb
from ._replicas import Replicas
from ._solve_one import Answer, solve_one, solve_options
from ._source import Boards, Source
from ._tls import Tls
from ._values import SYMMETRIES, Mode, Symmetry, write_limit, write_name
from ._variant import Variant

if TYPE_CHECKING:
    from typing_extensions import Unpack

OneBoard = str | bytes | Board | Variant | Iterable[Any]

# Enough to keep a server busy while other chunks are packed, on the wire, or unpacked.
CALLS_PER_ADDRESS = 4


class Client:
    """Calls one or more sudokud servers. It connects when needed, and threads may share it.

    Args:
        address: "HOST:PORT", or several in a list or with commas between.
        tls: Turns TLS on.
        metadata: Headers for every call.
        gzip: Compresses requests and replies.
        retry_for: The seconds to go on trying while no server answers.
        max_calls: The most chunks that one bulk call has under way; 4 for each address if None.

    In every method, `timeout` is the seconds allowed for all of it, retries included, and
    `work_limit` is the work allowed on one board before it is "gave_up".
    """

    def __init__(
        self,
        address: str | Iterable[str] = "localhost:50051",
        *,
        tls: Tls | None = None,
        metadata: Mapping[str, str | bytes] | None = None,
        gzip: bool = False,
        retry_for: float = 30.0,
        max_calls: int | None = None,
    ) -> None:
        if not retry_for >= 0:
            raise ValueError(f"retry_for must be at least 0, not {retry_for}")
        if max_calls is not None and max_calls < 1:
            raise ValueError(f"max_calls must be at least 1, not {max_calls}")
        if tls is not None and not isinstance(tls, Tls):
            raise TypeError(f"tls must be a sudokud.Tls or None, not {tls!r}")
        headers = to_headers(dict(metadata or {}))
        replicas = Replicas(address, tls, gzip)
        calls = max_calls or CALLS_PER_ADDRESS * len(replicas.all)
        self._settings = Settings(replicas, headers, retry_for, calls)

    def solve(
        self,
        boards: Boards,
        *,
        mode: Mode | None = None,
        count_limit: int | None = None,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Columns:
        """Solves a string, an iterable, a pandas or polars column, or an array of boards.

        Any board may be a `Variant`, or the JSON form of the API's `Board` as a dict.

        The columns are `outcome`, `solution` and `detail`. In the mode "count", `count` and
        `count_is_exact` replace `solution`. A row that is not a board is "malformed".
        The default mode is "check_unique", or "count" if there is a `count_limit`.
        """
        options, source = solve_options(mode, count_limit, work_limit), Source(boards)
        chunks = _solve.solve(self._job(timeout), source, options)
        return join(_solve.column_names(options), chunks, source.index)

    def solve_chunks(
        self,
        boards: Boards,
        *,
        mode: Mode | None = None,
        count_limit: int | None = None,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Generator[Columns, None, None]:
        """Yields the result of `solve` piece by piece, in constant memory."""
        options, source = solve_options(mode, count_limit, work_limit), Source(boards)
        return one_by_one(_solve.solve(self._job(timeout), source, options), source.index)

    def solve_one(
        self,
        board: OneBoard,
        *,
        mode: Mode | None = None,
        count_limit: int | None = None,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Answer:
        """Solves one board, in full detail."""
        return solve_one(self._job(timeout), board, solve_options(mode, count_limit, work_limit))

    def explain(
        self, board: OneBoard, *, work_limit: int | None = None, timeout: float | None = None
    ) -> Explanation:
        """Says why a board has no solution or several, or which givens it could do without."""
        return explain(self._job(timeout), board, write_limit("work_limit", work_limit))

    def enumerate(
        self,
        board: OneBoard,
        *,
        limit: int | None = None,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Solutions:
        """Iterates over a board's first `limit` solutions, 1,000 by default."""
        request = pb.EnumerateSolutionsRequest(
            board=one_message(board),
            limit=write_limit("limit", limit),
            work_limit=write_limit("work_limit", work_limit),
        )
        return Solutions(self._job(timeout), request)

    def check(
        self,
        puzzles: Boards,
        attempts: Boards,
        *,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Columns:
        """Grades each attempt against the puzzle in the same position, or all against one.

        An attempt at a variant may be bare text or cells of its size.
        The columns are `verdict`, `cells` and `detail`.
        """
        chunks, index = self._check(puzzles, attempts, work_limit, timeout)
        return join(_check.COLUMN_NAMES, chunks, index)

    def check_chunks(
        self,
        puzzles: Boards,
        attempts: Boards,
        *,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Generator[Columns, None, None]:
        """Yields the result of `check` piece by piece, in constant memory."""
        return one_by_one(*self._check(puzzles, attempts, work_limit, timeout))

    def rate(
        self, boards: Boards, *, work_limit: int | None = None, timeout: float | None = None
    ) -> Columns:
        """Rates puzzles on the scale of Sudoku Explainer 1.2.1. It takes what `solve` takes.

        The columns are `outcome`, `rating`, `pearl`, `diamond`, `level`, `hardest`,
        `is_lower_bound` and `detail`. Only a board with exactly one solution has a rating.
        A variant is "malformed" unless its rules are the classic ones.
        """
        limit, source = write_limit("work_limit", work_limit), Source(boards)
        return join(_rate.COLUMN_NAMES, _rate.rate(self._job(timeout), source, limit), source.index)

    def rate_chunks(
        self, boards: Boards, *, work_limit: int | None = None, timeout: float | None = None
    ) -> Generator[Columns, None, None]:
        """Yields the result of `rate` piece by piece, in constant memory."""
        limit, source = write_limit("work_limit", work_limit), Source(boards)
        return one_by_one(_rate.rate(self._job(timeout), source, limit), source.index)

    def hint(
        self,
        puzzle: OneBoard,
        attempt: OneBoard | None = None,
        *,
        to_end: bool = False,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Hint:
        """Gives the easiest steps to the next placement or to the end, or the attempt's mistake.

        A variant raises `MalformedBoardError` unless its rules are the classic ones.
        """
        request = pb.HintRequest(
            puzzle=one_message(puzzle),
            attempt=None if attempt is None else one_message(attempt),
            to_end=to_end,
            work_limit=write_limit("work_limit", work_limit),
        )
        return hint(self._job(timeout), request)

    def generate(
        self,
        count: int = 1,
        *,
        first_index: int = 0,
        work_limit: int | None = None,
        timeout: float | None = None,
        **recipe: "Unpack[_generate.Recipe]",
    ) -> Columns:
        """Makes puzzles. Each depends only on its index and these keywords, in every release.

        Args:
            seed: Any text, such as a date. Without one, a new one is chosen.
            level: "easy", "medium", "hard", "diabolical" or "extreme".
            min_rating, max_rating: In place of a level.
            technique: One that the walkthrough must use, such as "x_wing".
            symmetry: Of the pattern of givens, such as "rotate_180".
            min_givens, max_givens: Below 22, puzzles are rare.
            rate: Adds the columns of a rating, as a level, rating or technique does too.
            version: Of the generator. There is only 1.
            size, box_height, box_width, regions, constraints: Fixed rules, as `Variant` takes them.
            layout: "killer" invents cages, and "jigsaw" regions.

        The columns are `seed`, `index`, `puzzle` and `solution`. With rules or a layout, each
        puzzle is a `Variant`.
        """
        request = _generate.to_request(recipe, work_limit)
        chunks = _generate.generate(self._job(timeout), request, first_index, count)
        return join(_generate.column_names(request), chunks, None)

    def generate_chunks(
        self,
        count: int = 1,
        *,
        first_index: int = 0,
        work_limit: int | None = None,
        timeout: float | None = None,
        **recipe: "Unpack[_generate.Recipe]",
    ) -> Generator[Columns, None, None]:
        """Yields the result of `generate` piece by piece, in constant memory."""
        request = _generate.to_request(recipe, work_limit)
        return one_by_one(_generate.generate(self._job(timeout), request, first_index, count), None)

    def minimize(
        self,
        boards: Boards,
        *,
        symmetry: Symmetry | None = None,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Columns:
        """Removes givens until none can go. The columns are `outcome`, `minimized` and `detail`."""
        chunks, index = self._minimize(boards, symmetry, work_limit, timeout)
        return join(_derive.MINIMIZE_COLUMNS, chunks, index)

    def minimize_chunks(
        self,
        boards: Boards,
        *,
        symmetry: Symmetry | None = None,
        work_limit: int | None = None,
        timeout: float | None = None,
    ) -> Generator[Columns, None, None]:
        """Yields the result of `minimize` piece by piece, in constant memory."""
        return one_by_one(*self._minimize(boards, symmetry, work_limit, timeout))

    def canonicalize(self, boards: Boards, *, timeout: float | None = None) -> Columns:
        """Gives each board's canonical form, which is equal for equivalent boards.

        The columns are `outcome`, `canonical` and `detail`, and the transformation that gives the
        form: `transposed`, `rows`, `columns` and `digits`. A variant is "malformed" unless its
        rules are the classic ones.
        """
        source = Source(boards)
        chunks = _derive.canonicalize(self._job(timeout), source)
        return join(_derive.CANONICALIZE_COLUMNS, chunks, source.index)

    def canonicalize_chunks(
        self, boards: Boards, *, timeout: float | None = None
    ) -> Generator[Columns, None, None]:
        """Yields the result of `canonicalize` piece by piece, in constant memory."""
        source = Source(boards)
        return one_by_one(_derive.canonicalize(self._job(timeout), source), source.index)

    def health(self, *, timeout: float = 5.0) -> Health:
        """Asks each address once whether it is ready. The result is true if any is."""
        return health(self._settings, timeout)

    def close(self) -> None:
        """Ends every call and connection."""
        self._settings.replicas.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _job(self, timeout: float | None) -> Job:
        return Job(self._settings, timeout)

    def _check(
        self, puzzles: Boards, attempts: Boards, work_limit: int | None, timeout: float | None
    ) -> tuple[Generator[Lists, None, None], Any]:
        sources = Source(puzzles), Source(attempts, any_size=True)
        chunks = _check.check(self._job(timeout), *sources, write_limit("work_limit", work_limit))
        return chunks, next((it.index for it in sources if it.index is not None), None)

    def _minimize(
        self,
        boards: Boards,
        symmetry: Symmetry | None,
        work_limit: int | None,
        timeout: float | None,
    ) -> tuple[Generator[Lists, None, None], Any]:
        options = pb.MinimizeRequest(
            symmetry=write_name("symmetry", SYMMETRIES, symmetry),
            work_limit=write_limit("work_limit", work_limit),
        )
        source = Source(boards)
        return _derive.minimize(self._job(timeout), source, options), source.index
