"""The ways to write a variant, and its JSON form."""

import dataclasses
import json
import os
import pickle
import subprocess
from typing import get_args

import numpy as np
import pandas as pd
import pytest

from sudokud import Cell, Constraint, ConstraintKind, MalformedBoardError, Variant
from sudokud._proto import sudoku_pb as pb

from boards import MARKS, PUZZLE, SMALL, SMALL_SOLUTION, SOLUTION, THERMO, full_grid, symbols

ROWS = [[1, 0, 3, 0], [3, 0, 0, 2], [0, 1, 4, 0], [4, 0, 0, 1]]


@pytest.mark.parametrize(
    "cells",
    [
        ROWS,
        *(np.array(ROWS).astype(dtype) for dtype in ("u1", "f4", "U1", "S1", "O")),
        pd.DataFrame(ROWS),
        list(np.array(ROWS)),
        ["1.3.", "30 02", ".14.", "4..1"],
        "1.|3.\n3.|.2\n--+--\n.1|4.\n4.|.1\n",
        b"1030\r\n3002\r\n0140\r\n4001",
    ],
)
def test_rows_show_the_size(cells):
    assert Variant(cells) == SMALL
    assert (SMALL.size, SMALL.cells) == (4, "1.3.3..2.14.4..1")


def test_other_fields_and_long_lines_show_the_size():
    large = full_grid(4, 4)
    assert Variant(symbols(large).lower()) == Variant(np.ravel(large)) == Variant(large)
    assert Variant(large).size == 16
    assert Variant(PUZZLE).size == Variant().size == Variant(candidates=MARKS).size == 9
    assert Variant("." * 36, box_height=3, box_width=2).size == 6
    assert Variant(regions="aabb" * 2 + "ccdd" * 2).size == 4


@pytest.mark.parametrize("length", [16, 25, 36, 49, 64, 80, 100, 144])
def test_a_classic_line_of_the_wrong_length_is_no_other_board(client, length):
    line = (PUZZLE * 2)[:length]
    result = client.solve([line, Variant(line), Variant(list(line)), {"variant": {"cells": line}}])
    assert result["outcome"] == ["malformed"] * 4
    assert all(f"found {length}" in it for it in result["detail"])


def test_regions_take_any_labels():
    labels = np.array([[0, 0, 0, 1], [0, 2, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]])
    assert Variant(regions=labels).regions == "0001021122312333"
    assert Variant(regions=labels + 100).regions == "0001021122312333"
    assert Variant(regions=["aaab", "acbb", "ccdb", "cddd"]).regions == "aaabacbbccdbcddd"


@pytest.mark.parametrize(
    "cells",
    [
        "r1c2 R10C3",
        ["r1c2", (10, 3)],
        [Cell(1, 2), {"row": 10, "column": "3"}],
        np.array([[1, 2], [10, 3]]),
        zip([1, 10], [2, 3], strict=True),
    ],
)
def test_cells_are_names_or_pairs(cells):
    assert Constraint("cage", cells, 5).cells == (Cell(1, 2), Cell(10, 3))


def test_a_table_may_list_tuples():
    assert Constraint("table", "r1c1 r1c2", digits=[(1, 2), (3, 4)]).digits == (1, 2, 3, 4)


def test_every_kind_of_the_schema_has_a_name():
    names = [f"CONSTRAINT_KIND_{it.upper()}" for it in get_args(ConstraintKind)]
    assert names == pb.ConstraintKind.keys()[1:]


@pytest.mark.parametrize("by_hand", [Variant, Constraint])
def test_a_class_written_by_hand_has_the_fields_of_its_message(by_hand):
    message = getattr(pb, by_hand.__name__).DESCRIPTOR
    assert set(by_hand.__dataclass_fields__) == set(message.fields_by_name)


def test_a_variant_is_a_value(client):
    assert client.solve(THERMO)["outcome"] == ["unique"]
    assert {pickle.loads(pickle.dumps(THERMO)), Variant.from_dict(THERMO.to_dict())} == {THERMO}
    assert client.solve(dataclasses.replace(THERMO, constraints=()))["outcome"] == ["multiple"]


def test_a_copy_keeps_a_faulty_rule():
    faulty = Variant(size=4, constraints=iter([Constraint("cage", iter(["r1c1", "x"]), 3)]))
    with pytest.raises(MalformedBoardError, match=r"constraints\[0\].cells"):
        dataclasses.replace(faulty, cells=SMALL.cells).to_dict()


