"""Draws a progress bar on a terminal or in a notebook."""

from importlib import import_module
from typing import Any

from rich import progress
from rich.console import Console

_NOTHING = {"text/plain": ""}


class Bar:
    def __init__(self, console: Console, total: int | None) -> None:
        self._progress = progress.Progress(
            "sudokud",
            progress.BarColumn(),
            "{task.completed:,}" if total is None else "{task.completed:,} of {task.total:,}",
            progress.TimeRemainingColumn(),
            console=console,
            auto_refresh=False,
            transient=True,
            # Otherwise rich would send what the program prints to standard error.
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._task = self._progress.add_task("", total=total)

    def draw(self, done: int) -> None:
        self._progress.update(self._task, completed=done)
        self._progress.start()
        self._progress.refresh()

    def erase(self) -> None:
        self._progress.stop()


class NotebookBar(Bar):
    """rich's own display needs ipywidgets, which many notebooks lack."""

    def __init__(self, console: Console, total: int | None) -> None:
        super().__init__(console, total)
        self._display: Any = import_module("IPython.display").display(
            _NOTHING, raw=True, display_id=True
        )

    def draw(self, done: int) -> None:
        self._progress.update(self._task, completed=done)
        self._display.update(self._progress.make_tasks_table(self._progress.tasks))

    def erase(self) -> None:
        self._display.update(_NOTHING, raw=True)


def open_bar(total: int | None) -> Bar | None:
    """Returns None if nobody is watching."""
    console = Console(stderr=True)
    if console.is_jupyter:
        return NotebookBar(console, total)
    return Bar(console, total) if console.file.isatty() and console.is_interactive else None
