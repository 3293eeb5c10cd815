"""Grading free text."""

import json
import os
from math import isqrt
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from sudokud import Variant
from sudokud._proto import sudoku_pb as pb

from boards import PUZZLE, SMALL, SMALL_SOLUTION, SOLUTION, TWO, TYPO, distinct, full_grid, symbols

ANSWERS = Path(os.environ.get("SUDOKUD_SHARED", "../../../shared"), "answers")
# Two of the 51 blank cells are swapped.
WRONG = SOLUTION[:2] + SOLUTION[3] + SOLUTION[2] + SOLUTION[4:]


def answer(grid):
    return f"Here it is.\n<answer>{grid}</answer>"


def says(role, content):
    return {"role": role, "content": content}


def test_the_final_answer_is_graded(client):
    pairs = [
        (PUZZLE, answer(SOLUTION), ("complete", SOLUTION, 1)),
        (PUZZLE, f"<think>{SOLUTION}</think>{answer(WRONG)}", ("rule_broken", WRONG, 49 / 51)),
        (SMALL, answer(SMALL_SOLUTION), ("complete", SMALL_SOLUTION, 1)),
        (TWO, answer(SOLUTION).encode(), ("complete", SOLUTION, 1)),
        (PUZZLE, "I give up.", ("malformed", None, 0)),
        (PUZZLE, "", ("malformed", None, 0)),
        (PUZZLE, None, ("malformed", None, 0)),
        (None, answer(SOLUTION), ("malformed", None, None)),
        ("123", answer(SOLUTION), ("malformed", None, None)),
        (TYPO, answer(SOLUTION), ("puzzle_has_no_solution", SOLUTION, None)),
    ]
    puzzles, texts, grades = zip(*pairs, strict=True)
    rows = client.check(puzzles, text=texts).rows()
    assert tuple((it["verdict"], it["found"], it["score"]) for it in rows) == grades


CONTAINERS = [
    list,
    iter,
    lambda it: np.fromiter(it, object),
    pd.Series,
    pl.Series,
    pa.array,
    lambda it: iter(pa.array(it)),
    lambda it: pa.array(it).to_pandas(),
]


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize("wrap", [str, lambda it: [says("user", "Solve"), says("assistant", it)]])
def test_replies_come_in_any_container(client, container, wrap):
    texts = container([wrap(answer(SOLUTION)), None, wrap(answer(WRONG))])
    chunks = client.check_chunks(PUZZLE, text=texts)
    assert [it for chunk in chunks for it in chunk["score"]] == [1, 0, 49 / 51]


def test_an_array_of_texts_is_never_one_board(client):
    assert client.check(PUZZLE, text=np.array(list(SOLUTION)))["score"] == [0] * 81


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (None, [0]),
        (answer(SOLUTION), [1]),
        (says("assistant", answer(SOLUTION)), [1]),
        ([says("user", PUZZLE), says("assistant", answer(SOLUTION))], [1]),
        ([says("assistant", "No."), says("assistant", answer(SOLUTION))], [0, 1]),
        ([], []),
    ],
)
def test_one_reply_or_many(client, text, scores):
    assert client.check(PUZZLE, text=text)["score"] == scores


def test_only_the_assistants_last_message_counts(client):
    right = answer(SOLUTION)
    thought, said = {"type": "thinking", "text": right}, {"type": "text", "text": right}
    chats = [
        ([says("assistant", answer(WRONG)), says("user", "No"), says("assistant", right)], None),
        ([says("assistant", right), says("tool", answer(WRONG))], None),
        ([says("assistant", [thought, said])], None),
        ([says("assistant", right), says("assistant", None)], "missing"),
        ([says("assistant", right), says("assistant", "I take that back.")], "grid"),
        ([says("assistant", [thought, {"type": "text", "text": "No idea."}])], "grid"),
        ([says("assistant", "No idea.") | {"reasoning_content": right}], "grid"),
        ([says("user", right)], "assistant"),
        ([], "assistant"),
        ([{"from": "gpt", "value": right}], "role"),
        ([says("assistant", [right])], "part"),
        (5, "found 5"),
    ]
    result = client.check(PUZZLE, text=[chat for chat, _ in chats])
    for row, (_, complaint) in zip(result.rows(), chats, strict=True):
        assert row["score"] == (0 if complaint else 1)
        assert complaint in row["detail"] if complaint else row["detail"] is None


