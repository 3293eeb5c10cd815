"""A value that only a newer schema has costs no answer."""

import pytest

from sudokud._proto import sudoku_pb as pb

from boards import PUZZLE, SOLUTION

GRID = {"cells": SOLUTION}


@pytest.fixture
def answering(scripted, connect):
    return lambda reply: connect(scripted(lambda *_: iter([reply])))


def test_an_outcome(answering):
    solutions = (SOLUTION * 2 + "0" * 81).encode()
    packed = pb.SolvePackedResponse(outcomes=bytes([1, 99, 99]), solutions=solutions)
    result = answering(packed).solve([PUZZLE] * 3)
    assert result["outcome"] == ["unique", "unknown_99", "unknown_99"]
    assert result["solution"] == [SOLUTION, SOLUTION, None]

    answer = answering(pb.SolveResponse(outcome=99, solution=GRID)).solve_one(PUZZLE)
    assert (answer.outcome, answer.solution) == ("unknown_99", SOLUTION)
    minimized = pb.MinimizeResponse(results=[{"outcome": 99, "puzzle": GRID}])
    assert answering(minimized).minimize(PUZZLE)["minimized"] == [SOLUTION]
    forms = pb.CanonicalizeResponse(results=[{"outcome": 99}])
    assert answering(forms).canonicalize(PUZZLE)["outcome"] == ["unknown_99"]
    last = pb.EnumerateSolutionsResponse(solutions=[GRID], outcome=99)
    solutions = answering(last).enumerate(PUZZLE)
    assert (list(solutions), solutions.outcome) == ([SOLUTION], "unknown_99")


def test_a_verdict(answering):
    grades = pb.CheckAttemptsResponse(results=[{"verdict": 99}, {"verdict": pb.VERDICT_COMPLETE}])
    assert answering(grades).check(PUZZLE, [SOLUTION] * 2)["verdict"] == ["unknown_99", "complete"]


def test_a_level_a_technique_and_a_link(answering):
    rating = {"value": 4.5, "level": 98, "hardest": 99}
    rated = pb.RateResponse(results=[{"outcome": 1, "rating": rating}])
    (row,) = answering(rated).rate(PUZZLE).rows()
    assert (row["rating"], row["level"], row["hardest"]) == (4.5, "unknown_98", "unknown_99")
    assert row["scale"] == "explainer"

    end = {"cell": {"row": 1, "column": 1}, "digit": 1}
    step = {"technique": 99, "links": [{"source": end, "target": end, "kind": 98}]}
    (step,) = answering(pb.HintResponse(outcome=1, verdict=6, steps=[step])).hint(PUZZLE).steps
    assert (step.technique, step.links[0].kind) == ("unknown_99", "unknown_98")


def test_a_kind_of_constraint_is_sent_back_as_it_came(answering, scripted, connect, client):
    board = pb.Board(variant={"size": 9, "constraints": [{"kind": 999, "value": 3}]})
    made = pb.GenerateResponse(puzzles=[{"puzzle": board, "solution": GRID}])
    (puzzle,) = answering(made).generate(layout="killer")["puzzle"]
    assert puzzle.constraints[0].kind == "unknown_999"

    def expect_board(request, _):
        is_same = pb.SolveRequest.FromString(request).board == board
        yield pb.SolveResponse(outcome=pb.OUTCOME_UNSOLVABLE if is_same else pb.OUTCOME_MALFORMED)

    for form in (puzzle, puzzle.to_json()):
        assert connect(scripted(expect_board)).solve_one(form).outcome == "unsolvable"
    assert client.solve(puzzle)["outcome"] == ["malformed"]
