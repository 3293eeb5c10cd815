"""Measures the client's CPU time for each board, and the boards a second from end to end.

It starts a server of its own on loopback. With --in-process it measures `Solver` instead, by turns
with the engine alone on the same boards. Each figure is the median of the runs.
"""

import argparse
import importlib
import os
import re
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import numpy as np

import sudokud
from sudokud._proto.sudoku_pb import SolvePackedRequest


@contextmanager
def serve(binary: Path) -> Iterator[str]:
    command: list[str] = [os.fspath(binary), "serve", "--listen", "127.0.0.1:0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            for line in server.stderr or ():
                if found := re.search(r" serving address=(\S+)", line):
                    yield found[1]
                    return
            raise SystemExit("the server did not start")
        finally:
            server.kill()


def cases(
    client: sudokud.Client | sudokud.Solver, boards: list[str]
) -> Iterator[tuple[str, Callable[[], object]]]:
    text = "".join(boards).replace(".", "0").encode()
    array = (np.frombuffer(text, np.uint8) - ord("0")).reshape(-1, 9, 9)
    yield "uint8 array", partial(client.solve, array)
    yield "int64 array", partial(client.solve, array.astype(np.int64))
    yield "uint8 array, to grids", partial(client.solve_grids, array)
    yield "NumPy column", partial(client.solve, np.array(boards, "S81"))
    with suppress(ModuleNotFoundError):
        arrow = importlib.import_module("pyarrow").array(boards)
        yield "Arrow column", partial(client.solve, arrow)
        yield "Arrow column, to grids", partial(client.solve_grids, arrow)
    yield "list of strings", partial(client.solve, boards)
    lines = [f"{board}\n" for board in boards]
    yield "lines, lazily", lambda: sum(1 for _ in client.solve_chunks(iter(lines)))
    for library in ("pandas", "polars"):
        with suppress(ModuleNotFoundError):
            column = importlib.import_module(library).Series(boards)
            yield f"{library} column", partial(client.solve, column)


def measure(run: Callable[[], object]) -> tuple[float, float]:
    """Returns the CPU seconds of all threads, gRPC's too, and the seconds elapsed."""
    cpu, start = time.process_time(), time.perf_counter()
    result = run()
    seconds = time.process_time() - cpu, time.perf_counter() - start
    del result
    return seconds


def engine_alone(boards: list[str]) -> Callable[[], object]:
    """`SolvePacked` on all cores, with its request ready and its responses left encoded."""
    engine = importlib.import_module("sudokud_engine").Engine()
    cells = ("".join(boards[it : it + 32768]).encode() for it in range(0, len(boards), 32768))
    requests = [SolvePackedRequest(cells=it).SerializeToString() for it in cells]

    def drain(request: bytes) -> None:
        call = engine.call("SolvePacked", request)
        while call.next(60) is not None:
            pass

    def run() -> None:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(drain, requests))

    return run


def compare_with_engine(boards: list[str], runs: int) -> None:
    alone = engine_alone(boards)
    print("| Input | Engine, µs of CPU a board | Solver, times that | In elapsed time |")
    print("|---|--:|--:|--:|")
    for name, run in cases(sudokud.Solver(), boards):
        pairs = [(measure(alone), measure(run)) for _ in range(runs)]
        own = statistics.median(it[0] for it, _ in pairs) / len(boards) * 1e6
        cpu, elapsed = (statistics.median(b[n] / a[n] for a, b in pairs) for n in (0, 1))
        print(f"| {name} | {own:.2f} | {cpu:.2f} | {elapsed:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", type=Path, help="a release build of sudokud")
    parser.add_argument("corpus", type=Path, help="one solvable board a line")
    parser.add_argument("--boards", type=int, default=1_000_000, help="the boards in a run")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--in-process", action="store_true", help="needs sudokud-engine")
    args = parser.parse_args()

    corpus = args.corpus.read_text().split()
    # Copies, so that the corpus does not stay in the CPU's cache.
    boards = [board.encode().decode() for board in islice(cycle(corpus), args.boards)]
    if args.in_process:
        return compare_with_engine(boards, args.runs)
    with serve(args.server) as address, sudokud.Client(address) as client:
        if None in client.solve(corpus)["solution"]:
            raise SystemExit("the corpus has a board with no solution")
        print("| Input | Client CPU, µs a board | Boards a second |\n|---|--:|--:|")
        for name, run in cases(client, boards):
            runs = [measure(run) for _ in range(args.runs)]
            cpu, elapsed = map(statistics.median, zip(*runs, strict=True))
            print(f"| {name} | {cpu / len(boards) * 1e6:.2f} | {len(boards) / elapsed:,.0f} |")


if __name__ == "__main__":
    main()
