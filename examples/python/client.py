"""Solves one board, then every line of a file."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import grpc

from sudoku.v1 import sudoku_pb2 as pb
from sudoku.v1.sudoku_pb2_grpc import SudokuServiceStub

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
BOARDS_PER_MESSAGE = 1000


def connect(address: str) -> grpc.Channel:
    """Opens a channel that takes turns among the servers and retries refused calls."""
    config = Path(__file__).with_name("service_config.json").read_text()
    options: list[tuple[str, str | int]] = [
        ("grpc.service_config", config),
        # The default, 30 s, is long enough for a rollout to replace every server that we know.
        ("grpc.dns_min_time_between_resolutions_ms", 1000),
    ]
    if "," in address:
        # grpcio would send the whole list as the HTTP/2 authority, which the server refuses.
        options.append(("grpc.default_authority", "sudokud"))
    return grpc.insecure_channel(address, options)


def describe(result: pb.SolveResponse) -> str:
    """A board without a solution is a result like any other, not a failed call."""
    text = result.solution.cells if result.HasField("solution") else result.detail
    return f"{pb.Outcome.Name(result.outcome)}\t{text}"


def solve_one(stub: SudokuServiceStub) -> None:
    result = stub.Solve(pb.SolveRequest(board=pb.Board(cells=PUZZLE)), timeout=10)
    print(f"example\t{describe(result)}")


def requests(lines: Iterable[str]) -> Iterator[pb.SolveStreamRequest]:
    boards = (pb.Board(cells=line) for line in lines)
    while chunk := list(islice(boards, BOARDS_PER_MESSAGE)):
        yield pb.SolveStreamRequest(boards=chunk)


def solve_lines(stub: SudokuServiceStub, lines: Iterable[str], seconds: float) -> None:
    # grpcio draws on the generator from another thread, as fast as flow control allows.
    for response in stub.SolveStream(requests(lines), timeout=seconds):
        for result in response.results:
            print(f"{result.index + 1}\t{describe(result)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="host:port of the server")
    parser.add_argument("file", type=Path, help="one board a line")
    parser.add_argument("seconds", type=int, nargs="?", default=3600, help="deadline for the file")
    args = parser.parse_args()

    try:
        with args.file.open(errors="replace") as lines, connect(args.address) as channel:
            stub = SudokuServiceStub(channel)
            solve_one(stub)
            solve_lines(stub, lines, args.seconds)
    except grpc.RpcError as error:
        sys.exit(f"{error.code().name}: {error.details()}")
    except OSError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