def test_a_lone_surrogate_costs_no_grade(client):
    texts = ["\ud83d é " + answer(SOLUTION), b"\xff" + answer(SOLUTION).encode()]
    assert client.check(PUZZLE, text=texts)["verdict"] == ["complete"] * 2


@pytest.mark.parametrize(("limit", "length"), [("4MiB", 5_000_000), ("64KiB", 100_000)])
def test_a_reply_that_is_too_long_costs_no_other_its_grade(start, connect, limit, length):
    server = start("--max-message-bytes", limit)
    puzzles, solutions = distinct(1000)
    texts = [answer(it) for it in solutions]
    texts[3] = "x" * length + texts[3]
    result = connect(server).check(puzzles, text=texts)
    assert result["score"] == [1] * 3 + [0] + [1] * 996
    assert "more than the server takes" in result["detail"][3]
    assert server.metric("grpc_server_started_total", "CheckAttempts") < 30


def test_requests_are_cut_by_bytes(start, connect):
    server = start()
    texts = ["Let me see. " * 50_000 + answer(SOLUTION)] * 12
    assert connect(server).check(PUZZLE, text=texts)["score"] == [1] * 12
    assert server.metric("grpc_server_started_total", "CheckAttempts") == 3


def test_long_grades_fit_their_replies(client):
    wrong = symbols([it[1:] + it[:1] for it in full_grid(5, 5)])
    result = client.check(Variant(full_grid(5, 5)), text=[answer(wrong)] * 1200)
    assert result["found"] == [wrong] * 1200
    assert {len(it) for it in result["cells"]} == {625}


def test_the_text_is_sent_as_it_is(scripted, connect):
    def echo(request, _):
        attempts = pb.CheckAttemptsRequest.FromString(request).attempts
        yield pb.CheckAttemptsResponse(
            results=[{"verdict": 1, "detail": it.text} for it in attempts]
        )

    texts = [f" <think>é😀</think>\r\n{PUZZLE}\0", "a\udc80b"]
    assert connect(scripted(echo)).check(PUZZLE, text=texts)["detail"] == [texts[0], "a\ufffdb"]


@pytest.mark.parametrize(
    "arguments",
    [{}, {"attempts": SOLUTION, "text": ""}, {"text": 5}, {"text": pa.table({"reply": [""]})}],
)
def test_wrong_arguments_raise(client, arguments):
    with pytest.raises(TypeError, match="text"):
        client.check(PUZZLE, **arguments)


@pytest.mark.skipif(not ANSWERS.is_dir(), reason=f"there is no folder {ANSWERS}")
@pytest.mark.parametrize("name", ["real.jsonl", "shapes.jsonl"])
def test_the_right_replies_of_models_are_complete_and_no_others(client, name):
    with (ANSWERS / name).open(encoding="utf-8") as lines:
        rows = list(map(json.loads, lines))
    puzzles = [Variant(it["puzzle"], size=isqrt(len(it["puzzle"]))) for it in rows]
    result = client.check(puzzles, text=[it["response"] for it in rows])
    are_right = [it["verdict"] == "complete" for it in rows]
    assert any(are_right)
    assert [it == "complete" for it in result["verdict"]] == are_right
    assert [it == 1 for it in result["score"]] == are_right


def test_bare_puzzles_may_have_several_sizes(client):
    puzzles = ["12.4.4122.43432.", "12.4.4122.43432"]
    grades = client.check(puzzles, text=["It is 1234 3412 2143 4321."] * 2)
    assert grades["verdict"] == ["complete", "malformed"]
