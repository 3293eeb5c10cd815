"""The calls other than bulk solving."""

import signal

import pytest

from sudokud import Answer, Cell, MalformedBoardError

from boards import CLASH, EMPTY, HARD, MARKS, PUZZLE, SECOND, SOLUTION, TWO, TYPO, digits, distinct
from servers import wait_until


def test_solve_one_gives_every_detail(client):
    assert client.solve_one(TWO) == Answer("multiple", SOLUTION, SECOND, 2, False, None, [])
    assert client.solve_one(CLASH).conflicts == [(1, 1), (1, 2), (1, 3)]
    assert client.solve_one(EMPTY, count_limit=50).count == 50
    assert client.solve_one(digits(PUZZLE).reshape(9, 9)).solution == SOLUTION


@pytest.mark.parametrize(("board", "reason"), [("123", "found 3"), (None, "missing")])
def test_a_one_board_call_raises_on_junk(client, board, reason):
    for call in (client.solve_one, client.explain, lambda it: list(client.enumerate(it))):
        with pytest.raises(MalformedBoardError, match=reason):
            call(board)


@pytest.mark.parametrize("call", ["solve", "explain", "enumerate", "rate", "hint", "minimize"])
def test_a_wrong_keyword_is_refused(client, call):
    with pytest.raises(TypeError, match="worklimit"):
        getattr(client, call)(PUZZLE, worklimit=1)
    with pytest.raises(ValueError, match="work_limit must be a positive"):
        getattr(client, call)(PUZZLE, work_limit=0)


def test_explain(client):
    typo = client.explain(TYPO)
    assert (typo.outcome, typo.corrections) == ("unsolvable", [(Cell(1, 3), [4])])
    assert Cell(1, 3) in typo.contradiction
    assert client.explain(TWO).suggested_givens == [(Cell(4, 6), 1)]
    assert client.explain("." + TWO[1:]).forced == [(Cell(1, 1), 5)]
    assert len(client.explain(SOLUTION).redundant_givens) == 81
    assert client.explain(HARD, work_limit=1).outcome == "gave_up"


def test_enumerate_says_whether_that_was_all(client):
    both, first, none = (
        client.enumerate(TWO),
        client.enumerate(TWO, limit=1),
        client.enumerate(CLASH),
    )
    assert (list(both), both.outcome, both.complete) == ([SOLUTION, SECOND], "multiple", True)
    assert (list(first), first.complete) == ([SOLUTION], False)
    assert (list(none), none.outcome) == ([], "conflict")
    assert "digit 5" in none.detail
    assert len(set(client.enumerate(EMPTY))) == 1000


def test_check_grades_every_row_in_place(client):
    puzzles = [PUZZLE, None, MARKS, PUZZLE, PUZZLE, TYPO, PUZZLE]
    attempts = [SOLUTION, SOLUTION, TWO, TYPO, None, TYPO, "123"]
    result = client.check(puzzles, attempts)
    assert result["verdict"] == [
        *("complete", "malformed", "on_track", "dead_end", "malformed"),
        *("puzzle_has_no_solution", "malformed"),
    ]
    assert result["cells"][3] == ["r1c3"]
    assert result["detail"][:2] == [None, "puzzle: the board is missing"]


def test_check_pairs_rows_across_chunks(client):
    puzzles, solutions = distinct(5000)
    assert client.check(iter(puzzles), digits(*solutions))["verdict"] == ["complete"] * 5000
    chunks = client.check_chunks(digits(PUZZLE)[0], iter(solutions[:20]))
    assert [it for c in chunks for it in c["verdict"]] == ["complete"] + ["given_changed"] * 19


@pytest.mark.parametrize("container", [list, iter])
@pytest.mark.parametrize("puzzles", [1, 3])
def test_check_refuses_unequal_numbers(client, container, puzzles):
    with pytest.raises(ValueError, match="differ"):
        client.check(container([PUZZLE] * puzzles), container([SOLUTION] * 2))


def test_health_tells_ready_from_draining_and_dead(start, connect):
    ready, draining, dead = start(), start("--shutdown-delay", "1m"), start()
    dead.kill()
    draining.process.send_signal(signal.SIGTERM)
    draining_client = connect(draining)
    wait_until(lambda: not draining_client.health())

    health = connect(dead, draining, ready).health()
    assert health
    assert health.ready == [ready.address]
    assert health.problems[0].startswith(f"{dead.address}: UNAVAILABLE")
    assert health.problems[1] == f"{draining.address}: not serving"
