"""Text rows, and the options of a search."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from sudokud import Board, RefusedError
from sudokud._proto import sudoku_pb as pb

from boards import CLASH, EMPTY, HARD, MARKS, PUZZLE, SOLUTION, TWO, TYPO, digits, distinct

DRAWN = "\n------+---\n".join(f"| {' '.join(PUZZLE[at : at + 9])} |" for at in range(0, 81, 9))
CELLS = [
    *(PUZZLE, TWO, TYPO, CLASH, EMPTY, DRAWN, PUZZLE + "\r\n", f"\v{PUZZLE}\f", f" {CLASH}"),
    *("", "123", PUZZLE[1:], PUZZLE + "1", PUZZLE[:80] + "\n", PUZZLE * 2, PUZZLE + "\x1c"),
    *(PUZZLE.replace(".", junk, 1) for junk in "\0\4\t x?é\uff14"),
    PUZZLE + "\xa0",
    PUZZLE + " " * 648,
]
CANDIDATES = [MARKS, " ".join(MARKS), "123456789" * 81, "." * 729, "9" + MARKS[1:]]


def test_a_string_is_one_row(client):
    assert client.solve(PUZZLE) == {"outcome": ["unique"], "solution": [SOLUTION], "detail": [None]}


@pytest.mark.parametrize(
    ("options", "on_the_wire"),
    [
        ({}, {}),
        ({"mode": "count"}, {"mode": pb.MODE_COUNT}),
        *(({"count_limit": n}, {"mode": pb.MODE_COUNT, "count_limit": n}) for n in (1, 2, 3)),
    ],
)
def test_every_row_gets_the_answer_of_solve_batch(client, server, options, on_the_wire):
    boards = [pb.Board(cells=it) for it in CELLS] + [pb.Board(candidates=it) for it in CANDIDATES]
    request = pb.SolveBatchRequest(boards=boards, options=on_the_wire).SerializeToString()
    with grpc.insecure_channel(server.address) as channel:
        replies = channel.unary_stream("/sudoku.v1.SudokuService/SolveBatch")(request)
        results = [
            it for reply in replies for it in pb.SolveBatchResponse.FromString(reply).results
        ]

    for row, result in zip(
        client.solve(CELLS + CANDIDATES, **options).rows(), results, strict=True
    ):
        expected = {
            "outcome": pb.Outcome.Name(result.outcome).removeprefix("OUTCOME_").lower(),
            "detail": result.detail or None,
        }
        if options:
            expected |= {"count": result.solution_count, "count_is_exact": result.count_is_exact}
        else:
            expected["solution"] = result.solution.cells or None
        assert row == expected


@pytest.mark.parametrize(
    ("junk", "reason"),
    [
        (None, "missing"),
        (float("nan"), "missing"),
        (int(SOLUTION), "found int"),
        ([[1, 2], [3]], "found list"),
        ([261] + [0] * 80, "261 at r1c1"),
        ("\ud800" + PUZZLE[1:], "r1c1"),
        (b"\xff" + PUZZLE[1:].encode(), "r1c1"),
        pytest.param("1" * 5_000_000, "found 5000000", id="huge"),
        pytest.param(Board("1" * 5_000_000), "more than", id="huge Board"),
    ],
)
def test_junk_keeps_its_place(client, junk, reason):
    result = client.solve([PUZZLE, junk, TWO])
    assert result["outcome"] == ["unique", "malformed", "multiple"]
    assert result["solution"] == [SOLUTION, None, SOLUTION]
    assert reason in result["detail"][1]


@pytest.mark.parametrize("junk", ["\n", PUZZLE[1:] + "\n", None])
def test_lines_may_keep_their_ends(client, junk):
    result = client.solve([PUZZLE + "\n", junk, TWO + "\r\n"])
    assert result["outcome"] == ["unique", "malformed", "multiple"]


def test_rows_may_take_any_form(client):
    grid = digits(PUZZLE).reshape(9, 9)
    rows = [PUZZLE.encode(), grid, grid.tolist(), list(PUZZLE), MARKS + " " * 5_000_000]
    rows.append(Board(EMPTY, MARKS))
    assert client.solve(rows)["solution"] == [SOLUTION] * len(rows)


@pytest.mark.parametrize("container", [list, tuple, iter])
def test_rows_stay_in_order_across_chunks(client, container):
    boards, solutions = distinct(9000)
    for at in range(0, 9000, 512):
        boards[at : at + 2], solutions[at : at + 2] = [None, MARKS], [None, SOLUTION]
    assert client.solve(container(boards))["solution"] == solutions


def test_no_boards_give_empty_columns(client):
    assert client.solve(iter([])) == {"outcome": [], "solution": [], "detail": []}
    assert list(client.solve([], mode="count")) == ["outcome", "count", "count_is_exact", "detail"]


def test_an_iterator_is_read_on_the_callers_thread(client, cleanup):
    database = sqlite3.connect(":memory:")
    cleanup.callback(database.close)
    cursor = database.execute("select ? union all select null", [PUZZLE])
    assert client.solve(board for (board,) in cursor)["solution"] == [SOLUTION, None]


def test_threads_may_share_a_client(client):
    boards, solutions = distinct(40)
    with ThreadPoolExecutor(4) as pool:
        assert [it["solution"][0] for it in pool.map(client.solve, boards)] == solutions


def test_mode_any_stops_at_one_solution(client):
    assert client.solve([TWO, MARKS], mode="any")["outcome"] == ["solvable"] * 2


def test_the_work_limit_gives_up(client):
    (row,) = client.solve(HARD, work_limit=1).rows()
    assert (row["outcome"], row["solution"]) == ("gave_up", None)
    assert "work limit" in row["detail"]


def test_a_limit_above_the_servers_is_refused(remote):
    with pytest.raises(RefusedError, match="count_limit") as caught:
        remote.solve(PUZZLE, count_limit=10**12)
    assert caught.value.reason == "LIMIT_TOO_HIGH"


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "all"},
        {"work_limit": 0},
        {"timeout": float("nan")},
        {"mode": "any", "count_limit": 5},
    ],
)
def test_bad_options_raise_before_the_first_chunk(client, options):
    with pytest.raises(ValueError, match=list(options)[-1]):
        client.solve_chunks(PUZZLE, **options)


@pytest.mark.parametrize("boards", [None, 5, {"a": PUZZLE}])
def test_what_holds_no_boards_is_a_type_error(client, boards):
    with pytest.raises(TypeError, match="expected boards"):
        client.solve(boards)
