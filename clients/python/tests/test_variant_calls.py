"""Variants in every call."""

import xml.etree.ElementTree as ET

import numpy as np
import pandas as pd
import polars as pl
import pytest

from sudokud import Cell, Constraint, MalformedBoardError, RefusedError, Variant

from boards import (
    MARKS,
    PUZZLE,
    SECOND,
    SMALL,
    SMALL_SOLUTION,
    SOLUTION,
    THERMO,
    TWO,
    digits,
    full_grid,
    symbols,
)

LARGE_SOLUTION = symbols(full_grid(4, 4))
LARGE = Variant(LARGE_SOLUTION[:-16] + "." * 16)


@pytest.mark.parametrize("container", [list, iter, pd.Series])
def test_variants_mix_with_classic_boards(client, container):
    boards = [PUZZLE, SMALL, None, LARGE, MARKS, THERMO.to_dict()] * 20
    solutions = [SOLUTION, SMALL_SOLUTION, None, LARGE_SOLUTION, SOLUTION, SMALL_SOLUTION] * 20
    found = [it for chunk in client.solve_chunks(container(boards)) for it in chunk["solution"]]
    assert [it if isinstance(it, str) else None for it in found] == solutions


def test_every_mode(client):
    boards = [Variant(size=4), Variant(size=4, constraints=["diagonals"]), Variant("123")]
    counted = client.solve(boards, count_limit=1000)
    assert (counted["count"], counted["count_is_exact"]) == ([288, 48, 0], [True, True, False])
    assert client.solve(boards, mode="any")["outcome"] == ["solvable", "solvable", "malformed"]


@pytest.mark.parametrize("box", [(2, 2), (3, 2), (3, 4), (5, 5)])
def test_arrays_of_any_size_go_in_and_out(client, box):
    solution = np.array(full_grid(*box))
    puzzle = Variant(solution * (solution != 1), box_height=box[0])
    grids = client.solve([puzzle, None]).grids()
    assert np.array_equal(grids, [solution, solution * 0])
    assert client.check(puzzle, grids)["verdict"] == ["complete", "on_track"]
    assert client.check(puzzle, solution)["verdict"] == ["complete"]


def test_grids_have_one_size(client):
    assert client.solve([None]).grids(6).shape == (1, 6, 6)
    with pytest.raises(ValueError, match="not every solution"):
        client.solve([SMALL, PUZZLE]).grids()


def test_a_broken_rule_is_named_with_its_cells(client):
    cage = Constraint("cage", "r15c15 r15c16", 3)
    answer = client.solve_one(Variant(LARGE.cells, constraints=[cage]))
    assert (answer.outcome, answer.conflicts) == ("conflict", list(cage.cells))
    assert "r15c15" in answer.detail


def test_enumerate(client):
    small = client.enumerate(Variant(size=4))
    assert (len(set(small)), small.complete) == (288, True)
    first, second = client.enumerate(Variant(LARGE_SOLUTION[:-32] + "." * 32), limit=2)
    assert first < second
    assert client.check(Variant(first), [first, second])["verdict"] == ["complete", "given_changed"]


def test_an_attempt_has_the_size_of_its_puzzle(client):
    pairs = [
        (THERMO, SMALL_SOLUTION, "complete"),
        (THERMO, "1234 3412 2341 4123", "rule_broken"),
        (THERMO, [[1, 2, 3, 4], [3, 4, 1, 2], [2, 3, 4, 0], [4, 0, 2, 0]], "dead_end"),
        (THERMO, THERMO, "on_track"),
        (SMALL.to_dict(), Variant(size=4, candidates="1234" * 16), "on_track"),
        (SMALL, SOLUTION, "malformed"),
        (SMALL, "", "malformed"),
        (SMALL, None, "malformed"),
        (SMALL, [[1, 2], [3]], "malformed"),
        (Variant("123"), SMALL_SOLUTION, "malformed"),
        (PUZZLE, SMALL_SOLUTION, "malformed"),
        (PUZZLE, digits(SOLUTION)[0], "complete"),
        (LARGE, LARGE_SOLUTION[:-2] + LARGE_SOLUTION[-1] * 2, "rule_broken"),
    ]
    puzzles, attempts, verdicts = map(list, zip(*pairs, strict=True))
    result = client.check(puzzles, attempts)
    assert result["verdict"] == verdicts
    assert result["cells"][1] == ["r3c2", "r4c2"]
    assert "r16c16" in result["cells"][-1]


def test_explain_names_the_constraints_at_fault(client):
    rules = [Constraint("odd", "r1c1"), Constraint("odd", "r4c4"), Constraint("even", "r1c1")]
    explanation = client.explain(Variant(size=4, constraints=rules))
    assert (explanation.outcome, explanation.contradicting_constraints) == ("unsolvable", [0, 2])
    assert explanation.true_candidates is None
    assert Cell(15, 16) in client.explain(LARGE).redundant_givens


@pytest.mark.parametrize(
    ("board", "solutions", "alphabet"),
    [
        (TWO, [SOLUTION, SECOND], "123456789"),
        (Variant(THERMO.cells, size=4), [SMALL_SOLUTION, "1234341223414123"], "1234"),
    ],
)
def test_explain_gives_true_candidates(client, board, solutions, alphabet):
    cells = zip(*solutions, strict=True)
    marks = "".join(it if it in cell else "." for cell in cells for it in alphabet)
    assert client.explain(board).true_candidates == marks


def test_minimize_keeps_the_rules(client):
    result = client.minimize([THERMO, PUZZLE, Variant("123")])
    assert result["outcome"] == ["unique", "unique", "malformed"]
    small, classic, _ = result["minimized"]
    assert (small.constraints, type(classic)) == (THERMO.constraints, str)
    assert client.solve(small)["solution"] == [SMALL_SOLUTION]
    assert client.explain(small).redundant_givens == []


