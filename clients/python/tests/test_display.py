"""What a person sees: the progress bar, and printed results."""

import os
import pty
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec

import pandas as pd
import pytest

from sudokud import Constraint, Variant

from boards import CLASH, HARD, MARKS, PUZZLE, SOLUTION, THERMO
from servers import run_python

# With no quiet time, any call is long.
SETUP = """
import sys, threading, sudokud
sudokud._progress.QUIET_SECONDS = 0
client, boards = sudokud.Client(sys.argv[1]), [sys.argv[2]] * 5000
"""
ERASE_LINE, SHOW_CURSOR = "\x1b[2K", "\x1b[?25h"


@pytest.fixture
def on_terminal(server, monkeypatch):
    """Runs a script, and returns its standard output and what its terminal was sent."""
    monkeypatch.setenv("TERM", "xterm")

    def read_all(screen):
        shown = b""
        with suppress(OSError):
            while data := os.read(screen, 4096):
                shown += data
        os.close(screen)
        return shown.decode()

    def run(script):
        screen, terminal = pty.openpty()
        with ThreadPoolExecutor(1) as pool:
            shown = pool.submit(read_all, screen)
            try:
                done = run_python(SETUP + script, server.address, PUZZLE, stderr=terminal)
            finally:
                os.close(terminal)
            return done.stdout, shown.result()

    return run


def test_a_long_call_shows_a_bar_and_erases_it(on_terminal):
    script = "print(sum(len(it['outcome']) for it in client.solve_chunks(boards)))"
    printed, shown = on_terminal(script + "\nclient.generate(7)")
    assert printed == "5000\n"
    assert "of 5,000" in shown
    assert "of 7" in shown
    assert shown.endswith(ERASE_LINE)
    assert SHOW_CURSOR in shown.rpartition("sudokud")[2]


def test_no_bar_is_shown_unless_it_is_wanted_and_due(on_terminal, server, monkeypatch):
    script = """
sudokud.Client(sys.argv[1], progress=False).solve(boards)
thread = threading.Thread(target=client.solve, args=[boards])
thread.start(), thread.join()
import multiprocessing
with multiprocessing.get_context("fork").Pool(1) as pool:
    pool.apply(client.solve, [boards])
sudokud._progress.QUIET_SECONDS = 1000
client.solve(boards)
"""
    assert "of 5,000" not in on_terminal(script)[1]
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert run_python(SETUP + "client.solve(boards)", server.address, PUZZLE).stderr == ""


@pytest.mark.skipif(not find_spec("ipykernel"), reason="ipykernel is not installed")
def test_a_notebook_shows_a_bar_and_erases_it(server, tmp_path, monkeypatch):
    from jupyter_client.manager import run_kernel

    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    cell = (
        f"import sys; sys.argv = ['', {server.address!r}, {PUZZLE!r}]\n{SETUP}client.solve(boards)"
    )
    messages = []
    with run_kernel() as kernel:
        kernel.execute_interactive(cell, output_hook=messages.append, timeout=60)
    *bars, erased, result = (
        it["content"]["data"]["text/plain"] for it in messages if "data" in it["content"]
    )
    assert "of 5,000" in bars[-1]
    assert erased == ""
    assert len(result) < 1000


def test_each_row_is_counted_once(client, monkeypatch):
    counts = []
    monkeypatch.setattr("sudokud._progress.Progress.add", lambda _, rows: counts.append(rows))
    boards = [PUZZLE, None, CLASH, MARKS, THERMO]
    for call in (client.solve, client.rate, lambda it: client.check(it, it)):
        call(boards)
        assert sum(counts) == len(boards)
        counts.clear()
    client.generate(3)
    assert sum(counts) == 3


@pytest.mark.parametrize("container", [list, pd.Series])
def test_a_long_result_prints_short(client, container):
    result = client.solve(container([PUZZLE] * 5000))
    assert len(repr(result)) < 1000
    assert f"'{SOLUTION}', ... 4,997 more]" in str(result)
    assert len(repr(result["solution"])) < 1000


def test_a_short_result_prints_as_a_dict_of_lists(client):
    result = client.solve([PUZZLE, None])
    assert repr(result) == repr({name: list(it) for name, it in result.items()})


def test_large_objects_print_short(client):
    killers = client.generate(3, seed="print", layout="killer")
    for value in (client.hint(HARD, to_end=True), client.explain(SOLUTION), killers):
        assert len(repr(value)) < 1500
    assert len(repr(killers["puzzle"][0])) < 500


def test_a_variant_prints_as_it_is_written():
    rules = [Constraint("cage", "r1c1 r1c2", 3), "diagonals"]
    assert repr(Variant(size=4, constraints=rules)) == (
        "Variant(size=4, constraints=[Constraint('cage', 'r1c1 r1c2', 3), Constraint('diagonals')])"
    )
    assert "'r0'" in repr(Variant(constraints=[Constraint("odd", "r0")]))
