"""Checks what each proxy does to the calls of an ordinary gRPC client.

Usage: calls.py SUDOKUD
"""

import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import repeat
from pathlib import Path
from queue import SimpleQueue

import grpc
from harness import (
    PROXIES,
    HAProxy,
    Nginx,
    Proxy,
    Replica,
    board,
    check_answer,
    connect,
    deployment,
    require,
    time_left,
    wait_until,
)
from sudoku.v1 import sudoku_pb2 as pb
from sudoku.v1.sudoku_pb2_grpc import SudokuServiceStub

SERVICE_CONFIG = Path("examples/python/service_config.json").read_text()
# HAProxy either resets the stream or ends it with no status.
STATUSES_OF_CUT_REPLY = {HAProxy: ["CANCELLED", "UNKNOWN"], Nginx: ["INTERNAL"]}


def status_of(call: Callable[[], object]) -> str:
    try:
        call()
    except grpc.RpcError as error:
        return error.code().name
    return "OK"


@contextmanager
def open_stream(address: str, caller: str = "anyone") -> Iterator[Iterator[pb.SolveStreamResponse]]:
    """Holds a stream open after its first answer."""
    requests: SimpleQueue[pb.SolveStreamRequest | None] = SimpleQueue()
    requests.put(pb.SolveStreamRequest(boards=[board(0)]))
    with connect(address) as channel:
        replies = SudokuServiceStub(channel).SolveStream(
            iter(requests.get, None), timeout=time_left(), metadata=(("x-caller", caller),)
        )
        try:
            check_answer(0, next(replies).results[0])
            yield replies
        finally:
            requests.put(None)


def replica_with_call(replicas: list[Replica], method: str) -> Replica:
    wait_until(f"{method} has begun", lambda: any(r.calls_started(method) for r in replicas))
    return next(replica for replica in replicas if replica.calls_started(method))


def long_stream(binary: str, kind: type[Proxy], without: str | None = None) -> str:
    """Streams 4.6 MB of boards, and returns the status."""
    boards = 50_000
    requests = (
        pb.SolveStreamRequest(boards=map(board, range(start, start + 1000)))
        for start in range(0, boards, 1000)
    )
    with deployment(binary, kind, without=without) as (proxy, _), connect(proxy.address) as channel:

        def call() -> None:
            replies = SudokuServiceStub(channel).SolveStream(requests, timeout=time_left())
            answers = (answer for reply in replies for answer in reply.results)
            for number, answer in zip(range(boards), answers, strict=True):
                check_answer(number, answer)

        return status_of(call)


def calls_beside_unread_stream(
    binary: str, kind: type[Proxy], method: str, seconds: float, without: str | None = None
) -> str:
    """Lets an unread stream fill every buffer. Returns the status of other calls on its channel."""
    # The result for an empty board with a long id is long, and quick to find.
    boards = [pb.Board(id="x" * 128, cells="." * 81)] * 1000
    # The server must not come to the rescue by ending the stream.
    flags = ("--stall-timeout=10m", "--max-boards=100000", "--max-message-bytes=30000000")
    with (
        deployment(binary, kind, *flags, without=without) as (proxy, replicas),
        connect(proxy.address) as channel,
    ):
        service = SudokuServiceStub(channel)
        thousands = 100 if method == "SolveBatch" else 1000
        unread: grpc.Call
        if method == "SolveBatch":
            unread = service.SolveBatch(
                pb.SolveBatchRequest(boards=boards * thousands), time_left()
            )
        else:
            unread = service.SolveStream(
                repeat(pb.SolveStreamRequest(boards=boards), thousands), time_left()
            )
        replica = replica_with_call(replicas, method)

        def has_stalled() -> bool:
            solved = replica.boards_solved()
            time.sleep(1)
            return replica.boards_solved() == solved > 0

        def call_each_replica() -> None:
            for number in range(10):
                request = pb.SolveRequest(board=board(number))
                check_answer(number, service.Solve(request, timeout=seconds))
            require(replica.calls_started("Solve") > 0, "no call went to the stream's replica")

        wait_until("the stream has stalled", has_stalled)
        status = status_of(call_each_replica)
        require(unread.is_active(), "the unread stream has ended")
        require(replica.boards_solved() < thousands * len(boards), "it never stalled")
        return status


