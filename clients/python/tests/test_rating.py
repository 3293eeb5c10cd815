"""Ratings and hints."""

import pytest

from sudokud import Board, Cell, MalformedBoardError

from boards import CLASH, HARD, MARKS, PUZZLE, SOLUTION, TWO, TYPO


def test_each_row_gets_its_rating_or_its_outcome(client):
    rows = [PUZZLE, None, TWO, "123", TYPO, CLASH, MARKS, SOLUTION]
    rated = client.rate(rows * 100)
    outcomes = ["unique", "malformed", "multiple", "malformed", "unsolvable", "conflict"]
    assert rated["outcome"] == [*outcomes, "unique", "unique"] * 100
    assert rated["rating"] == [1.2, None, None, None, None, None, 1.2, 0.0] * 100
    assert next(rated.rows()) == {
        "outcome": "unique",
        "rating": 1.2,
        "pearl": 1.2,
        "diamond": 1.2,
        "level": "easy",
        "hardest": "hidden_single",
        "is_lower_bound": False,
        "scale": "explainer",
        "detail": None,
    }
    lazily = [it for chunk in client.rate_chunks(iter(rows * 100)) for it in chunk["rating"]]
    assert lazily == rated["rating"]
    assert client.rate([])["level"] == []


def test_past_the_work_limit_a_rating_is_a_lower_bound(client):
    (row,) = client.rate(HARD, work_limit=2000).rows()
    assert (row["outcome"], row["is_lower_bound"], row["level"]) == ("gave_up", True, "extreme")
    assert row["rating"] < client.rate(HARD)["rating"][0]


def test_a_hint_is_the_next_step_or_the_mistake(client):
    hint = client.hint(PUZZLE)
    (step,) = hint.steps
    assert (hint.outcome, hint.verdict, len(hint.candidates)) == ("unique", "on_track", 729)
    assert (step.technique, step.placements) == ("hidden_single", [(Cell(1, 6), 8)])
    assert step.explanation == "In box 2, only r1c6 can hold an 8."
    assert client.hint(PUZZLE, Board(candidates=MARKS)) == hint
    assert client.hint(PUZZLE, Board(PUZZLE, hint.candidates)) == hint

    wrong = client.hint(PUZZLE, TYPO)
    assert (wrong.verdict, wrong.cells, wrong.steps) == ("dead_end", [Cell(1, 3)], [])
    assert (client.hint(TWO).outcome, client.hint(TWO).steps) == ("multiple", [])
    with pytest.raises(MalformedBoardError, match="attempt"):
        client.hint(PUZZLE, "123")


def test_a_hint_comes_in_the_language_asked_for(client):
    hint = client.hint(PUZZLE, language="es-MX")
    (step,) = hint.steps
    assert (hint.language, step.title) == ("es", "único oculto")
    assert step.explanation == "En la caja 2, solo r1c6 puede llevar un 8."
    assert step.definition.startswith("A una cifra solo le queda un sitio")
    assert client.hint(PUZZLE, language="tlh") == client.hint(PUZZLE)


def test_cells_with_no_notes_are_no_mistake(client):
    assert client.hint(PUZZLE, Board(PUZZLE, "." * 729)) == client.hint(PUZZLE)


def test_a_walkthrough_fills_the_board(client):
    steps = client.hint(HARD, to_end=True).steps
    placed = {cell: digit for step in steps for cell, digit in step.placements}
    assert len(placed) == HARD.count(".")
    kinds = {link.kind for step in steps for link in step.links}
    assert kinds == {"strong", "weak", "nested"}
