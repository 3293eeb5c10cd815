"""`time_limit_ms`, on work that would otherwise take far longer."""

import pytest

from sudokud import Variant
from sudokud._proto import sudoku_pb as pb

from boards import EMPTY, PUZZLE, SOLUTION


def test_a_count_gives_up_with_what_it_has(client):
    result = client.solve([EMPTY, Variant(size=6), PUZZLE], count_limit=10**7, time_limit_ms=50)
    assert result["outcome"] == ["gave_up", "gave_up", "unique"]
    assert result["count_is_exact"] == [False, False, True]
    assert all(0 < it < 10**7 for it in result["count"])
    assert all("time limit" in it for it in result["detail"][:2])


def test_an_explanation_keeps_its_outcome(client):
    explanation = client.explain(Variant(size=16), time_limit_ms=100)
    assert (explanation.outcome, explanation.is_partial) == ("multiple", True)
    assert not client.explain(PUZZLE, time_limit_ms=0).is_partial


@pytest.mark.parametrize(
    ("call", "arguments", "request_type", "reply"),
    [
        ("check", [SOLUTION], pb.CheckAttemptsRequest, {"verdict": pb.VERDICT_GAVE_UP}),
        ("minimize", [], pb.MinimizeRequest, {"outcome": pb.OUTCOME_GAVE_UP}),
    ],
)
def test_the_limit_reaches_the_server(scripted, connect, call, arguments, request_type, reply):
    limits = []

    def record(request, _):
        limits.append(request_type.FromString(request).time_limit_ms)
        yield getattr(pb, request_type.__name__.replace("Request", "Response"))(results=[reply])

    getattr(connect(scripted(record)), call)(PUZZLE, *arguments, time_limit_ms=7)
    assert limits == [7]


@pytest.mark.parametrize("limit", [-1, 2**32, 0.5, "5"])
def test_a_bad_limit_is_named(client, limit):
    with pytest.raises((ValueError, TypeError), match="time_limit_ms"):
        client.solve(PUZZLE, time_limit_ms=limit)
