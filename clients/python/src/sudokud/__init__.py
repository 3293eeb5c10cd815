"""sudokud, a Sudoku solving service. Start with `Client` for a server, or `Solver` for none."""

from ._boards import Board
from ._client import Client
from ._columns import Columns
from ._constraint import Constraint
from ._enumerate import Solutions
from ._errors import (
    BadReplyError,
    DeadlineError,
    Error,
    MalformedBoardError,
    RefusedError,
    UnavailableError,
)
from ._health import Health
from ._machine import Machine
from ._proto.enums import ConstraintKind, Layout, Mode, Outcome, Verdict
from ._proto.replies import Answer, Correction, Explanation, Hint, Link, Placement, Step
from ._shape import Shape
from ._solve_grids import Grids
from ._solver import Solver
from ._tls import Tls
from ._values import Cell
from ._variant import Variant

__all__ = [
    "Answer",
    "BadReplyError",
    "Board",
    "Cell",
    "Client",
    "Columns",
    "Constraint",
    "ConstraintKind",
    "Correction",
    "DeadlineError",
    "Error",
    "Explanation",
    "Grids",
    "Health",
    "Hint",
    "Layout",
    "Link",
    "Machine",
    "MalformedBoardError",
    "Mode",
    "Outcome",
    "Placement",
    "RefusedError",
    "Shape",
    "Solutions",
    "Solver",
    "Step",
    "Tls",
    "UnavailableError",
    "Variant",
    "Verdict",
]
