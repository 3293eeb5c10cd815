"""Kills replicas behind each proxy during a job of `sudokud solve`, and checks every answer.

Usage: outages.py SUDOKUD
"""

import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import permutations, product

from harness import (
    PROXIES,
    PUZZLE,
    SOLUTION,
    Proxy,
    Replica,
    deployment,
    require,
    time_left,
    wait_until,
)

KILLS = 20
OUTAGE_SECONDS = 2
# A kill can fall between two replies. It does not count, and another is made.
MOST_KILLS = 3 * KILLS
MOST_BOARDS = 50_000_000


def variants(grid: str) -> Iterator[bytes]:
    """Yields blocks of lines: the grid with its rows in each legal order, and its digits renamed.

    The lines made from a puzzle are all different, and those made from its solution solve them.
    """
    rows = [grid[start : start + 9] for start in range(0, 81, 9)]
    orders = product(*(permutations(rows[start : start + 3]) for start in (0, 3, 6)))
    block = "".join(
        "".join(map("".join, bands)) + "\n" for order in orders for bands in permutations(order)
    ).encode()
    digits = b"123456789"
    for renamed in permutations(digits):
        yield block.translate(bytes.maketrans(digits, bytes(renamed)))


class Job:
    """One `sudokud solve`, fed through a pipe as fast as it reads until it is told to finish."""

    def __init__(self, binary: str, *servers: str) -> None:
        self.sent = 0
        self.answered = 0
        self.enough = threading.Event()
        # The default of 5 s would leave a busy machine little time to restart the replicas.
        flags = ["--quiet", "--retry-for=30s", *(f"--server={server}" for server in servers)]
        self.process = subprocess.Popen(
            [binary, "solve", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.threads = ThreadPoolExecutor(2)
        self.feeding = self.threads.submit(self.feed)
        self.checking = self.threads.submit(self.check)

    def feed(self) -> None:
        assert self.process.stdin
        # If the job dies, its exit code tells more than the broken pipe.
        with suppress(BrokenPipeError), self.process.stdin as pipe:
            for block in variants(PUZZLE):
                if self.enough.is_set() or self.sent >= MOST_BOARDS:
                    break
                pipe.write(block)
                self.sent += block.count(b"\n")

    def check(self) -> None:
        assert self.process.stdout
        for block in variants(SOLUTION):
            answers = self.process.stdout.read(len(block))
            require(block.startswith(answers), f"a wrong answer after board {self.answered}")
            self.answered += answers.count(b"\n")
            if len(answers) < len(block):
                break

    def wait_until(self, event: str, has_happened: Callable[[], bool]) -> None:
        """Fails as soon as the job does."""

        def check() -> bool:
            if self.checking.done():
                self.checking.result()
                raise AssertionError(f"the job exited with {self.process.wait()} before {event}")
            return has_happened()

        wait_until(event, check)

    def wait_for_new_answers(self) -> None:
        sent = self.sent
        self.wait_until("new boards are answered", lambda: self.answered > sent)

    def finish(self) -> None:
        self.enough.set()
        self.checking.result(time_left())
        require(self.process.wait(time_left()) == 0, f"the job exited with {self.process.poll()}")
        self.feeding.result(time_left())
        require(self.answered == self.sent, f"{self.answered} answers to {self.sent} boards")

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.threads.shutdown()


def restart(job: Job, replicas: list[Replica]) -> None:
    for replica in replicas:
        replica.start()
    job.wait_until("the replicas are back", lambda: all(r.has_started() for r in replicas))


def kill_while_busy(job: Job, proxy: Proxy, replica: Replica) -> bool:
    """Kills and restarts the replica. Returns whether the proxy saw a reply of its break off."""

    def is_busy() -> bool:
        # In this order, a call that ends between the two readings is not taken for a running one.
        started = replica.metric("grpc_server_started_total")
        return started > replica.metric("grpc_server_handled_total") > 0

    cuts = proxy.replies_cut(replica)
    job.wait_until(f"{replica.name} is busy", is_busy)
    with proxy.holding_replies():
        replica.kill()
    restart(job, [replica])
    job.wait_for_new_answers()
    return proxy.replies_cut(replica) > cuts


def take_all_down(job: Job, proxy: Proxy, replicas: list[Replica]) -> None:
    turned_away = proxy.calls_turned_away()
    for replica in replicas:
        replica.kill()
    time.sleep(OUTAGE_SECONDS)
    job.wait_until("the proxy answers 502 or 503", lambda: proxy.calls_turned_away() > turned_away)
    restart(job, replicas)
    job.wait_for_new_answers()


def job_outlives_replicas(binary: str, kind: type[Proxy]) -> None:
    with deployment(binary, kind) as (proxy, replicas), closing(Job(binary, proxy.address)) as job:
        kills = in_mid_reply = 0
        while in_mid_reply < KILLS:
            require(kills < MOST_KILLS, f"only {in_mid_reply} of {kills} kills cut a reply")
            in_mid_reply += kill_while_busy(job, proxy, replicas[kills % 2])
            kills += 1
        take_all_down(job, proxy, replicas)
        job.finish()
        print(
            f"{proxy.name}: {job.answered} boards, each answered once, through {kills} kills "
            f"({in_mid_reply} in mid-reply) and an outage; {sum(map(proxy.replies_cut, replicas))} "
            f"replies were cut, and {proxy.calls_turned_away()} calls got 502 or 503"
        )


def job_passes_over_empty_proxy(binary: str, kind: type[Proxy]) -> None:
    with deployment(binary, kind) as (proxy, replicas), deployment(binary, kind) as (_, others):
        for replica in replicas:
            replica.kill()
        with closing(Job(binary, proxy.address, others[0].address)) as job:
            job.wait_until("the proxy answers 502 or 503", lambda: proxy.calls_turned_away() > 0)
            job.wait_for_new_answers()
            job.finish()
        print(
            f"{proxy.name} with no replica, beside a good server: {job.answered} boards, each "
            f"answered once; {proxy.calls_turned_away()} calls got 502 or 503"
        )


if __name__ == "__main__":
    for kind in PROXIES:
        job_outlives_replicas(sys.argv[1], kind)
        job_passes_over_empty_proxy(sys.argv[1], kind)
