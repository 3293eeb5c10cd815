"""Counts a bulk call's answers, and shows a bar while it keeps the user waiting."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._bar import Bar

QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.1


class Progress:
    """Any thread may `add`. The rest is for the user's thread."""

    def __init__(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        self._lock = threading.Lock()
        self._done = 0
        self._total: int | None = None
        self._next_draw = 0.0
        self._bar: Bar | None = None

    def add(self, rows: int) -> None:
        with self._lock:
            self._done += rows

    @contextmanager
    def waiting(self, total: int | None) -> Iterator[None]:
        self._total = total
        self._next_draw = time.monotonic() + QUIET_SECONDS
        try:
            yield
        finally:
            if self._bar is not None:
                self._bar.erase()

    def tick(self) -> None:
        """Call it often during `waiting`."""
        if not self._is_wanted or time.monotonic() < self._next_draw:
            return
        if self._bar is None and not _is_worker():
            # Importing rich takes longer than most calls do.
            from ._bar import open_bar

            self._bar = open_bar(self._total)
        if self._bar is None:
            self._is_wanted = False
        else:
            self._bar.draw(self._done)
            self._next_draw = time.monotonic() + REDRAW_SECONDS


def _is_worker() -> bool:
    """The bars of several workers would overwrite each other, and that of their pool."""
    # Hugging Face's datasets uses `multiprocess`.
    pools = (sys.modules.get(it) for it in ("multiprocessing", "multiprocess"))
    is_child = any(it is not None and it.parent_process() is not None for it in pools)
    return is_child or threading.current_thread() is not threading.main_thread()
