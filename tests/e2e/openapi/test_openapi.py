"""/openapi.json is valid, and describes what the server really takes and gives."""

import json
import os
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from jsonschema import Draft202012Validator, ValidationError
from openapi_spec_validator import validate
from openapi_spec_validator.validation.exceptions import OpenAPIValidationError

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
BOARD, TYPO, EMPTY = ({"cells": it} for it in (PUZZLE, "531" + PUZZLE[3:], "." * 81))
BOARDS = [BOARD | {"id": "a"}, TYPO, EMPTY, {"cells": "1"}, {"cells": "55" + PUZZLE[2:]}]
REQUESTS = {
    "Solve": [{"board": EMPTY}, {"board": EMPTY, "options": {"mode": "MODE_COUNT"}}],
    "SolveBatch": [{"boards": BOARDS}],
    "SolveStream": [{"boards": BOARDS}],
    "SolvePacked": [
        {"cells": "Li4u" * 54},
        {"cells": "Li4u" * 27, "options": {"mode": "MODE_COUNT"}},
    ],
    "Explain": [{"board": it} for it in (BOARD, TYPO, EMPTY)],
    "EnumerateSolutions": [{"board": EMPTY, "limit": "2"}],
    "CheckAttempts": [{"attempts": [{"puzzle": BOARD, "text": TYPO["cells"]}]}],
    "Rate": [{"boards": BOARDS}],
    "Hint": [{"puzzle": {"cells": HARD}, "workLimit": 50000}, {"puzzle": BOARD, "attempt": TYPO}],
    "Generate": [{"layout": "LAYOUT_KILLER", "rate": True, "count": 2, "seed": "a"}],
    "Minimize": [{"boards": BOARDS}],
    "Canonicalize": [{"boards": BOARDS}],
    "Draw": [{"puzzle": BOARD}],
}


def fetch(path, body=None, token="s3cret"):
    headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
    data = None if body is None else json.dumps(body).encode()
    try:
        reply = build_opener(ProxyHandler({})).open(
            Request(os.environ["SERVER"] + path, data, headers)
        )
    except HTTPError as error:
        reply = error
    with reply:
        return reply.status, reply.headers["content-type"], reply.read().decode()


DOCUMENT = json.loads(fetch("/openapi.json", token="none")[2])


def check(value, schema):
    """The document allows further fields, for newer servers. This server must send none."""
    closed = {
        name: {"additionalProperties": False} | it
        for name, it in DOCUMENT["components"]["schemas"].items()
    }
    Draft202012Validator(schema | {"components": {"schemas": closed}}).validate(value)


def call(method, request, **options):
    path = f"/sudoku.v1.SudokuService/{method}"
    responses = DOCUMENT["paths"][path]["post"]["responses"]
    status, content_type, text = fetch(path, request, **options)
    schema = responses.get(str(status), responses["default"])["content"][content_type]["schema"]
    messages = [json.loads(line) for line in text.splitlines()]
    for message in messages:
        check(message, schema)
    return status, messages


def test_the_document_is_valid_and_has_every_method():
    validate(DOCUMENT)
    assert {it.rpartition("/")[2] for it in DOCUMENT["paths"]} == set(REQUESTS)
    assert DOCUMENT["security"] == [{"token": []}]
    for schema in DOCUMENT["components"]["schemas"].values():
        assert schema["description"]


@pytest.mark.parametrize("method", REQUESTS)
def test_requests_and_replies_fit_the_document(method):
    body = DOCUMENT["paths"][f"/sudoku.v1.SudokuService/{method}"]["post"]["requestBody"]
    for request in REQUESTS[method]:
        check(request, body["content"]["application/json"]["schema"])
        status, messages = call(method, request)
        assert status == 200 and messages and "error" not in messages[-1]
    assert call(method, {"nothing": 1})[0] == 400
    assert call(method, {}, token="other")[0] == 401


def test_so_does_a_failure_in_mid_stream():
    request = {"seed": "a", "count": 1000, "maxGivens": 23, "workLimit": 100}
    status, messages = call("Generate", request)
    assert (status, messages[-1]["error"]["code"]) == (200, "resource_exhausted")


def test_the_checks_can_fail():
    with pytest.raises(OpenAPIValidationError):
        validate(DOCUMENT | {"info": {}})
    for reply in ({"outcome": "UNIQUE"}, {"solution": {"cels": ""}}, {"index": "-1"}):
        with pytest.raises(ValidationError):
            check(reply, {"$ref": "#/components/schemas/SolveResponse"})