@pytest.mark.parametrize(
    ("recipe", "kinds"),
    [
        ({"size": 6}, set()),
        ({"size": 6, "box_height": 3, "constraints": ["diagonals"]}, {"diagonals"}),
        ({"regions": "aaab abbb cccd cddd"}, set()),
        ({"size": 6, "layout": "jigsaw"}, set()),
        ({"layout": "killer"}, {"cage"}),
        ({"layout": "thermo", "level": "medium"}, {"thermo"}),
        ({"grids": "r1c1 r7c7", "level": "easy"}, set()),
    ],
)
def test_generate(client, recipe, kinds):
    made = client.generate(2, seed="variants", **recipe)
    assert client.generate(2, seed="variants", **recipe) == made
    solved = client.solve(made["puzzle"])
    assert (solved["outcome"], solved["solution"]) == (["unique"] * 2, made["solution"])
    puzzle = made["puzzle"][0]
    assert {it.kind for it in puzzle.constraints} == kinds
    assert puzzle.box_height == recipe.get("box_height")
    assert bool(puzzle.regions) == ("regions" in recipe or recipe.get("layout") == "jigsaw")


def test_generate_refuses_what_it_cannot_make(client):
    with pytest.raises(ValueError, match="killer, jigsaw"):
        client.generate(layout="samurai")
    with pytest.raises(ValueError, match="'diagonal'"):
        client.generate(constraints=["diagonal"])
    with pytest.raises(RefusedError, match="all are easy"):
        client.generate(size=4, level="hard")


def test_generate_follows_a_pattern_and_a_last_technique(client):
    pattern = "xx.x.. ..x.xx x..x.x x.x..x xx.x.. ..x.xx"
    made = client.generate(3, seed="a", size=6, pattern=pattern, max_technique="hidden_single")
    assert made["level"] == ["easy"] * 3
    for puzzle in made["puzzle"]:
        assert [it != "." for it in puzzle.cells] == [it == "x" for it in pattern.replace(" ", "")]


def test_a_picture_has_the_puzzle_an_attempt_and_a_step(client):
    def classes(*args):
        picture = ET.fromstring(client.draw(*args))
        return {name for it in picture.iter() for name in it.get("class", "").split()}

    assert "thermo" in classes(THERMO)
    hint = client.hint(PUZZLE)
    assert classes(PUZZLE, "534" + PUZZLE[3:]) - classes(PUZZLE) == {"entry"}
    assert {"candidate", "step-placement"} <= classes(PUZZLE, hint.candidates, hint.steps[0])
    with pytest.raises(MalformedBoardError, match="off the board"):
        client.draw(SMALL, step=hint.steps[0])
    with pytest.raises(TypeError, match="step"):
        client.draw(PUZZLE, step=hint)


def test_variants_go_through_a_frame(client):
    result = client.minimize([None, THERMO, PUZZLE])
    for frame in (
        pd.DataFrame(result),
        pl.DataFrame(result, schema_overrides={"minimized": pl.Object}),
    ):
        assert list(client.solve(frame["minimized"])["outcome"]) == result["outcome"]


def test_only_classic_rules_have_a_canonical_form(client):
    boards = [SMALL, Variant(PUZZLE, constraints=["diagonals"]), Variant(PUZZLE)]
    result = client.canonicalize(boards)
    assert result["outcome"] == ["malformed", "malformed", "canonical"]
    assert all("only a classic 9x9 board" in it for it in result["detail"][:2])


def test_variants_are_rated_on_their_own_scale(client):
    rated = client.rate([SMALL, LARGE, Variant(size=6), Variant(PUZZLE)])
    assert rated["outcome"] == ["unique", "unique", "multiple", "unique"]
    assert rated["scale"] == ["general", "general", None, "explainer"]
    assert rated["level"] == ["easy", "easy", None, "easy"]


def test_hints_lead_through_a_killer(client):
    made = client.generate(seed="hints", size=6, layout="killer")
    (killer,), (solution,) = made["puzzle"], made["solution"]
    entries, named = ["."] * 36, set()
    while "." in entries:
        hint = client.hint(killer, "".join(entries))
        ((cell, digit),) = hint.steps[-1].placements
        entries[cell.row * 6 + cell.column - 7] = str(digit)
        named.update(it for step in hint.steps for it in step.constraints)
    assert "".join(entries) == solution
    assert len(named) > 5

    wrong = str(int(solution[0]) % 6 + 1) + "." * 35
    assert client.hint(killer, wrong).cells == [Cell(1, 1)]
    with pytest.raises(MalformedBoardError, match="attempt: expected 36 cells"):
        client.hint(killer, PUZZLE)


def test_a_hint_takes_the_marks_of_a_variant(client):
    first = client.hint(LARGE)
    assert client.hint(LARGE, Variant(LARGE.cells, candidates=first.candidates)) == first
    assert client.hint(Variant(PUZZLE)) == client.hint(PUZZLE)


def test_requests_are_cut_by_bytes(start, connect):
    server = start()
    table = Constraint("table", "r1c1 r1c2", digits=[(1, 2)] * 16_000)
    heavy = Variant(SMALL.cells, size=4, constraints=[table])
    assert connect(server).solve([heavy, PUZZLE] * 140)["outcome"] == ["unique"] * 280
    assert server.metric("grpc_server_started_total", "SolveBatch") == 2


def test_long_grades_fit_their_replies(client):
    result = client.check(Variant(full_grid(5, 5)), ["1" * 625] * 1200)
    assert [len(it) for it in result["cells"]] == [600] * 1200
