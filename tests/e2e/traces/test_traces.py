"""The binary in $SUDOKUD, with the standard OTEL_* variables."""

import http.client
import json
import os
import signal
import socket
import subprocess
from contextlib import contextmanager

import pytest
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status
from receiver import Tls, over_grpc, over_http

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
TRACE, PARENT = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"
SOLVE = "sudoku.v1.SudokuService/Solve"
PROTOCOLS = [("http/protobuf", over_http), ("grpc", over_grpc)]


class Server:
    def __init__(self, process):
        self.process = process
        self.serving = self.next_line()
        self.connection = http.client.HTTPConnection(self.serving["address"], timeout=60)

    def next_line(self):
        return json.loads(self.process.stderr.readline())

    def call(self, path=SOLVE, body=None, **headers):
        body = json.dumps({"board": {"cells": PUZZLE}} if body is None else body)
        headers["content-type"] = "application/json"
        self.connection.request("POST", f"/{path}", body, headers)
        response = self.connection.getresponse()
        response.read()
        return response.status

    def stop(self):
        """Returns the rest of the log."""
        self.connection.close()
        self.process.send_signal(signal.SIGINT)
        log = self.process.communicate(timeout=60)[1]
        assert self.process.returncode == 0
        return [json.loads(line) for line in log.splitlines()]


@contextmanager
def serve(*flags, **variables):
    command = [os.environ["SUDOKUD"], "serve", "--listen=127.0.0.1:0", "--log-format=json", *flags]
    variables = {f"OTEL_{name}": str(value) for name, value in variables.items()}
    with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, bufsize=0) as process:
        try:
            yield Server(process)
        finally:
            process.kill()


def attributes(item):
    return {it.key: getattr(it.value, it.value.WhichOneof("value")) for it in item.attributes}


@pytest.mark.parametrize(("protocol", "listen"), PROTOCOLS)
def test_a_call_is_a_span_in_its_callers_trace(protocol, listen):
    with (
        listen() as receiver,
        serve(
            "--log-level=debug",
            EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{receiver.port}",
            EXPORTER_OTLP_PROTOCOL=protocol,
            EXPORTER_OTLP_HEADERS="x-key=open%20sesame",
            EXPORTER_OTLP_COMPRESSION="gzip",
            RESOURCE_ATTRIBUTES="k8s.pod.name=pod-1",
            BSP_SCHEDULE_DELAY=20,
        ) as server,
    ):
        server.call("grpc.health.v1.Health/Check", {})
        server.call(traceparent=f"00-{'1' * 32}-{PARENT}-00")
        server.call(traceparent=f"00-{TRACE}-{PARENT}-01", tracestate="vendor=1")
        server.call(body={"board": {"cells": "SECRET"}})
        server.call("sudoku.v1.SudokuService/SECRET", traceparent=f"00-{TRACE}-{PARENT}-01")
        solved, mistaken, unknown = (receiver.spans.get(timeout=30) for _ in range(3))
        log = server.stop()

    span = solved.span
    assert (span.trace_id.hex(), span.parent_span_id.hex()) == (TRACE, PARENT)
    assert (span.name, span.kind, span.trace_state) == (SOLVE, Span.SPAN_KIND_SERVER, "vendor=1")
    assert span.start_time_unix_nano < span.end_time_unix_nano
    assert attributes(span)["rpc.method"] == "Solve"
    assert attributes(span)["rpc.grpc.status_code"] == 0
    assert solved.headers["x-key"] == "open sesame"
    resource = attributes(solved.resource)
    assert (resource["service.name"], resource["k8s.pod.name"]) == ("sudokud", "pod-1")
    assert resource["service.version"] == server.serving["version"]

    assert mistaken.span.parent_span_id == b""
    assert attributes(mistaken.span)["sudokud.reason"] == "MALFORMED_BOARD"
    assert mistaken.span.status.code == Status.STATUS_CODE_UNSET
    assert unknown.span.status.code == Status.STATUS_CODE_ERROR
    assert "SECRET" not in f"{mistaken.span}{unknown.span}"
    assert receiver.spans.empty()
    logged = [line["span"].get("trace_id") for line in log if "span" in line]
    assert logged == [None, "1" * 32, TRACE, mistaken.span.trace_id.hex(), TRACE]


