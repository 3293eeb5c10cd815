"""What only a `Solver` does. The tests that take `client` run on one too."""

import os
import signal
import sys
import threading
import time
from importlib.util import find_spec
from pathlib import Path

import pytest

from sudokud import Client, DeadlineError, Solver

from boards import EMPTY, PUZZLE, SOLUTION
from servers import run_python, wait_until

ENDLESS = {"count_limit": 2**62}


def is_idle():
    before = time.process_time()
    time.sleep(0.1)
    return time.process_time() - before < 0.02


def test_it_has_every_method_of_a_client():
    assert {it for it in dir(Client) if it[0] != "_"} == {it for it in dir(Solver) if it[0] != "_"}


def test_without_the_engine_it_says_how_to_get_that(monkeypatch):
    monkeypatch.setitem(sys.modules, "sudokud_engine", None)
    with pytest.raises(ImportError, match=r"sudokud-engine.*pip install"):
        Solver()


@pytest.mark.usefixtures("solver")
def test_an_engine_of_another_version_is_refused(monkeypatch):
    monkeypatch.setattr("sudokud_engine.__version__", "0.0.1")
    with pytest.raises(ImportError, match=r"not 0\.0\.1"):
        Solver()


@pytest.mark.parametrize("workers", [0, -1, 1.0, True, 2**70])
def test_a_bad_number_of_workers_is_refused(workers):
    with pytest.raises(ValueError, match="workers"):
        Solver(workers=workers)


@pytest.mark.usefixtures("solver")
def test_it_takes_as_many_threads_as_workers_and_gives_them_back():
    script = """
import os, sys, threading, time, sudokud
threads = lambda: len(os.listdir("/proc/self/task")) - threading.active_count()
def wait_for(count):
    while threads() != count:
        time.sleep(0.01)
before = threads()
assert repr(sudokud.Solver()) == f"Solver(workers={len(os.sched_getaffinity(0))})"
solver = sudokud.Solver(workers=3)
chunks = solver.solve_chunks([sys.argv[1]] * 2048 + ["." * 81] * 4096, count_limit=2**62)
next(chunks)
try:
    threading.Thread(target=lambda: (wait_for(before + 3), solver.close())).start()
    next(chunks)
except ValueError:
    wait_for(before)
    print("ended")
"""
    assert run_python(script, PUZZLE).stdout == "ended\n"


@pytest.mark.parametrize("call", ["solve", "solve_one"])
def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it(solver, call):
    def interrupt():
        wait_until(lambda: not is_idle())
        assert solver.solve_one(PUZZLE).solution == SOLUTION
        os.kill(os.getpid(), signal.SIGINT)

    wait_until(is_idle)
    thread = threading.Thread(target=interrupt)
    thread.start()
    # The exception is kept, as a notebook would keep it.
    with pytest.raises(KeyboardInterrupt) as _kept:
        getattr(solver, call)(EMPTY, **ENDLESS)
    thread.join()
    wait_until(is_idle)


def test_a_timeout_ends_the_work(solver):
    with pytest.raises(DeadlineError) as _kept:
        solver.solve_one(EMPTY, timeout=0.1, **ENDLESS)
    wait_until(is_idle)


@pytest.mark.usefixtures("solver")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pool_takes_a_solver_that_is_at_work(method):
    script = """
import multiprocessing, sys, threading, sudokud
method, puzzle, solution = sys.argv[1:]
solver = sudokud.Solver(workers=1)
# It is still at work when the program exits.
chunks = solver.solve_chunks([puzzle] * 2048 + ["." * 81] * 4096, count_limit=2**62)
next(chunks)

def inherited(boards):
    return solver.solve(boards)

with multiprocessing.get_context(method).Pool(2) as pool:
    results = pool.map(inherited if method == "fork" else solver.solve, [[puzzle, None]] * 4)
assert [it["solution"] for it in results] == [[solution, None]] * 4
"""
    assert run_python(script, method, PUZZLE, SOLUTION).stderr == ""


def test_it_makes_the_servers_puzzles(solver, remote):
    for recipe in [{"level": "hard"}, {"layout": "killer"}, {"size": 6, "layout": "thermo"}]:
        assert solver.generate(3, seed="a", **recipe) == remote.generate(3, seed="a", **recipe)


@pytest.mark.usefixtures("solver")
@pytest.mark.skipif(not find_spec("distributed"), reason="Dask is not installed")
def test_the_example_solves_a_table_on_a_dask_cluster(tmp_path):
    pd = pytest.importorskip("pandas")
    table = pd.DataFrame({"puzzle": [PUZZLE, None, EMPTY] * 400})
    (tmp_path / "in").mkdir()
    for part in range(4):
        table[part * 300 : (part + 1) * 300].to_parquet(tmp_path / "in" / f"{part}.parquet")
    example = Path(__file__).parents[3] / "examples" / "dask" / "solve_table.py"
    script = "import runpy, sys; del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    run_python(script, example, tmp_path / "in", tmp_path / "out")
    solved = pd.read_parquet(tmp_path / "out")
    assert list(solved["solver_outcome"]) == ["unique", "malformed", "multiple"] * 400
    assert set(solved["solver_solution"][::3]) == {SOLUTION}
