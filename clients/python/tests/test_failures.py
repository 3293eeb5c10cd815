"""Real servers that die, freeze or refuse."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import grpc
import pytest

from sudokud import DeadlineError, RefusedError, UnavailableError
from sudokud._failure import Failure
from sudokud._proto import sudoku_pb as pb

from boards import EMPTY, MARKS, PUZZLE, SOLUTION, distinct
from servers import abort, wait_until

BOARDS, SOLUTIONS = distinct(20_000)


def with_event(event):
    """Yields BOARDS, with the event while chunks are under way and more are to come."""
    for index, board in enumerate(BOARDS):
        if index == 5000:
            event()
        yield board


def test_one_of_two_replicas_dies(start, connect):
    doomed, survivor = start(), start()

    def kill():
        wait_until(lambda: doomed.metric("sudokud_boards_total") > 0)
        doomed.kill()

    assert connect(doomed, survivor).solve(with_event(kill))["solution"] == SOLUTIONS


def test_the_only_replica_restarts(start, connect):
    servers = [start()]

    def restart():
        servers[0].kill()
        servers.append(start(address=servers[0].address))

    assert connect(servers[0]).solve(with_event(restart))["solution"] == SOLUTIONS
    assert servers[1].metric("sudokud_boards_total") >= 15_000


def test_a_frozen_replica_is_left_for_another(start, connect):
    frozen, other = start(), start()
    client = connect(frozen, other)
    assert len(client.health().ready) == 2
    frozen.process.send_signal(signal.SIGSTOP)
    assert client.solve(BOARDS, timeout=40)["solution"] == SOLUTIONS


def test_enumeration_resumes_with_no_gap_or_repeat(start, connect, client):
    first, second = start(), start()
    solutions = connect(first, second).enumerate(EMPTY, limit=150_000)
    seen = list(islice(solutions, 10))
    first.kill()
    assert seen + list(solutions) == list(client.enumerate(EMPTY, limit=150_000))
    assert second.metric("grpc_server_started_total", "Enumerate") == 1


def test_retries_end(start, connect):
    dead = start()
    dead.kill()
    for call in ("solve", "solve_one"):
        with pytest.raises(UnavailableError, match=dead.address):
            getattr(connect(dead, retry_for=0.2), call)(PUZZLE)
        with pytest.raises(DeadlineError, match="UNAVAILABLE"):
            getattr(connect(dead), call)(PUZZLE, timeout=1)


def test_only_a_client_that_was_answered_waits_long(start, connect, monkeypatch):
    monkeypatch.setattr("sudokud._remote_job.FIRST_RETRY_SECONDS", 0)
    server = start()
    answered, new, patient = connect(server), connect(server), connect(server, retry_for=60)
    answered.solve(PUZZLE)
    server.kill()
    for call in (new.solve, new.solve_one):
        with pytest.raises(UnavailableError, match="start one with `sudokud serve`"):
            call(PUZZLE, timeout=20)
    for client in (answered, patient):
        with pytest.raises(DeadlineError) as caught:
            client.solve(PUZZLE, timeout=0.5)
        assert ("sudokud serve" in str(caught.value)) == (client is patient)


def test_a_timeout_between_two_tries_keeps_the_cause(start, connect):
    dead = start()
    dead.kill()
    job = connect(dead)._job(timeout=2)
    try_once = ("Solve", pb.SolveRequest(), pb.SolveResponse)
    with pytest.raises(Failure) as caught:
        next(job.stream(*try_once))
    job.back_off(caught.value)
    time.sleep(2)
    with pytest.raises(DeadlineError, match="UNAVAILABLE"):
        next(job.stream(*try_once))


def test_a_timeout_during_a_retry_keeps_the_cause(scripted, connect):
    def fail_and_then_hang(_, context):
        if server.calls == 1:
            abort(context, grpc.StatusCode.UNAVAILABLE, "sudokud", "OVERLOADED")
        wait_until(lambda: not context.is_active())
        return iter([])

    server = scripted(fail_and_then_hang)
    with pytest.raises(DeadlineError, match="UNAVAILABLE"):
        connect(server).solve(PUZZLE, timeout=2)
    assert server.calls == 2


def test_the_timeout_ends_a_long_search(client):
    with pytest.raises(DeadlineError):
        client.solve([EMPTY] * 1000, count_limit=10_000_000, timeout=0.2)


def test_a_huge_timeout_is_no_timeout(client):
    assert client.solve(PUZZLE, timeout=1e12)["solution"] == [SOLUTION]


@pytest.mark.parametrize("limit", [("--max-boards", 300), ("--max-message-bytes", "64KiB")])
def test_chunks_shrink_to_the_servers_limits(start, connect, limit):
    client = connect(start(*limit))
    result = client.solve(BOARDS[:5000] + [MARKS] * 400)
    assert result["solution"] == SOLUTIONS[:5000] + [SOLUTION] * 400
    assert client.check(BOARDS[:1000], SOLUTIONS[:1000])["verdict"] == ["complete"] * 1000


def test_one_board_that_is_too_large_is_refused(start, connect):
    with pytest.raises(RefusedError) as caught:
        connect(start("--max-message-bytes", 1024)).solve(" ".join(MARKS))
    assert caught.value.reason == "MESSAGE_TOO_LARGE"


def test_a_job_waits_for_an_overloaded_server(start, connect):
    server = start("--max-streams", 1)
    client = connect(server)
    only_stream = client.enumerate(EMPTY, limit=10_000_000)
    next(only_stream)

    def make_room():
        wait_until(lambda: server.metric("grpc_server_handled_total", "Unavailable") > 0)
        only_stream.close()

    with ThreadPoolExecutor(1) as pool:
        room = pool.submit(make_room)
        assert client.solve(BOARDS)["solution"] == SOLUTIONS
        room.result()
