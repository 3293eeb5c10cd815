"""Rules of the user's own: weights, patterns, tables of pairs and machines."""

import pickle

import pytest

from sudokud import Constraint, Machine, Variant

ROW = "r1c1 r1c2 r1c3 r1c4"
FALLING = [(0, 4, 1), (1, 3, 2), (2, 2, 3), (3, 1, 4)]


@pytest.mark.parametrize(
    "rule",
    [
        Constraint("weighted_sum", ROW, 4279, weights=[1000, 100, -10, -1]),
        Constraint("regex", ROW, pattern="4 [^12] 2."),
        Constraint("pair_table", ROW, digits=[(4, 3), (3, 2), (2, 1)]),
        Constraint("automaton", ROW, machine=Machine([0], [4], FALLING)),
        Constraint(
            "or",
            constraints=[Constraint("regex", ROW, pattern="4321"), Constraint("cage", ROW, 9)],
        ),
    ],
)
def test_it_is_obeyed_and_survives_every_form(client, rule):
    variant = Variant(size=4, constraints=[rule])
    solution = client.solve_one(variant).solution
    assert solution.startswith("4321")
    assert Variant.from_dict(variant.to_dict()) == pickle.loads(pickle.dumps(variant)) == variant
    assert eval(repr(rule)) == rule
    [minimized] = client.minimize([Variant(solution, size=4, constraints=[rule])])["minimized"]
    assert minimized.constraints == (rule,)


def test_a_fault_names_its_place(client):
    rules = [
        Constraint("regex", ROW, pattern="(12"),
        Constraint("automaton", ROW, machine=Machine([0], [1], [(0, 1)])),
    ]
    results = client.solve([Variant(size=4, constraints=[it]) for it in rules])
    assert results["outcome"] == ["malformed"] * 2
    assert "constraints[0].pattern" in results["detail"][0]
    assert "constraints[0].machine.transitions" in results["detail"][1]


def test_a_setter_is_told_of_the_typo_in_a_cage(client):
    variant = Variant(
        "..34 34.2 2.43 432.", size=4, constraints=[Constraint("cage", "r1c1 r1c2", 4)]
    )
    [correction] = client.explain(variant).constraint_corrections
    assert (correction.constraint, correction.values) == (0, [3])
    brief = client.explain(Variant(size=4), true_candidates_only=True)
    assert (brief.true_candidates, brief.suggested_givens) == ("1234" * 16, [])
