"""The gRPC calls made for one method call of the client: their deadline, retries and end."""

import math
import random
import threading
import time
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

import grpc
from google.protobuf.message import Message

from ._errors import DeadlineError, UnavailableError
from ._failure import Failure
from ._job import Cancelled, Job, Reply, parse
from ._metadata import Headers
from ._replicas import Replicas

SERVICE = "/sudoku.v1.SudokuService/"
RETRY_SECONDS = 30.0
# Until a server has answered, the likely cause is that there is none. The commands wait as long.
FIRST_RETRY_SECONDS = 5.0
MIN_BACKOFF = 0.05
MAX_BACKOFF = 1.0
# gRPC rounds deadlines, so one may be reported a little before it has passed.
DEADLINE_SLACK = 0.05
# Three years. A far longer timeout overflows in gRPC, and passes at once.
MAX_TIMEOUT = 1e8

# Drawing from the global generator would disturb a program that has seeded it.
_JITTER = random.Random()


@dataclass(frozen=True)
class Settings:
    """What all the jobs of a client share."""

    replicas: Replicas
    metadata: Headers
    retry_for: float | None
    max_calls: int
    progress: bool


class RemoteJob(Job):
    def __init__(self, settings: Settings, timeout: float | None) -> None:
        settings.replicas.check_open()
        super().__init__(timeout, settings.max_calls, settings.progress)
        self.settings = settings
        self._changed = threading.Condition()
        self._calls: set[Any] = set()
        self._failing_since: float | None = None
        self._last_failure: Failure | None = None

    def call(self, method: str, request: Message, reply_type: type[Reply]) -> Reply:
        """Makes a unary call, with retries. It is for the user's thread: `cancel` misses it."""
        while True:
            with self.settings.replicas.lease() as replica:
                send: Any = replica.channel.unary_unary(SERVICE + method)
                try:
                    reply = send(request.SerializeToString(), **self._options())
                    self.settings.replicas.has_answered = True
                    return parse(reply_type, reply)
                except grpc.RpcError as error:
                    failure = Failure(replica.address, error)
                    replica.avoid()
            self.back_off(failure)

    def stream(
        self, method: str, request: Message, reply_type: type[Reply]
    ) -> Generator[Reply, None, None]:
        """Tries once to send one message to a method of any kind. Raises `Failure`."""
        with self.settings.replicas.lease() as replica:
            send: Any = replica.channel.unary_stream(SERVICE + method)
            call = send(request.SerializeToString(), **self._options())
            try:
                with self._changed:
                    if self._is_cancelled:
                        raise Cancelled
                    self._calls.add(call)
                for reply in call:
                    self.settings.replicas.has_answered = True
                    yield parse(reply_type, reply)
            except grpc.RpcError as error:
                failure = Failure(replica.address, error)
                if not failure.is_final and not self._is_cancelled:
                    replica.avoid()
                raise failure from None
            finally:
                call.cancel()
                with self._changed:
                    self._calls.discard(call)
                    if call.code() == grpc.StatusCode.OK:
                        # There is now room for a call that an overloaded server turned away.
                        self._changed.notify()

    def note_progress(self) -> None:
        self._failing_since = None
        self._last_failure = None

    def back_off(self, failure: Failure) -> None:
        """Waits before the next try, or raises if there is to be none."""
        if failure.reason is not None:
            self.settings.replicas.has_answered = True
        if failure.is_final:
            raise failure.refusal() from None
        with self._changed:
            if self._is_cancelled:
                raise Cancelled
            self.settings.replicas.check_open()
            now = time.monotonic()
            is_cut_short = (
                failure.code == grpc.StatusCode.DEADLINE_EXCEEDED
                and now + DEADLINE_SLACK >= self._deadline
            )
            # A try that our own deadline ended says less than the failure before it.
            if not is_cut_short or self._last_failure is None:
                self._last_failure = failure
            if is_cut_short or now >= self._deadline:
                raise self._deadline_error() from None
            if self._failing_since is None:
                self._failing_since = now
            failing_for = now - self._failing_since
            is_behind_own_calls = failure.reason == "OVERLOADED" and bool(self._calls)
            left = math.inf if is_behind_own_calls else self._retry_for() - failing_for
            if left <= 0:
                message = f"no answer for {failing_for:.0f} s: {failure}{self._advice()}"
                raise UnavailableError(message) from None
            # Waiting for as long as it has failed so far doubles the wait each time.
            backoff = min(max(failing_for, MIN_BACKOFF), MAX_BACKOFF) * _JITTER.uniform(0.5, 1)
            self._changed.wait(min(backoff, left, self._deadline - now))

    def cancel(self) -> None:
        with self._changed:
            super().cancel()
            for call in self._calls:
                call.cancel()
            self._changed.notify_all()

    def _retry_for(self) -> float:
        if self.settings.retry_for is not None:
            return self.settings.retry_for
        return RETRY_SECONDS if self.settings.replicas.has_answered else FIRST_RETRY_SECONDS

    def _advice(self) -> str:
        if self.settings.replicas.has_answered:
            return ""
        return "\nNo server has answered yet. If none is running, start one with `sudokud serve`."

    def _deadline_error(self) -> DeadlineError:
        failure = self._last_failure
        cause = "" if failure is None else f"; the last failure was {failure}{self._advice()}"
        return DeadlineError(f"not done in {self._timeout} s{cause}")

    def _options(self) -> dict[str, object]:
        left = self._time_left()
        return {"timeout": None if left > MAX_TIMEOUT else left, "metadata": self.settings.metadata}
