"""Spans, and their way to a collector."""

import socket
import subprocess

import pytest
from opentelemetry.proto.trace.v1.trace_pb2 import Span, Status
from receiver import Tls, over_http
from serving import PARENT, PROTOCOLS, SOLVE, TRACE, attributes, serve, warnings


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


def test_a_client_certificate_without_its_key_is_not_passed_over(tls):
    with (
        over_http(tls) as receiver,
        serve(
            EXPORTER_OTLP_ENDPOINT=f"https://127.0.0.1:{receiver.port}",
            EXPORTER_OTLP_CLIENT_CERTIFICATE=tls.certificate,
        ) as server,
    ):
        assert server.serving["traces"] is False
        assert "_CLIENT_KEY" in server.next_line()["message"]


def test_only_one_well_formed_traceparent_is_followed():
    good = f"00-{TRACE}-{PARENT}-01"
    followed = [[good], [f"{good[:-2]}ff"], [f"cc{good[2:]}"], [f"cc{good[2:]}-more"]]
    ignored = [
        [f"00-{TRACE[1:]}-{PARENT}-01"],
        [f"00-0{TRACE}-{PARENT}-01"],
        [f"00-+{TRACE[1:]}-{PARENT}-01"],
        [f"00-{TRACE}-{PARENT[1:]}-01"],
        [f"00-{TRACE}-{PARENT}-1"],
        [f"00-{TRACE}-{'0' * 16}-01"],
        [f"00-{'0' * 32}-{PARENT}-01"],
        [f"{good}-"],
        [f"{good}-more"],
        [good[1:]],
        [good.upper()],
        [f"CC{good[2:]}"],
        [f"ff{good[2:]}"],
        [f"cc{good[2:]}.more"],
        [good, good],
    ]
    with (
        over_http() as receiver,
        serve(
            EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{receiver.port}", BSP_SCHEDULE_DELAY=0
        ) as server,
    ):
        for values in followed + ignored:
            server.call(traceparent=values, tracestate=["a=1", "b=2"])
            span = receiver.spans.get(timeout=30).span
            expected = (PARENT, "a=1,b=2") if values in followed else ("", "")
            assert (span.parent_span_id.hex(), span.trace_state) == expected, values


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
        assert any("queue full" in it for it in warnings(server.stop()))


@pytest.mark.parametrize("timeout", ["EXPORTER_OTLP_TIMEOUT", "BSP_EXPORT_TIMEOUT"])
def test_either_timeout_ends_an_export(timeout):
    variables = {"EXPORTER_OTLP_TIMEOUT": 0, "BSP_EXPORT_TIMEOUT": 0, timeout: 50}
    with (
        socket.create_server(("127.0.0.1", 0)) as deaf,
        serve(
            EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{deaf.getsockname()[1]}",
            BSP_MAX_EXPORT_BATCH_SIZE=1,
            **variables,
        ) as server,
    ):
        server.call()
        assert "spans are dropped" in server.next_line()["message"]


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
            assert not warnings(server.stop())


@pytest.mark.parametrize(("protocol", "listen"), PROTOCOLS)
def test_spans_that_the_collector_rejects_are_logged(protocol, listen):
    with (
        listen() as receiver,
        serve(
            EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{receiver.port}",
            EXPORTER_OTLP_PROTOCOL=protocol,
            BSP_MAX_EXPORT_BATCH_SIZE=1,
        ) as server,
    ):
        receiver.response.partial_success.rejected_spans = 1
        server.call()
        assert server.next_line()["rejected_spans"] == 1
