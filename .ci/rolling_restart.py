"""Restarts each of two replicas behind HAProxy, under load, and checks that no answer is lost.

Usage: rolling_restart.py SUDOKUD HAPROXY_CONFIG LOG_FOLDER
"""

import json
import os
import random
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from queue import SimpleQueue

import grpc
from sudoku.v1 import sudoku_pb2 as pb
from sudoku.v1.sudoku_pb2_grpc import SudokuServiceStub

PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
SOLUTION = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"

UNARY_CALLERS = 4
BULK_CALLERS = 4
BOARDS_PER_MESSAGE = 25
BOARDS_IN_FLIGHT = 100
TIME_LIMIT_SECONDS = 120
# Callers pause after each reply. With the time limit, that bounds the number of calls.
PAUSE_SECONDS = 0.005
DEADLINE = time.monotonic() + TIME_LIMIT_SECONDS


def require(condition: bool, failure: str) -> None:
    if not condition:
        raise AssertionError(failure)


def time_left() -> float:
    return DEADLINE - time.monotonic()


def puzzle_and_solution(number: int) -> tuple[str, str]:
    """Renames one puzzle's digits, so that the answer to another board does not pass for this."""
    digits = "123456789"
    renaming = str.maketrans(digits, "".join(random.Random(number).sample(digits, 9)))
    return PUZZLE.translate(renaming), SOLUTION.translate(renaming)


def board(number: int) -> pb.Board:
    return pb.Board(id=str(number), cells=puzzle_and_solution(number)[0])


def check_answer(number: int, answer: pb.SolveResponse) -> None:
    expected = (str(number), pb.OUTCOME_UNIQUE, puzzle_and_solution(number)[1])
    actual = (answer.id, answer.outcome, answer.solution.cells)
    require(actual == expected, f"expected {expected}, but got {actual}")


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


class Replica:
    """A server that comes back at the same address."""

    def __init__(self, binary: str, name: str, host: str, logs: Path) -> None:
        self.binary = binary
        self.name = name
        self.address = f"{host}:0"
        self.log = logs / f"{name}.log"
        self.start()

    def start(self) -> None:
        flags = [
            f"--listen={self.address}",
            "--metrics-listen=127.0.0.1:0",
            "--workers=1",
            "--log-format=json",
            "--shutdown-grace=3s",
        ]
        with self.log.open("w") as log:
            self.process = subprocess.Popen([self.binary, "serve", *flags], stderr=log)

    def has_started(self) -> bool:
        require(self.process.poll() is None, f"{self.name} exited: {self.log.read_text()}")
        first_line, is_whole, _ = self.log.read_text().partition("\n")
        if is_whole:
            serving = json.loads(first_line)
            self.address, self.metrics_address = serving["address"], serving["metrics_address"]
        return bool(is_whole)

    def calls_started(self, method: str) -> int:
        with closing(HTTPConnection(self.metrics_address, timeout=time_left())) as connection:
            connection.request("GET", "/metrics")
            lines = connection.getresponse().read().decode().splitlines()
        return sum(
            int(line.split()[-1])
            for line in lines
            if line.startswith("grpc_server_started_total{") and f'grpc_method="{method}"' in line
        )

    def close(self) -> None:
        self.process.kill()
        self.process.wait()


class Load:
    """Callers on threads of their own, each with its own connection to the proxy."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.finish = threading.Event()
        self.threads = ThreadPoolExecutor(UNARY_CALLERS + BULK_CALLERS)
        self.runs: list[Future[None]] = []

    def add(self, caller: UnaryCaller | BulkCaller) -> None:
        options = [
            ("grpc.enable_retries", 0),
            ("grpc.enable_http_proxy", 0),
            ("grpc.use_local_subchannel_pool", 1),
        ]

        def run() -> None:
            with grpc.insecure_channel(self.address, options) as channel:
                caller.run(SudokuServiceStub(channel), self.finish)

        self.runs.append(self.threads.submit(run))

    def wait_until(self, event: str, has_happened: Callable[[], bool]) -> None:
        """Raises a caller's failure as soon as there is one."""
        while not has_happened():
            for run in self.runs:
                if run.done():
                    run.result()
            require(time_left() > 0, f"timed out waiting until {event}")
            time.sleep(0.05)
        print(event, flush=True)

    def close(self) -> None:
        self.finish.set()
        self.threads.shutdown()


def start_proxy(
    config: str, listener: socket.socket, replicas: list[Replica], log: Path
) -> subprocess.Popen[bytes]:
    settings = {replica.name.upper(): replica.address for replica in replicas}
    settings["PROXY_LISTEN"] = f"fd@{listener.fileno()}"
    with log.open("w") as output:
        return subprocess.Popen(
            ["haproxy", "-db", "-f", config],
            env=os.environ | settings,
            pass_fds=[listener.fileno()],
            stderr=output,
        )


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


def main(binary: str, config: str, logs: Path) -> None:
    unary = [UnaryCaller() for _ in range(UNARY_CALLERS)]
    bulk = [BulkCaller() for _ in range(BULK_CALLERS)]
    proxy_log = logs / "haproxy.log"

    with ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        load = stack.enter_context(closing(Load(f"127.0.0.1:{listener.getsockname()[1]}")))
        # On addresses of their own, so that nothing takes a port while its replica is down.
        replicas = [
            stack.enter_context(closing(Replica(binary, f"replica_{n}", f"127.0.81.{n}", logs)))
            for n in (1, 2)
        ]
        for replica in replicas:
            load.wait_until(f"{replica.name} has started", replica.has_started)
        proxy = stack.enter_context(start_proxy(config, listener, replicas, proxy_log))
        stack.callback(lambda: print(proxy_log.read_text(), end=""))
        stack.callback(proxy.kill)
        # With the proxy as its only owner, callers fail at once if the proxy does.
        listener.close()

        # The streams go first, so that the round robin gives some to each replica.
        for bulk_caller in bulk:
            load.add(bulk_caller)
        wait_until_streaming(load, bulk)
        for unary_caller in unary:
            load.add(unary_caller)
        for replica in replicas:
            wait_until_serving(load, replica)

        for replica in replicas:
            restart(load, replica, bulk, proxy_log)

        load.close()
        for run in load.runs:
            run.result()

    resent = sum(caller.resent for caller in bulk)
    require(resent > 0, "no board had to be resent")
    print(f"{sum(caller.answered for caller in unary)} unary calls, and none failed")
    print(f"{sum(caller.answered for caller in bulk)} bulk boards, each answered once")
    print(f"{resent} of them resent, after", *(code for caller in bulk for code in caller.cuts))


if __name__ == "__main__":
    # Unwinds like Ctrl-C, so that no server is left behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
