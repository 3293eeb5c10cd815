"""A bulk call under way: its chunks of results, joined or handed over one by one."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from ._columns import Columns, Schema, to_columns
from ._job import Job

Lists = dict[str, list[Any]]


@dataclass(frozen=True)
class Results:
    job: Job
    schema: Schema
    chunks: Generator[Lists, None, None]
    total: int | None
    """The number of rows, if it is known."""
    index: Any = None
    """The pandas index of the boards, if they have one."""

    def whole(self) -> Columns:
        whole: Lists = {name: [] for name in self.schema}
        with closing(self.chunks), self.job.progress.waiting(self.total):
            for chunk in self.chunks:
                for name, column in whole.items():
                    column += chunk[name]
        return to_columns(whole, self.schema, 0, self.index)

    def one_by_one(self) -> Generator[Columns, None, None]:
        start = 0
        with closing(self.chunks):
            while True:
                # The bar is gone before the user's code runs, and perhaps prints.
                with self.job.progress.waiting(self.total):
                    chunk = next(self.chunks, None)
                if chunk is None:
                    return
                stop = start + len(next(iter(chunk.values())))
                index = None if self.index is None else self.index[start:stop]
                yield to_columns(chunk, self.schema, start, index)
                start = stop


def from_rows(names: Iterable[str], rows: Iterable[Iterable[object]]) -> Lists:
    """There must be at least one row."""
    return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))
