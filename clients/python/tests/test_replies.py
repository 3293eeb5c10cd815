"""Replies and statuses that only a proxy or a broken server sends."""

import grpc
import pytest

from sudokud import BadReplyError, RefusedError
from sudokud._proto import sudoku_pb as pb

from boards import PUZZLE, SECOND, SOLUTION, distinct
from servers import abort


def packed(*solutions, **changes):
    fields = {"outcomes": b"\1" * len(solutions), "solutions": "".join(solutions).encode()}
    return pb.SolvePackedResponse(**fields | changes)


@pytest.mark.parametrize(
    ("replies", "complaint"),
    [
        ([packed(SOLUTION)], "only 1 of 2"),
        ([packed(SOLUTION, SOLUTION, SOLUTION)], "more results"),
        ([packed(SOLUTION), packed(SOLUTION)], "expected result 1, found 0"),
        ([packed(SOLUTION, SOLUTION[1:])], "do not fit"),
        ([packed(SOLUTION, SOLUTION, solution_counts=[1, 1])], "do not fit"),
        ([packed(SOLUTION, SOLUTION, outcomes=b"\1\0")], "outcome is missing"),
        ([packed(SOLUTION, "0" * 81)], "not 81 digits"),
        ([packed(SOLUTION, "x" * 81)], "not 81 digits"),
        ([b"\xff"], "not a SolvePackedResponse"),
    ],
)
def test_a_bad_packed_reply_is_an_error(scripted, connect, replies, complaint):
    with pytest.raises(BadReplyError, match=complaint):
        connect(scripted(lambda *_: iter(replies))).solve([PUZZLE] * 2)


@pytest.mark.parametrize(
    ("call", "reply", "complaint"),
    [
        ("solve_one", pb.SolveResponse(outcome=pb.OUTCOME_UNIQUE), "solution does not fit"),
        ("explain", pb.ExplainResponse(outcome=1, contradiction=[{"row": 10}]), "is 10"),
        ("hint", pb.HintResponse(outcome=1, verdict=0), "name is missing"),
        ("rate", pb.RateResponse(results=[{"outcome": 1}]), "lacks its rating"),
        ("minimize", pb.MinimizeResponse(results=[{"outcome": 1}]), "puzzle does not fit"),
        ("canonicalize", pb.CanonicalizeResponse(results=[{}]), "not 81 cells"),
    ],
)
def test_a_reply_that_breaks_a_promise_is_an_error(scripted, connect, call, reply, complaint):
    with pytest.raises(BadReplyError, match=complaint):
        getattr(connect(scripted(lambda *_: iter([reply]))), call)(PUZZLE)


def test_a_batch_result_must_have_its_index(scripted, connect):
    replies = [
        packed("0" * 81, outcomes=bytes([pb.OUTCOME_MALFORMED])),
        pb.SolveBatchResponse(results=[pb.SolveResponse(index=1, outcome=pb.OUTCOME_MALFORMED)]),
    ]
    with pytest.raises(BadReplyError, match="expected result 0, found 1"):
        connect(scripted(lambda *_: iter([replies.pop(0)]))).solve("123")


@pytest.mark.parametrize(
    ("solutions", "outcome", "complaint"),
    [
        ([SECOND, SOLUTION], pb.OUTCOME_MULTIPLE, "out of order"),
        ([SOLUTION, SECOND, "9" * 81], pb.OUTCOME_MULTIPLE, "than the limit"),
        ([PUZZLE], pb.OUTCOME_UNIQUE, "not 81 digits"),
        ([SOLUTION], pb.OUTCOME_UNSPECIFIED, "no outcome"),
    ],
)
def test_a_bad_enumeration_is_an_error(scripted, connect, solutions, outcome, complaint):
    boards = [pb.Board(cells=it) for it in solutions]
    reply = pb.EnumerateSolutionsResponse(solutions=boards, outcome=outcome)
    with pytest.raises(BadReplyError, match=complaint):
        list(connect(scripted(lambda *_: iter([reply]))).enumerate(PUZZLE, limit=2))


@pytest.mark.parametrize(
    ("code", "domain"),
    [
        (grpc.StatusCode.INTERNAL, None),
        (grpc.StatusCode.INVALID_ARGUMENT, "gateway.example"),
        (grpc.StatusCode.UNAVAILABLE, "sudokud"),
        (grpc.StatusCode.DEADLINE_EXCEEDED, "sudokud"),
    ],
)
def test_a_cut_call_resumes_with_the_boards_that_are_left(scripted, connect, code, domain):
    boards, solutions = distinct(3)

    def answer_one(request, context):
        first = pb.SolvePackedRequest.FromString(request).cells[:81].decode()
        yield packed(solutions[boards.index(first)])
        if domain:
            abort(context, code, domain, "ANY")
        context.abort(code, "cut")

    server = scripted(answer_one)
    assert connect(server).solve(boards)["solution"] == solutions
    assert server.calls == 3


def test_the_servers_own_refusal_is_final(scripted, connect):
    server = scripted(lambda _, it: abort(it, grpc.StatusCode.INTERNAL, "sudokud", "SERVER_BUG"))
    with pytest.raises(RefusedError) as caught:
        connect(server).solve(PUZZLE)
    assert (caught.value.reason, server.calls) == ("SERVER_BUG", 1)
