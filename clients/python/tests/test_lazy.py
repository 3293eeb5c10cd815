"""Endless input, and what is left when a job ends early."""

import _thread
import signal
import threading
import time
from itertools import count, islice, repeat

import pytest

from boards import EMPTY, PUZZLE
from servers import client_threads, run_python, wait_until

# Far more work than any test waits for.
ENDLESS_WORK = {"count_limit": 10_000_000}


def test_endless_input_is_read_only_a_little_ahead(client):
    taken = count()
    answered = 0
    for chunk in islice(client.solve_chunks(PUZZLE for _ in taken), 6):
        assert chunk.start == answered
        answered += len(chunk["outcome"])
    assert 0 < answered < next(taken) <= answered + 4 * 16384


def test_a_slow_source_is_answered_before_a_chunk_is_full(client):
    def slowly():
        for _ in range(8):
            time.sleep(0.11)
            yield PUZZLE

    assert [len(chunk["outcome"]) for chunk in client.solve_chunks(slowly())] == [1] * 8


def test_memory_does_not_grow_with_the_job(server):
    # ru_maxrss would start from the size of this process.
    script = """
import itertools, pathlib, re, sys, sudokud
for boards in (200_000, 1_000_000):
    chunks = sudokud.Client(sys.argv[1]).solve_chunks(itertools.repeat(sys.argv[2], boards))
    assert sum(len(chunk["solution"]) for chunk in chunks) == boards
    print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""
    short, long = map(int, run_python(script, server.address, PUZZLE).stdout.split())
    # Keeping either the requests or the results would take over 60 MiB.
    assert long - short < 40 * 1024


@pytest.mark.parametrize("error", [OSError("disk"), KeyboardInterrupt()])
def test_an_exception_from_the_input_comes_through(start, connect, error):
    server = start()

    def boards():
        yield from [EMPTY] * 9
        wait_until(server.running_calls)
        raise error

    with pytest.raises(type(error)) as caught:
        connect(server).solve(boards(), **ENDLESS_WORK)
    assert caught.value is error
    assert not client_threads()
    wait_until(lambda: not server.running_calls())


@pytest.mark.parametrize("call", ["solve", "solve_one"])
def test_ctrl_c_cancels_the_call_that_is_awaited(scripted, connect, call):
    was_cancelled = []

    def interrupt_and_hang(_, context):
        ended = threading.Event()
        context.add_callback(ended.set)
        # Unlike a real signal, this never wakes a blocked thread.
        _thread.interrupt_main()
        was_cancelled.append(ended.wait(10))
        yield b""

    with pytest.raises(KeyboardInterrupt):
        getattr(connect(scripted(interrupt_and_hang)), call)(PUZZLE)
    assert not client_threads()
    wait_until(lambda: was_cancelled)
    assert was_cancelled == [True]


def test_dropping_an_iterator_ends_its_calls(start, connect):
    server = start()
    client = connect(server)
    chunks = client.solve_chunks([PUZZLE] * 2048 + [EMPTY] * 4096, **ENDLESS_WORK)
    solutions = client.enumerate(EMPTY, limit=10_000_000)

    def resume_once_every_chunk_has_begun():
        wait_until(lambda: len(client_threads()) == 3)
        server.process.send_signal(signal.SIGCONT)

    # A first chunk that is answered at once is yielded before the others begin.
    server.process.send_signal(signal.SIGSTOP)
    threading.Thread(target=resume_once_every_chunk_has_begun).start()
    next(chunks), next(solutions)
    wait_until(lambda: server.running_calls() == 3)
    del chunks, solutions
    assert not client_threads()
    wait_until(lambda: not server.running_calls())


def test_closing_the_client_ends_a_job(client):
    chunks = client.solve_chunks(repeat(PUZZLE))
    next(chunks)
    client.close()
    with pytest.raises(ValueError, match="closed"):
        list(islice(chunks, 100))


def test_a_program_may_exit_in_mid_job(server):
    script = """
import sys, sudokud
boards = [sys.argv[2]] * 2048 + ["." * 81] * 4096
chunks = sudokud.Client(sys.argv[1]).solve_chunks(boards, count_limit=10_000_000)
next(chunks)
"""
    assert run_python(script, server.address, PUZZLE).stderr == ""
