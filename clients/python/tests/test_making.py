"""Generating, minimizing and canonicalizing."""

import pytest

from sudokud import RefusedError

from boards import CLASH, MARKS, PUZZLE, SOLUTION, TWO, distinct


def test_puzzles_are_the_same_however_the_job_is_split(client):
    whole = client.generate(5000, seed="split")
    assert list(whole) == ["seed", "index", "puzzle", "solution"]
    assert whole["index"] == list(range(5000))
    assert client.solve(whole["puzzle"])["solution"] == whole["solution"]
    tail = client.generate_chunks(7, seed="split", first_index=4993)
    assert [it for chunk in tail for it in chunk["puzzle"]] == whole["puzzle"][-7:]
    assert client.generate(0)["puzzle"] == []


def test_a_chosen_seed_repeats_the_puzzles(client):
    first = client.generate(9, level="hard", symmetry="mirror")
    assert set(first["level"]) == {"hard"}
    assert client.generate(9, level="hard", symmetry="mirror", seed=first["seed"][8]) == first
    assert client.generate()["seed"] != client.generate()["seed"]


def test_wishes_that_cannot_be_met_raise(client):
    with pytest.raises(ValueError, match="x_wing"):
        client.generate(technique="xwing")
    with pytest.raises(TypeError, match="seed"):
        client.generate(seed=42)
    with pytest.raises(TypeError, match="levl"):
        client.generate(levl="hard")
    for recipe, reason in [
        ({"level": "easy", "technique": "x_wing"}, "INVALID_OPTIONS"),
        ({"max_givens": 18, "work_limit": 100}, "WORK_LIMIT_REACHED"),
    ]:
        with pytest.raises(RefusedError) as caught:
            client.generate(**recipe)
        assert caught.value.reason == reason


def test_minimize(client):
    result = client.minimize([SOLUTION, None, TWO, MARKS])
    assert result["outcome"] == ["unique", "malformed", "multiple", "unique"]
    assert client.explain(result["minimized"][0]).redundant_givens == []
    assert client.solve(result["minimized"])["solution"] == [SOLUTION, None, None, SOLUTION]
    (chunk,) = client.minimize_chunks([PUZZLE, "." + PUZZLE[1:]], symmetry="rotate_180")
    assert chunk["outcome"] == ["unique", "malformed"]


def test_canonicalize(client):
    result = client.canonicalize([*distinct(50)[0], CLASH, MARKS.replace("123", "12."), None])
    assert result["outcome"] == ["canonical"] * 50 + ["conflict", "malformed", "malformed"]
    assert len(set(result["canonical"][:50])) == 1

    transposed, rows, columns, digits = list(next(result.rows()).values())[2:6]
    places = [(c, r) if transposed else (r, c) for r in rows for c in columns]
    cells = [PUZZLE[r * 9 + c - 10] for r, c in places]
    form = "".join(it if it == "." else str(digits[int(it) - 1]) for it in cells)
    assert [chunk["canonical"] for chunk in client.canonicalize_chunks([PUZZLE])] == [[form]]
