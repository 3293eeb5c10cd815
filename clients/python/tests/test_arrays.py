import numpy as np
import pytest

from sudokud import Board, Variant

from boards import CLASH, HARD, PUZZLE, SMALL, SOLUTION, TYPO, digits, distinct


@pytest.mark.parametrize("shape", [(-1, 81), (-1, 9, 9)])
@pytest.mark.parametrize(
    "dtype", ["u1", "i1", "i2", ">i4", "u8", "f2", "f4", "f8", "S1", "S3", "U1", ">U2", "O"]
)
def test_every_dtype_is_read(client, dtype, shape):
    result = client.solve(digits(PUZZLE, TYPO, CLASH).astype(dtype).reshape(shape))
    assert result["outcome"] == ["unique", "unsolvable", "conflict"]
    assert "digit 5 repeats" in result["detail"][2]
    assert (result.grids() == digits(SOLUTION, "0" * 81, "0" * 81).reshape(3, 9, 9)).all()


@pytest.mark.parametrize(
    ("dtype", "junk"),
    [
        *(("i8", it) for it in (261, -251, 2**32 + 5, 10, ord("5"), ord("."))),
        *(("f8", it) for it in (5.5, 261.0, -0.5, np.nan, np.inf, 1e300)),
        *(("U2", it) for it in ("55", "", "\5", chr(256 + ord("5")))),
        *(("O", it) for it in (None, True, {}, 261)),
        ("u1", ord("5")),
        ("i1", -1),
        ("S2", b"55"),
    ],
)
def test_a_value_that_is_no_cell_spoils_only_its_board(client, dtype, junk):
    boards = digits(PUZZLE, PUZZLE, PUZZLE).astype(dtype)
    boards[1, 14] = junk
    result = client.solve(boards)
    assert result["outcome"] == ["unique", "malformed", "unique"]
    assert "at r2c6" in result["detail"][1]


def test_a_masked_cell_is_missing_whatever_lies_under_it(client):
    boards = np.ma.array(digits(PUZZLE, PUZZLE))
    boards[1, 0] = np.ma.masked
    for form in (boards, list(boards)):
        result = client.solve(form)
        assert result["solution"] == [SOLUTION, None]
        assert "missing value at r1c1" in result["detail"][1]


@pytest.mark.parametrize("dtype", ["u1", "i8", "U1"])
def test_views_are_read_as_they_look_and_left_alone(client, dtype):
    puzzles, solutions = (digits(*it).reshape(-1, 9, 9) for it in distinct(6))
    array = puzzles.astype(dtype)
    array.flags.writeable = False
    for view in (
        lambda it: it,
        lambda it: it[::-2],
        np.asfortranarray,
        lambda it: it.swapaxes(1, 2),
    ):
        assert np.array_equal(client.solve(view(array)).grids(), view(solutions))


@pytest.mark.parametrize(
    "array",
    [
        digits(PUZZLE)[0],
        digits(PUZZLE).reshape(9, 9),
        np.array(list(PUZZLE)),
        *(np.array([PUZZLE], dtype) for dtype in "USO"),
    ],
)
def test_one_board_or_a_column_of_text(client, array):
    assert client.solve(array)["solution"] == [SOLUTION]


def test_a_column_of_81_strings_is_81_boards(client):
    assert client.solve(np.array([PUZZLE] * 81))["solution"] == [SOLUTION] * 81


@pytest.mark.parametrize("shape", [(0,), (0, 81), (0, 9, 9)])
def test_an_empty_array_has_no_rows(client, shape):
    assert client.solve(np.zeros(shape)).grids().shape == (0, 9, 9)


@pytest.mark.parametrize("shape", [(), (162,), (2, 80), (81, 2), (2, 3, 27)])
def test_another_shape_is_refused(client, shape):
    with pytest.raises(ValueError, match="shape"):
        client.solve(np.zeros(shape))


@pytest.mark.parametrize("dtype", [bool, complex])
def test_another_dtype_is_refused(client, dtype):
    with pytest.raises(TypeError, match="numbers or text"):
        client.solve(np.zeros((1, 81), dtype))


@pytest.mark.parametrize("form", [list, iter])
@pytest.mark.parametrize("repeats", [0, 1, 1000])
def test_solve_grids_gives_the_columns_of_solve_as_arrays(client, form, repeats):
    boards = [PUZZLE, None, CLASH, "." * 81, "12", TYPO, Variant(PUZZLE), Board(PUZZLE)] * repeats
    expected, grids = client.solve(boards), client.solve_grids(form(boards))
    assert grids.outcome.tolist() == expected["outcome"]
    assert grids.detail.tolist() == expected["detail"]
    assert grids.solution.dtype == np.uint8 and np.array_equal(grids.solution, expected.grids(9))


def test_solve_grids_names_what_has_no_grid(client):
    grids = client.solve_grids([SMALL, HARD, Variant("11" + "." * 14, size=4)], work_limit=1)
    assert grids.outcome.tolist() == ["malformed", "gave_up", "malformed"]
    assert "not 9x9" in grids.detail[0] and "limit" in grids.detail[1] and not grids.solution.any()
    with pytest.raises(ValueError, match="count"):
        client.solve_grids(PUZZLE, count_limit=3)
