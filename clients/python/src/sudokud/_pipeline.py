"""Works on several chunks at once, and gives their results in order.

Each chunk has a thread and calls of its own, so a job spreads over replicas, and a failure costs
at most the chunks under way. The input is read only by the user's thread, as a database cursor
demands.
"""

import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import Generic, TypeVar

from ._job import Job

# On Windows, or once polars has set its signal handler, Ctrl-C does not end a wait for a lock.
SIGNAL_CHECK_SECONDS = 0.1

Input = TypeVar("Input")
Output = TypeVar("Output")


class _Task(threading.Thread, Generic[Input, Output]):
    def __init__(self, work: Callable[[Input], Output], chunk: Input) -> None:
        # Unlike an executor's threads, a daemon lets a program exit in mid-job.
        super().__init__(name="sudokud", daemon=True)
        self._work = work
        self._chunk = chunk
        self._error: BaseException | None = None
        # Ctrl-C during `join` makes some Pythons take a running thread for finished.
        self.done = threading.Event()

    def run(self) -> None:
        try:
            self._output = self._work(self._chunk)
        except BaseException as error:
            self._error = error
        self.done.set()

    def result(self, tick: Callable[[], None]) -> Output:
        tick()
        while not self.done.wait(SIGNAL_CHECK_SECONDS):
            tick()
        self.join()
        if self._error is not None:
            raise self._error
        return self._output


def map_in_order(
    job: Job, work: Callable[[Input], Output], chunks: Iterable[Input]
) -> Generator[Output, None, None]:
    """However the generator ends, it cancels the job and waits for its threads."""
    tasks: deque[_Task[Input, Output]] = deque()
    try:
        for chunk in chunks:
            tasks.append(_Task(work, chunk))
            tasks[-1].start()
            while tasks and (len(tasks) >= job.max_calls or tasks[0].done.is_set()):
                yield _finish_first(job, tasks)
        while tasks:
            yield _finish_first(job, tasks)
    finally:
        # At exit, daemon threads are frozen, perhaps with a lock held.
        if not sys.is_finalizing():
            job.cancel()
            # The garbage collector may close the generator from a task, perhaps under a lock.
            if not isinstance(threading.current_thread(), _Task):
                for task in tasks:
                    if task.is_alive():
                        task.join()


def _finish_first(job: Job, tasks: deque[_Task[Input, Output]]) -> Output:
    output = tasks[0].result(job.progress.tick)
    tasks.popleft()
    return output