def proxy_names_the_caller(binary: str, kind: type[Proxy]) -> None:
    flags = ("--caller-header=x-caller", "--max-streams-per-caller=1")
    with deployment(binary, kind, *flags) as (proxy, replicas), open_stream(proxy.address, "other"):
        replica = replica_with_call(replicas, "SolveStream")
        with socket.create_connection((proxy.host, proxy.port)) as connection:
            our_host = connection.getsockname()[0]

        def stream_as(caller: str) -> None:
            with open_stream(replica.address, caller):
                pass

        require(status_of(lambda: stream_as("other")) == "OK", "the client's header was believed")
        require(status_of(lambda: stream_as(our_host)) == "UNAVAILABLE", "no header was set")


def kill_during_unary_call(binary: str, kind: type[Proxy], service_config: str | None) -> str:
    # Counting takes about a second, which leaves time for the kill.
    options = pb.SolveOptions(mode=pb.MODE_COUNT, count_limit=10_000_000)
    request = pb.SolveRequest(board=pb.Board(cells="." * 81), options=options)
    with (
        deployment(binary, kind) as (proxy, replicas),
        connect(proxy.address, service_config) as channel,
    ):
        call = SudokuServiceStub(channel).Solve.future(request, timeout=time_left())
        replica_with_call(replicas, "Solve").kill()
        return status_of(call.result)


def proxy_status_of(call: Callable[[], object]) -> str:
    """Checks that the call fails with no details, so that it cannot pass for a refusal of ours."""
    try:
        call()
    except grpc.RpcError as error:
        require("grpc-status-details-bin" not in str(error.trailing_metadata()), "it has details")
        return error.code().name
    raise AssertionError("the call did not fail")


def statuses_are_as_documented(binary: str, kind: type[Proxy]) -> None:
    name = kind.__name__
    status = kill_during_unary_call(binary, kind, None)
    expect("UNAVAILABLE", status, f"{name}: a replica dies before its reply")
    status = kill_during_unary_call(binary, kind, SERVICE_CONFIG)
    expect("OK", status, f"{name}: the same, with the service config")

    with deployment(binary, kind) as (proxy, replicas):
        with open_stream(proxy.address) as replies:
            for replica in replicas:
                replica.kill()
            status = proxy_status_of(lambda: next(replies))
            print(f"{name}: a replica dies in mid-reply: {status}")
            require(status in STATUSES_OF_CUT_REPLY[kind], "docs/clients.md lacks that status")
        with connect(proxy.address) as channel:
            service, request = SudokuServiceStub(channel), pb.SolveRequest(board=board(0))
            status = proxy_status_of(lambda: service.Solve(request, time_left()))
            expect("UNAVAILABLE", status, f"{name}: no replica is up")


def expect(expected: str, status: str, subject: str) -> None:
    print(f"{subject}: {status}")
    require(status == expected, f"expected {expected}")


def main(binary: str) -> None:
    for kind in PROXIES:
        name = kind.__name__
        expect("OK", long_stream(binary, kind), f"{name}: a long stream")
        status = calls_beside_unread_stream(binary, kind, "SolveBatch", seconds=30)
        expect("OK", status, f"{name}: calls beside an unread SolveBatch")
        proxy_names_the_caller(binary, kind)
        print(f"{name}: the caller's header is the proxy's own")
        statuses_are_as_documented(binary, kind)

    # HAProxy 2.6 fails this: it stops reading a connection when one of its uploads is held up.
    status = calls_beside_unread_stream(binary, Nginx, "SolveStream", seconds=30)
    expect("OK", status, "Nginx: calls beside an unread SolveStream")

    # The checks fail without the settings that they are for.
    status = long_stream(binary, Nginx, without="client_max_body_size")
    print(f"Nginx without client_max_body_size: {status}")
    require(status != "OK", "the stream is too short to need that setting")
    status = calls_beside_unread_stream(
        binary, HAProxy, "SolveBatch", seconds=2, without="max-reuse"
    )
    expect("DEADLINE_EXCEEDED", status, "HAProxy without max-reuse")


if __name__ == "__main__":
    main(sys.argv[1])