def test_the_json_is_that_of_the_command_line(client):
    rules = ["anti_king", Constraint("cage", "r1c1 r1c2", 3)]
    variants = [
        THERMO,
        Variant("." * 36, box_height=3, box_width=2, constraints=rules),
        Variant("." * 16, regions="aaabacbbccdbcddd"),
        Variant(SMALL.cells, size=4, constraints=[Constraint("quadruple", "r1c2", digits=[2])]),
    ]
    lines = "".join(json.dumps(it.to_dict()) + "\n" for it in variants)
    command = [os.environ["SUDOKUD"], "solve", "--format", "jsonl"]
    output = subprocess.run(command, input=lines, text=True, capture_output=True, timeout=60).stdout
    records = [json.loads(line) for line in output.splitlines()]
    boards = [it["board"] for it in records]
    assert boards == [it.to_dict() for it in variants]
    assert [Variant.from_dict(it) for it in boards] == variants
    assert client.solve(boards)["solution"] == [it.get("solution") for it in records]


def test_a_dict_may_be_any_json_of_a_board(client):
    thermo = {"kind": 10, "cells": [{"row": 3, "column": 2}, {"row": 4.0, "column": 2}]}
    inner = {"size": "4", "cells": THERMO.cells, "boxHeight": 2, "constraints": [thermo]}
    small = [{"variant": inner, "id": "a", "cells": None}, inner, dataclasses.asdict(THERMO)]
    classic = [{"cells": PUZZLE}, {"candidates": MARKS, "variant": None}]
    assert client.solve(small + classic)["solution"] == [SMALL_SOLUTION] * 3 + [SOLUTION] * 2
    assert client.solve(SMALL.to_dict())["solution"] == [SMALL_SOLUTION]


def with_rule(*arguments, **keywords):
    return Variant(size=4, constraints=[Constraint(*arguments, **keywords)])


@pytest.mark.parametrize(
    ("junk", "reason"),
    [
        (Variant([[1, 2], [3]]), "row 2 has 1"),
        (Variant([[0] * 4] * 3 + [[0, 261, 0, 0]]), "r4c2"),
        (Variant(np.full((4, 4), np.nan)), "found nan"),
        (Variant(np.ma.masked_all((4, 4), int)), "found None"),
        (Variant(np.zeros((4, 4, 4))), "found list"),
        (Variant(5), "cells: expected text"),
        (Variant(ROWS, size=6), "found 16"),
        (Variant("\ud800" * 16, size=4), "r1c1"),
        (Variant("5" * 16, size=4), "r1c1"),
        (Variant("." * 5_000_000, size=4), "bytes"),
        (Variant(size=-1), "size"),
        (Variant(size=10**5000), "size"),
        (Variant(size=26), "size"),
        (Variant(box_height=2**20, box_width=2**20), "size"),
        (Variant(size=6, box_height=4), "box"),
        (Variant(regions="a" * 16), "region"),
        (Variant(regions=range(81)), "labels"),
        (Variant(constraints="diagonals"), "expected a list"),
        (Variant(constraints=[None]), "expected a Constraint"),
        (Variant(constraints=["odd"] * 2001), "2000"),
        (with_rule("killer"), "'killer'"),
        (with_rule("cage", "a1", 3), "'a1'"),
        (with_rule("cage", [(1, 2, 3)], 3), "a row and a column"),
        (with_rule("cage", "r1c1", 2.5), "value"),
        (with_rule("cage", "r5c1", 3), "constraints[0]"),
        (with_rule("table", "r1c1 r1c2", digits=[(1, 2, 3), (4,)]), "each tuple"),
        ({"variant": {"size": 4, "fog": True}}, "'fog'"),
        ({"variant": {"constraints": [{"kind": "odd", "colour": 1}]}}, "'colour'"),
        ({"variant": {"box_width": 3, "boxWidth": 9}}, "twice"),
        ({"variant": {"size": 4}, "cells": PUZZLE}, "beside"),
        ({"variant": []}, "expected a dict"),
        ({"cells": PUZZLE, "diagonals": True}, "'diagonals'"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_malformed_variant_spoils_only_its_row(client, junk, reason):
    for other in (PUZZLE, THERMO):
        result = client.solve([SMALL, junk, other])
        assert result["outcome"] == ["unique", "malformed", "unique"]
        assert reason in result["detail"][1]
    with pytest.raises(MalformedBoardError):
        client.solve_one(junk)
