"""A client in other processes: inherited, pickled, and in Hugging Face's datasets."""

import pickle
from importlib.util import find_spec

import pytest

from boards import PUZZLE, SOLUTION, THERMO
from servers import run_python

POOL = """
import multiprocessing, sys, sudokud
address, method, puzzle, solution = sys.argv[1:]
client = sudokud.Client(address)
boards = [[puzzle, None]] * 4

def inherited(boards):
    return client.solve(boards)

for _ in range(2):
    # The parent's connection is open before each pool, and outlives it.
    assert client.solve(puzzle)["solution"] == [solution]
    with multiprocessing.get_context(method).Pool(2) as pool:
        results = pool.map(client.solve, boards)
        if method == "fork":
            results += pool.map(inherited, boards)
    assert all(it["solution"] == [solution, None] for it in results)
"""

DATASETS = """
import sys, datasets, sudokud
address, puzzle, solution, cache = sys.argv[1:]
client = sudokud.Client(address)
before = datasets.fingerprint.Hasher.hash(client)
assert client.solve(puzzle)["solution"] == [solution]
assert datasets.fingerprint.Hasher.hash(client) == before

# The first batch has no solution, and the second no detail.
puzzles = [None] * 2 + [puzzle] * 6
datasets.Dataset.from_dict({"puzzle": puzzles}).save_to_disk(cache)
data = datasets.load_from_disk(cache)
solved = data.map(lambda it: client.solve(it["puzzle"]), batched=True, batch_size=2, num_proc=2)
assert list(solved["solution"]) == [None] * 2 + [solution] * 6
assert client.solve(data["puzzle"])["solution"] == list(solved["solution"])

made = datasets.Dataset(client.generate(2, seed="datasets", size=4, layout="killer").to_arrow())
graded = made.map(lambda it: client.check(it["puzzle"], it["solution"]), batched=True)
assert list(graded["verdict"]) == ["complete"] * 2
print(solved._fingerprint)
"""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_pool_takes_a_client_that_is_in_use(server, method):
    run_python(POOL, server.address, method, PUZZLE, SOLUTION)


def test_use_does_not_change_the_pickle(client):
    before = pickle.dumps(client)
    client.solve(PUZZLE)
    assert pickle.dumps(client) == before


def test_results_can_be_pickled(client):
    result = client.minimize([THERMO, None])
    assert pickle.loads(pickle.dumps(result)).to_arrow() == result.to_arrow()
    hint = client.hint(PUZZLE)
    assert pickle.loads(pickle.dumps(hint)) == hint


@pytest.mark.skipif(not find_spec("datasets"), reason="datasets is not installed")
def test_datasets_maps_in_workers_with_a_stable_fingerprint(server, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    first, second = (
        run_python(DATASETS, server.address, PUZZLE, SOLUTION, tmp_path / it).stdout for it in "ab"
    )
    assert first == second != ""
