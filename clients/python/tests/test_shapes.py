"""Overlapping grids, and boards of other shapes."""

import pickle

import pytest

from sudokud import Constraint, Shape, Variant

TWIN = Variant(["1...", "3..2", "...3..", "..2...", "  ..4.", "  ...1"], size=4, grids="r1c1 r3c3")
FROM_ZERO = Variant("01.3 2... .2..", size=4, shape=Shape(rows=3, from_zero=True))
WITH_EXTRA = Variant(
    "1.3",
    size=4,
    shape=Shape(rows=1, columns=3, extra_cells=1),
    constraints=[Constraint("arrow", "r2c1 r1c1 r1c2")],
)


@pytest.mark.parametrize(
    ("variant", "solution"),
    [(TWIN, "1234341221431243213412433421"), (WITH_EXTRA, "123")],
)
def test_it_is_solved_graded_and_minimized(client, variant, solution):
    answer = client.solve_one(variant)
    assert (answer.outcome, answer.solution) == ("unique", solution)
    assert client.solve([variant.to_json()])["solution"] == [solution]
    assert client.check([variant], [solution])["verdict"] == ["complete"]
    assert Variant.from_dict(variant.to_dict()) == pickle.loads(pickle.dumps(variant))
    [minimized] = client.minimize([variant])["minimized"]
    assert (minimized.grids, client.solve_one(minimized).solution) == (variant.grids, solution)


def test_a_zero_is_a_digit_where_digits_start_at_it(client):
    solutions = list(client.enumerate(FROM_ZERO))
    assert solutions[0] == "012320313210"
    assert solutions == sorted(set(solutions))
    assert all(it[0] + it[4] + it[9] == "022" for it in solutions)
    forced = {str(it.cell): it.digit for it in client.explain(FROM_ZERO).forced}
    assert forced["r1c3"] == 2
    assert client.check([FROM_ZERO], [".0" + "." * 10])["verdict"] == ["given_changed"]


def test_solutions_that_differ_only_in_extra_cells_are_all_listed(client):
    variant = Variant("1234", size=4, shape=Shape(rows=1, extra_cells=1))
    assert list(client.enumerate(variant)) == ["1234"] * 4


def test_a_fault_names_its_field(client):
    variants = [
        Variant(shape=Shape(rows=10)),
        Variant(shape={"rows": 4, "hexagonal": True}),
        Variant(grids="r1c1 r1c1"),
        Variant("123", grids="r1c1 r7c7"),
    ]
    fields = ["shape.rows", "shape", "grids[1]", "expected 153 cells"]
    for field, detail in zip(fields, client.solve(variants)["detail"], strict=True):
        assert field in detail
