"""Restarts each of two replicas behind HAProxy, under load, and checks that no answer is lost.

Usage: rolling_restart.py SUDOKUD
"""

import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import grpc
from harness import (
    HAProxy,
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

UNARY_CALLERS = 4
BULK_CALLERS = 4
BOARDS_PER_MESSAGE = 25
BOARDS_IN_FLIGHT = 100
# Callers pause after each reply. With the time limit, that bounds the number of calls.
PAUSE_SECONDS = 0.005


class UnaryCaller:
    """Solves one board after another. Any failed call fails the test."""

    def __init__(self) -> None:
        self.answered = 0

    def run(self, service: SudokuServiceStub, finish: threading.Event) -> None:
        while not finish.wait(PAUSE_SECONDS):
            request = pb.SolveRequest(board=board(self.answered))
            check_answer(self.answered, service.Solve(request, timeout=time_left()))
            self.answered += 1


class BulkCaller:
    """Keeps a stream open with boards in flight. If it is cut, resends the unanswered ones."""

    def __init__(self) -> None:
        self.sent = 0
        self.answered = 0
        self.resent = 0
        self.cuts: list[str] = []

    def run(self, service: SudokuServiceStub, finish: threading.Event) -> None:
        while True:
            try:
                self.stream(service, finish)
                break
            except grpc.RpcError as error:
                if error.code() != grpc.StatusCode.UNAVAILABLE or finish.is_set():
                    raise
                self.cuts.append(error.code().name)
                self.resent += self.sent - self.answered
                time.sleep(PAUSE_SECONDS)
        require(self.answered == self.sent, f"{self.answered} answers to {self.sent} boards")

    def stream(self, service: SudokuServiceStub, finish: threading.Event) -> None:
        requests: SimpleQueue[pb.SolveStreamRequest | None] = SimpleQueue()

        def send(numbers: range) -> None:
            requests.put(pb.SolveStreamRequest(boards=map(board, numbers)))

        def top_up() -> None:
            while self.sent - self.answered < BOARDS_IN_FLIGHT:
                send(range(self.sent, self.sent + BOARDS_PER_MESSAGE))
                self.sent += BOARDS_PER_MESSAGE

        send(range(self.answered, self.sent))
        top_up()
        try:
            for reply in service.SolveStream(iter(requests.get, None), timeout=time_left()):
                # Each must be the very next: a lost or repeated answer fails here.
                for answer in reply.results:
                    check_answer(self.answered, answer)
                    self.answered += 1
                if finish.wait(PAUSE_SECONDS):
                    requests.put(None)
                else:
                    top_up()
        finally:
            requests.put(None)


class Load:
    """Callers on threads of their own, each with its own connection to the proxy."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.finish = threading.Event()
        self.threads = ThreadPoolExecutor(UNARY_CALLERS + BULK_CALLERS)
        self.runs: list[Future[None]] = []

    def add(self, caller: UnaryCaller | BulkCaller) -> None:
        def run() -> None:
            with connect(self.address) as channel:
                caller.run(SudokuServiceStub(channel), self.finish)

        self.runs.append(self.threads.submit(run))

    def wait_until(self, event: str, has_happened: Callable[[], bool]) -> None:
        """Raises a caller's failure as soon as there is one."""

        def check() -> bool:
            for run in self.runs:
                if run.done():
                    run.result()
            return has_happened()

        wait_until(event, check)
        print(event, flush=True)

    def close(self) -> None:
        self.finish.set()
        self.threads.shutdown()


def wait_until_serving(load: Load, replica: Replica) -> None:
    load.wait_until(f"{replica.name} gets unary calls", lambda: replica.calls_started("Solve") > 99)


def wait_until_streaming(load: Load, bulk: list[BulkCaller]) -> None:
    sent = {caller: caller.sent for caller in bulk}
    load.wait_until("bulk calls are answered", lambda: all(c.answered > sent[c] for c in bulk))


def restart(load: Load, replica: Replica, bulk: list[BulkCaller], proxy_log: Path) -> None:
    def cuts() -> int:
        return sum(len(caller.cuts) for caller in bulk)

    streams = replica.calls_started("SolveStream")
    require(streams > 0, f"{replica.name} has no bulk call to cut")
    cuts_after = cuts() + streams
    replica.process.terminate()
    load.wait_until(f"{replica.name} has exited", lambda: replica.process.poll() is not None)
    require(replica.process.returncode == 0, f"it exited with {replica.process.returncode}")
    require(
        any(
            f"{replica.name} is DOWN" in line and "not serving" in line
            for line in proxy_log.read_text().splitlines()
        ),
        f"the proxy did not see {replica.name} turn unready",
    )
    load.wait_until(f"exactly its {streams} bulk calls are cut", lambda: cuts() == cuts_after)
    wait_until_streaming(load, bulk)
    replica.start()
    load.wait_until(f"{replica.name} is back", replica.has_started)
    wait_until_serving(load, replica)


def main(binary: str) -> None:
    unary = [UnaryCaller() for _ in range(UNARY_CALLERS)]
    bulk = [BulkCaller() for _ in range(BULK_CALLERS)]

    with deployment(binary, HAProxy) as (proxy, replicas), closing(Load(proxy.address)) as load:
        # The streams go first, so that the round robin gives some to each replica.
        for bulk_caller in bulk:
            load.add(bulk_caller)
        wait_until_streaming(load, bulk)
        for unary_caller in unary:
            load.add(unary_caller)
        for replica in replicas:
            wait_until_serving(load, replica)

        for replica in replicas:
            restart(load, replica, bulk, proxy.log)

        load.close()
        for run in load.runs:
            run.result()

    resent = sum(caller.resent for caller in bulk)
    require(resent > 0, "no board had to be resent")
    print(f"{sum(caller.answered for caller in unary)} unary calls, and none failed")
    print(f"{sum(caller.answered for caller in bulk)} bulk boards, each answered once")
    print(f"{resent} of them resent, after", *(code for caller in bulk for code in caller.cuts))


if __name__ == "__main__":
    main(sys.argv[1])