@pytest.fixture(scope="module")
def tls(tmp_path_factory):
    """One certificate serves for both sides."""
    folder = tmp_path_factory.mktemp("tls")
    new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc"
    for arguments in [
        "-subj /CN=ca -keyout ca.key -out ca.pem",
        "-subj /CN=leaf -keyout leaf.key -out leaf.pem -CA ca.pem -CAkey ca.key"
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE",
    ]:
        subprocess.run(f"{new} {arguments}".split(), cwd=folder, check=True, capture_output=True)
    return Tls(folder / "leaf.pem", folder / "leaf.key", folder / "ca.pem")


@pytest.mark.parametrize(("protocol", "listen"), PROTOCOLS)
def test_mutual_tls_and_the_last_spans_before_the_exit(protocol, listen, tls):
    with (
        listen(tls) as receiver,
        serve(
            EXPORTER_OTLP_ENDPOINT=f"https://127.0.0.1:{receiver.port}",
            EXPORTER_OTLP_TRACES_PROTOCOL=protocol,
            EXPORTER_OTLP_CERTIFICATE=tls.ca,
            EXPORTER_OTLP_CLIENT_CERTIFICATE=tls.certificate,
            EXPORTER_OTLP_CLIENT_KEY=tls.key,
            SERVICE_NAME="puzzles",
            BSP_SCHEDULE_DELAY=3_600_000,
        ) as server,
    ):
        server.call()
        server.stop()
        assert attributes(receiver.spans.get(timeout=30).resource)["service.name"] == "puzzles"


@pytest.mark.parametrize(
    ("variables", "warning"),
    [
        ({"SDK_DISABLED": "TRUE"}, None),
        ({"TRACES_EXPORTER": "none"}, None),
        ({"TRACES_SAMPLER": "always_off"}, None),
        ({"TRACES_EXPORTER": "zipkin"}, "OTEL_TRACES_EXPORTER"),
        ({"EXPORTER_OTLP_PROTOCOL": "http/json"}, "OTEL_EXPORTER_OTLP_PROTOCOL"),
    ],
)
def test_nothing_is_sent_if_it_is_switched_off_or_cannot_be_done(variables, warning):
    with (
        over_http() as receiver,
        serve(EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{receiver.port}", **variables) as server,
    ):
        assert server.call() == 200
        warnings = [line["error"] for line in server.stop() if line["level"] == "WARN"]
    assert receiver.spans.empty()
    assert [text.split()[0] for text in warnings] == ([warning] if warning else [])


def test_there_is_no_exporter_unless_one_is_asked_for():
    with serve(SERVICE_NAME="puzzles", EXPORTER_OTLP_ENDPOINT="") as server:
        assert server.serving["traces"] is False


@pytest.mark.parametrize("protocol", ["http/protobuf", "grpc"])
def test_a_collector_that_never_answers_holds_up_no_call_and_no_exit(protocol):
    with (
        socket.create_server(("127.0.0.1", 0)) as deaf,
        serve(
            EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{deaf.getsockname()[1]}",
            EXPORTER_OTLP_PROTOCOL=protocol,
            EXPORTER_OTLP_TIMEOUT=3_600_000,
            BSP_MAX_QUEUE_SIZE=16,
        ) as server,
    ):
        assert server.serving["traces"] is True
        assert {server.call() for _ in range(1000)} == {200}
        server.stop()


def test_a_collector_that_refuses_is_logged_once():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with serve(
            EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{closed.getsockname()[1]}",
            EXPORTER_OTLP_TIMEOUT=50,
            BSP_MAX_EXPORT_BATCH_SIZE=1,
        ) as server:
            for _ in range(5):
                server.call()
            assert "spans are dropped" in server.next_line()["message"]
            assert not [line for line in server.stop() if line["level"] == "WARN"]
