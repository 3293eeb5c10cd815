"""pandas and polars, in and out."""

import pandas as pd
import polars as pl
import pytest

from boards import PUZZLE, SOLUTION, TYPO, digits, distinct


@pytest.mark.parametrize("dtype", [None, object, "string", "category"])
def test_a_pandas_column_keeps_its_index(client, dtype):
    frame = pd.DataFrame({"puzzle": [PUZZLE, None, TYPO]}, index=[2, 0, 1], dtype=dtype)
    joined = frame.join(pd.DataFrame(client.solve(frame["puzzle"])))
    assert joined["outcome"].to_dict() == {2: "unique", 0: "malformed", 1: "unsolvable"}
    assert joined["solution"].dropna().to_dict() == {2: SOLUTION}
    assert joined["detail"].dropna().to_dict() == {0: "the board is missing"}


def test_an_index_may_repeat(client):
    frame = pd.DataFrame({"puzzle": [PUZZLE, TYPO]}, index=["a", "a"])
    result = client.solve(frame["puzzle"])
    assert frame.assign(**result)["outcome"].tolist() == ["unique", "unsolvable"]
    assert pd.DataFrame(result).index.tolist() == ["a", "a"]
    assert result.grids()[:, 0, 0].tolist() == [5, 0]


def test_each_chunk_has_its_part_of_the_index(client):
    boards, solutions = distinct(5000)
    index = range(5000, 0, -1)
    frames = [pd.DataFrame(it) for it in client.solve_chunks(pd.Series(boards, index))]
    assert len(frames) > 1
    assert pd.concat(frames)["solution"].to_dict() == dict(zip(index, solutions, strict=True))


@pytest.mark.parametrize("dtype", [pl.String, pl.Categorical, pl.Binary])
def test_a_polars_column(client, dtype):
    frame = pl.DataFrame(client.solve(pl.Series([None] * 200 + [PUZZLE]).cast(dtype)))
    assert frame.dtypes == [pl.String] * 3
    assert frame.rows()[-2:] == [
        ("malformed", None, "the board is missing"),
        ("unique", SOLUTION, None),
    ]


@pytest.mark.parametrize("library", [pd, pl])
def test_every_result_makes_a_frame(client, library):
    assert library.DataFrame(client.solve(library.Series([], dtype=str))).shape == (0, 3)
    assert list(library.DataFrame(client.solve([PUZZLE, None], mode="count"))["count"]) == [1, 0]
    grades = library.DataFrame(client.check(PUZZLE, [SOLUTION, TYPO]))
    assert [list(cells) for cells in grades["cells"]] == [[], ["r1c3"]]


@pytest.mark.parametrize("library", [pd, pl])
def test_a_frame_is_boards_only_if_it_has_81_columns(client, library):
    assert list(client.solve(library.DataFrame(digits(PUZZLE)))["solution"]) == [SOLUTION]
    for columns in ({"puzzle": [PUZZLE]}, {name: [PUZZLE] * 9 for name in "abcdefghi"}):
        with pytest.raises(ValueError, match="one column"):
            client.solve(library.DataFrame(columns))


def test_check_keeps_the_index_and_refuses_two_that_differ(client):
    puzzles, attempts = pd.Series([PUZZLE] * 2, [7, 3]), pd.Series([SOLUTION, TYPO], [7, 3])
    assert client.check(puzzles, attempts)["verdict"].to_dict() == {7: "complete", 3: "dead_end"}
    with pytest.raises(ValueError, match="indices differ"):
        client.check(puzzles, attempts.sort_index())


@pytest.mark.parametrize("call", ["rate", "minimize", "canonicalize"])
def test_the_other_bulk_calls_fit_a_frame_with_a_row_missing(client, call):
    for library in (pd, pl):
        result = getattr(client, call)(library.Series([PUZZLE, None, TYPO]))
        assert library.DataFrame(result).shape == (3, len(result))
