"""Shows that the Python example's channel balances and retries, where a plain one does not.

Takes the gRPC and metrics addresses of two servers. The first must allow only one stream.
"""

import sys
from http.client import HTTPConnection
from queue import SimpleQueue

import grpc

from client import PUZZLE, connect, requests
from sudoku.v1 import sudoku_pb2 as pb
from sudoku.v1.sudoku_pb2_grpc import SudokuServiceStub

CALLS = 100


def streams_started(metrics_address: str) -> int:
    connection = HTTPConnection(metrics_address, timeout=10)
    connection.request("GET", "/metrics")
    return sum(
        int(line.split()[-1])
        for line in connection.getresponse().read().decode().splitlines()
        if line.startswith("grpc_server_started_total") and '"SolveStream"' in line
    )


def solve(channel: grpc.Channel) -> None:
    [response] = SudokuServiceStub(channel).SolveStream(requests([PUZZLE]), timeout=30)
    assert response.results[0].outcome == pb.OUTCOME_UNIQUE


def spread(target: str, metrics_addresses: list[str]) -> list[int]:
    """Makes CALLS calls, which must all succeed, and counts the attempts that each server saw."""
    before = [streams_started(address) for address in metrics_addresses]
    with connect(target) as channel:
        for _ in range(CALLS):
            solve(channel)
    after = [streams_started(address) for address in metrics_addresses]
    return [end - start for start, end in zip(before, after, strict=True)]


def main(first: str, first_metrics: str, second: str, second_metrics: str) -> None:
    target, metrics = f"ipv4:{first},{second}", [first_metrics, second_metrics]

    attempts = spread(target, metrics)
    print(f"{CALLS} calls, both servers free: attempts {attempts}")
    assert min(attempts) >= CALLS // 4

    with grpc.insecure_channel(first) as plain:
        # An open stream takes the first server's only place.
        outbox = SimpleQueue[pb.SolveStreamRequest | None]()
        outbox.put(next(requests([PUZZLE])))
        held = SudokuServiceStub(plain).SolveStream(iter(outbox.get, None), timeout=120)
        next(held)
        try:
            solve(plain)
        except grpc.RpcError as error:
            assert error.code() == grpc.StatusCode.UNAVAILABLE
        else:
            sys.exit("the first server is not full")

        refused, answered = spread(target, metrics)
        print(f"{CALLS} calls, one server full: {refused} refused and retried, none failed")
        assert refused > 0
        assert answered == CALLS
        outbox.put(None)


if __name__ == "__main__":
    main(*sys.argv[1:])
