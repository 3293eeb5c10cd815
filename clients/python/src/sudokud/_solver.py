"""The calls, in this process."""

import os
import threading
from collections.abc import Generator
from contextlib import closing
from importlib import import_module
from importlib.metadata import version
from numbers import Integral
from typing import Any

from google.protobuf.message import Message

from ._calls import Calls
from ._errors import MalformedBoardError, RefusedError
from ._health import Health
from ._job import Job, Reply, parse

# How long a wait in the engine may keep Python from seeing Ctrl-C, or the end of its job.
WAIT_SECONDS = 0.05
# One call uses every worker. The others keep them busy while a chunk is packed or unpacked.
MAX_CALLS = 4

_HOW_TO_INSTALL = (
    "Install it from sudokud's repository, with Rust 1.90 or later: `pip install ./bindings/python`"
    " in a checkout, or `pip install 'git+URL#subdirectory=bindings/python'`."
)


class Solver(Calls):
    """Does all that a `Client` does, in this process. It needs the package `sudokud-engine`.

    Threads may share it, and none holds the GIL while it works. It may be pickled or inherited by
    another process, which then has its own workers.

    Args:
        workers: The most cores to use. If None, all that the process may.
        progress: Shows a bar on a terminal or in a notebook, once a bulk call has taken a second.
    """

    def __init__(self, *, workers: int | None = None, progress: bool = True) -> None:
        if workers is not None and (not _is_count(workers)):
            raise ValueError(f"workers must be a whole number from 1 to 1,024, not {workers!r}")
        self._arguments = {"workers": workers and int(workers), "progress": progress}
        self._module = _import_engine()
        # A forked child lacks the threads that were at work in the engine that it inherits.
        self._by_process: dict[int, Any] = {}
        self._closed = threading.Event()

    def health(self, *, timeout: float = 5.0) -> Health:
        """Is true, since there is no server to lose."""
        _check_open(self._closed)
        return Health(["this process"], [])

    def close(self) -> None:
        """Ends every call. A solver that is idle holds no thread, and need not be closed."""
        self._closed.set()

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Solver.__init__(self, **arguments)

    def __repr__(self) -> str:
        return f"Solver(workers={self._engine().workers})"

    def _engine(self) -> Any:
        process = os.getpid()
        return self._by_process.get(process) or self._by_process.setdefault(
            process, self._module.Engine(self._arguments["workers"])
        )

    def _job(self, timeout: float | None) -> Job:
        _check_open(self._closed)
        return _LocalJob(self, timeout)


class _LocalJob(Job):
    def __init__(self, solver: Solver, timeout: float | None) -> None:
        super().__init__(timeout, MAX_CALLS, solver._arguments["progress"])
        self._solver = solver

    def call(self, method: str, request: Message, reply_type: type[Reply]) -> Reply:
        with closing(self.stream(method, request, reply_type)) as replies:
            return next(replies)

    def stream(
        self, method: str, request: Message, reply_type: type[Reply]
    ) -> Generator[Reply, None, None]:
        call = self._solver._engine().call(method, request.SerializeToString())
        with closing(call):
            while (reply := self._next(call)) is not None:
                yield parse(reply_type, reply)

    def _next(self, call: Any) -> bytes | None:
        while True:
            _check_open(self._solver._closed)
            seconds = min(self._time_left(), WAIT_SECONDS)
            try:
                reply: bytes | None = call.next(seconds)
                return reply
            except TimeoutError:
                pass
            except self._solver._module.Failure as failure:
                message, reason = failure.args
                error = MalformedBoardError if reason == "MALFORMED_BOARD" else RefusedError
                raise error(message, reason) from None


def _is_count(workers: object) -> bool:
    return workers is not True and isinstance(workers, Integral) and 1 <= int(workers) <= 1024


def _check_open(closed: threading.Event) -> None:
    if closed.is_set():
        raise ValueError("the solver is closed")


def _import_engine() -> Any:
    try:
        engine = import_module("sudokud_engine")
    except ModuleNotFoundError:
        message = f"sudokud.Solver needs the package sudokud-engine. {_HOW_TO_INSTALL}"
        raise ModuleNotFoundError(message, name="sudokud_engine") from None
    # An older engine would pass over the fields that it does not know.
    if engine.__version__ != version("sudokud"):
        raise ImportError(
            f"sudokud {version('sudokud')} needs that version of sudokud-engine, "
            f"not {engine.__version__}. {_HOW_TO_INSTALL}"
        )
    return engine
