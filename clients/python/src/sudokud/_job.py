"""The calls made for one method of a `Client` or a `Solver`: their deadline and their end."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import TypeVar

from google.protobuf.message import DecodeError, Message

from ._errors import BadReplyError, DeadlineError
from ._failure import Failure
from ._progress import Progress

Reply = TypeVar("Reply", bound=Message)


class Cancelled(Exception):
    """Ends a thread whose results are no longer wanted."""


class Job(ABC):
    def __init__(self, timeout: float | None, max_calls: int, progress: bool) -> None:
        if timeout is not None and math.isnan(timeout):
            raise ValueError("timeout must be a number or None")
        self.max_calls = max_calls
        """The most chunks under way at once."""
        self.item_limits: dict[str, int] = {}
        """For each method, the size to which refusals have shrunk its requests."""
        self.byte_limits: dict[str, int] = {}
        """The same in bytes."""
        self.progress = Progress(progress)
        self._timeout = timeout
        self._deadline = math.inf if timeout is None else time.monotonic() + timeout
        self._is_cancelled = False

    @abstractmethod
    def call(self, method: str, request: Message, reply_type: type[Reply]) -> Reply:
        """Makes a unary call, on the user's thread."""

    @abstractmethod
    def stream(
        self, method: str, request: Message, reply_type: type[Reply]
    ) -> Generator[Reply, None, None]:
        """Sends one message to a method of any kind. After a `Failure`, another try may work."""

    def note_progress(self) -> None:  # noqa: B027
        """Says that there was a new result, for a job that retries."""

    def back_off(self, failure: Failure) -> None:
        """Waits before the next try, or raises if there is to be none."""
        raise failure.refusal() from None

    def cancel(self) -> None:
        self._is_cancelled = True

    def _time_left(self) -> float:
        """The seconds to the deadline. It raises if the job is not to go on."""
        if self._is_cancelled:
            raise Cancelled
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise self._deadline_error()
        return left

    def _deadline_error(self) -> DeadlineError:
        return DeadlineError(f"not done in {self._timeout} s")


def parse(reply_type: type[Reply], reply: bytes) -> Reply:
    try:
        return reply_type.FromString(reply)
    except DecodeError as error:
        raise BadReplyError(f"a reply is not a {reply_type.__name__}") from error
