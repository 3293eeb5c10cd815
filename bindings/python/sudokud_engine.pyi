"""The engine of sudokud, on protobuf bytes. Programs use `sudokud.Solver`."""

from typing import final

__version__: str

class Failure(Exception):
    """Its arguments are the message and the reason."""

@final
class Engine:
    def __init__(self, workers: int | None = None) -> None: ...
    @property
    def workers(self) -> int: ...
    def call(self, method: str, request: bytes) -> Call: ...

@final
class Call:
    def next(self, seconds: float) -> bytes | None: ...
    def close(self) -> None: ...
