"""Arrow columns as input, and results of one schema as output."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
import pytest

from sudokud import Constraint, MalformedBoardError, Variant

from boards import (
    CLASH,
    PUZZLE,
    SMALL,
    SMALL_SOLUTION,
    SOLUTION,
    THERMO,
    TYPO,
    digits,
    distinct,
)

(A, B), (SOLVES_A, SOLVES_B) = distinct(2)


def null_in_dictionary(values):
    return pa.array(values).dictionary_encode(null_encoding="encode")


def run_ends(values):
    return pc.run_end_encode(pa.array(values))


ENCODINGS = {
    "plain": pa.array,
    "dictionary": lambda it: pa.array(it).dictionary_encode(),
    "chunked dictionary": lambda it: pa.chunked_array([it[:2], it[2:]]).dictionary_encode(),
    "null in the dictionary": null_in_dictionary,
    "run ends": run_ends,
    "chunked run ends": lambda it: pa.chunked_array([run_ends(it[:1]), run_ends(it[1:])]),
    "sliced dictionary": lambda it: pa.array([it[-1], *it]).dictionary_encode()[1:],
    "sliced run ends": lambda it: run_ends([it[0], *it, it[-1]])[1:-1],
}
TEXT_ENCODINGS = ENCODINGS | {
    str(kind): lambda it, kind=kind: pa.array(it, kind)
    for kind in (pa.large_string(), pa.string_view(), pa.binary_view(), pa.binary(81))
}


def in_pandas(column):
    return pd.Series(pd.arrays.ArrowExtensionArray(column))


@pytest.mark.parametrize("holder", [lambda it: it, iter, in_pandas, pd.arrays.ArrowExtensionArray])
@pytest.mark.parametrize("encoding", TEXT_ENCODINGS)
def test_a_null_board_is_malformed(client, encoding, holder):
    column = TEXT_ENCODINGS[encoding]([A, None, None, B, B])
    result = client.solve(holder(column)).to_arrow().to_pydict()
    assert result["solution"] == [SOLVES_A, None, None, SOLVES_B, SOLVES_B]
    assert result["detail"][1:3] == ["the board is missing"] * 2
    verdicts = client.check(B, holder(column))["verdict"]
    assert list(verdicts) == ["given_changed", "malformed", "malformed", "on_track", "on_track"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_null_cell_is_malformed(client, encoding):
    encode, cells = ENCODINGS[encoding], digits(PUZZLE)[0].tolist()
    columns = {str(at): encode([it, None if at == 80 else it, it]) for at, it in enumerate(cells)}
    frame = pd.DataFrame({name: in_pandas(it) for name, it in columns.items()})
    for table in (pa.table(columns), frame):
        assert list(client.solve(table)["outcome"]) == ["unique", "malformed", "unique"]

    whole, holed = encode(cells), encode([*cells[:80], None])
    assert client.solve(whole)["solution"] == [SOLUTION]
    assert client.solve(holed)["outcome"] == ["malformed"]
    rows = [whole, holed, Variant(whole), Variant(holed)]
    assert client.solve(rows)["outcome"] == ["unique", "malformed"] * 2


@pytest.mark.parametrize("kind", [pa.list_(pa.int8()), pa.list_(pa.int8(), 81)])
def test_a_column_of_lists(client, kind):
    cells = digits(PUZZLE)[0].tolist()
    column = pa.array([cells, None, [None, *cells[1:]]], kind)
    for boards in (column, column.to_pandas(), pl.from_arrow(column)):
        assert list(client.solve(boards)["outcome"]) == ["unique", "malformed", "malformed"]


def test_a_long_column_is_cut_into_chunks(client):
    boards, solutions = distinct(5000)
    column = pa.chunked_array([boards[:3000], [None], boards[3000:]]).dictionary_encode()
    assert client.solve(column)["solution"] == [*solutions[:3000], None, *solutions[3000:]]


CALLS = {
    "solve": lambda client, boards: client.solve(boards),
    "count": lambda client, boards: client.solve(boards, count_limit=5),
    "check": lambda client, boards: client.check(PUZZLE, boards),
    "rate": lambda client, boards: client.rate(boards),
    "minimize": lambda client, boards: client.minimize(boards),
    "canonicalize": lambda client, boards: client.canonicalize(boards),
    "generate": lambda client, boards: client.generate(len(boards), rate=True),
    "generate variants": lambda client, boards: client.generate(len(boards), size=4),
}
INPUTS = [[], [None], [PUZZLE], [THERMO], [CLASH, TYPO, THERMO, SOLUTION]]


@pytest.mark.parametrize("call", CALLS)
def test_a_call_has_one_schema(client, call):
    results = [CALLS[call](client, it) for it in INPUTS]
    schema = results[0].to_arrow().schema
    assert "null" not in str(schema)
    for result in results:
        assert result.to_arrow().schema == pa.table(result).schema == schema
        assert result.to_polars().schema == pl.from_arrow(schema.empty_table()).schema
        assert result.to_polars().to_dicts() == result.to_arrow().to_pylist()
        assert result.to_pandas().dtypes.equals(results[0].to_pandas().dtypes)

    from_pandas = [CALLS[call](client, pd.Series(it, dtype=object)) for it in INPUTS]
    assert all(it.to_arrow().schema == schema for it in from_pandas)
    if not call.startswith("generate"):
        assert [it.to_arrow() for it in from_pandas] == [it.to_arrow() for it in results]
        assert len({tuple(pd.DataFrame(it).dtypes) for it in from_pandas}) == 1


def test_the_types_are_plain(client):
    kinds = {it.name: str(it.type) for it in client.check([], []).to_arrow().schema}
    assert kinds == {
        "verdict": "string",
        "cells": "list<item: string>",
        "detail": "string",
        "found": "string",
        "score": "double",
    }


def test_chunks_that_differ_go_into_one_parquet_file(client, tmp_path):
    boards = [PUZZLE] * 2048 + [None] * 2048
    with pq.ParquetWriter(tmp_path / "out", client.solve([]).to_arrow().schema) as writer:
        for chunk in client.solve_chunks(boards):
            writer.write_table(chunk.to_arrow())
    assert pq.ParquetFile(tmp_path / "out").num_row_groups == 2
    assert pq.read_table(tmp_path / "out").to_pydict() == client.solve(boards)


def test_a_frame_keeps_the_index_and_the_users_own_columns(client):
    result = client.solve(pd.Series([PUZZLE, None], index=["b", "a"]))
    result["day"] = [1, 2]
    assert result.to_pandas()["day"].to_dict() == {"b": 1, "a": 2}
    assert result.to_arrow()["day"].to_pylist() == result.to_polars()["day"].to_list() == [1, 2]


WRITERS = {
    "pyarrow": lambda result, path: pq.write_table(result.to_arrow(), path),
    "polars": lambda result, path: result.to_polars().write_parquet(path),
    "pandas": lambda result, path: result.to_pandas().to_parquet(path),
}


@pytest.mark.parametrize("writer", WRITERS)
def test_variants_come_back_from_parquet(client, tmp_path, writer):
    killer = client.generate(seed="parquet", size=6, layout="killer")
    result = client.minimize([THERMO, None, PUZZLE, *killer["puzzle"]])
    WRITERS[writer](result, tmp_path / "out")
    for read in (pq.read_table, pl.read_parquet, pd.read_parquet):
        puzzles = read(tmp_path / "out")["minimized"]
        solutions = client.solve(puzzles).to_arrow()["solution"].to_pylist()
        assert solutions == [SMALL_SOLUTION, None, SOLUTION, *killer["solution"]]
        verdicts = client.check(puzzles, solutions)["verdict"]
        assert list(verdicts) == ["complete", "malformed", "complete", "complete"]


def test_variants_come_back_from_structs(client, tmp_path):
    rules = [*THERMO.constraints, Constraint("cage", "r1c1 r1c2", 3)]
    caged = Variant(THERMO.cells, size=4, box_height=2, constraints=rules)
    boards = [SMALL.to_dict(), caged.to_dict(), None, {"cells": PUZZLE}]
    pq.write_table(pa.table({"board": boards}), tmp_path / "out")
    for read in (pq.read_table, pl.read_parquet, pd.read_parquet):
        result = client.solve(read(tmp_path / "out")["board"]).to_arrow()
        assert result["solution"].to_pylist() == [SMALL_SOLUTION, SMALL_SOLUTION, None, SOLUTION]


def test_a_struct_of_nulls_is_no_empty_board(client):
    nulls = {"variant": {"size": None, "cells": None}, "cells": None}
    result = client.solve([nulls, nulls | {"cells": PUZZLE}, {"variant": {}}])
    assert result["outcome"] == ["malformed", "unique", "multiple"]


def test_json_is_a_board_wherever_a_variant_is(client):
    text = THERMO.to_json()
    assert client.solve_one(text.encode()).solution == SMALL_SOLUTION
    assert client.check(text, text)["verdict"] == ["on_track"]
    details = client.solve([text[:-1], '{"a":' * 10_000, '{"colour": 1}', text])["detail"]
    assert ["JSON" in details[0], "JSON" in details[1], "colour" in details[2]] == [True] * 3
    assert details[3] is None
    with pytest.raises(MalformedBoardError):
        Variant("123").to_json()


@pytest.mark.parametrize(
    "odd",
    [PUZZLE, None, PUZZLE[1:], "x" * 81, "é" + PUZZLE[2:], "\0" * 80 + "1", "55" + PUZZLE[2:]],
)
def test_a_column_of_bare_boards_is_answered_as_its_list_is(client, odd):
    rows = [PUZZLE, odd, PUZZLE[::-1], f'{{"variant": {{"size": 4}}{" " * 57}}}']
    assert len(rows[-1]) == 81
    columns = [
        pa.array(["1", *rows, "2"])[1:-1],
        pa.chunked_array([rows[:1], [], rows[1:]], pa.large_string()),
        pd.Series(rows, dtype="string[pyarrow]"),
        pl.Series(rows),
    ]
    if odd is not None:
        columns += [np.array(rows), np.array([it.encode() for it in rows]), np.repeat(rows, 2)[::2]]
    expected = client.solve(rows).to_arrow()
    for column in columns:
        assert client.solve(column).to_arrow() == expected
