"""An OTLP collector for traces, on loopback, over HTTP or gRPC."""

import gzip
import queue
import ssl
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import grpc
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import (
    ExportTraceServiceRequest,
    ExportTraceServiceResponse,
)
from opentelemetry.proto.resource.v1.resource_pb2 import Resource
from opentelemetry.proto.trace.v1.trace_pb2 import Span


@dataclass
class Received:
    span: Span
    resource: Resource
    headers: Mapping[str, object]


@dataclass
class Tls:
    """Its certificate and key, and the authority that its clients need."""

    certificate: Path
    key: Path
    ca: Path


class Receiver:
    def __init__(self) -> None:
        self.port = 0
        self.spans: queue.Queue[Received] = queue.Queue()
        self.response = ExportTraceServiceResponse()

    def take(self, request: ExportTraceServiceRequest, headers: Mapping[str, object]) -> None:
        for group in request.resource_spans:
            for scope in group.scope_spans:
                for span in scope.spans:
                    self.spans.put(Received(span, group.resource, headers))


@contextmanager
def over_http(tls: Tls | None = None) -> Iterator[Receiver]:
    receiver = Receiver()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["content-length"]))
            if self.headers["content-encoding"] == "gzip":
                body = gzip.decompress(body)
            if self.path != "/v1/traces":
                self.send_error(404)
                return
            receiver.take(ExportTraceServiceRequest.FromString(body), dict(self.headers))
            reply = receiver.response.SerializeToString()
            self.send_response(200)
            self.send_header("content-length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=tls.ca)
            context.load_cert_chain(tls.certificate, tls.key)
            context.verify_mode = ssl.CERT_REQUIRED
            server.socket = context.wrap_socket(server.socket, server_side=True)
        receiver.port = server.server_port
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield receiver
        finally:
            server.shutdown()


@contextmanager
def over_grpc(tls: Tls | None = None) -> Iterator[Receiver]:
    receiver = Receiver()

    def export(request: bytes, context: grpc.ServicerContext) -> bytes:
        headers = {name: value for name, value in context.invocation_metadata()}
        receiver.take(ExportTraceServiceRequest.FromString(request), headers)
        return receiver.response.SerializeToString()

    service = grpc.method_handlers_generic_handler(
        "opentelemetry.proto.collector.trace.v1.TraceService",
        {"Export": grpc.unary_unary_rpc_method_handler(export)},
    )
    server = grpc.server(ThreadPoolExecutor(2), [service])
    if tls:
        pair = (tls.key.read_bytes(), tls.certificate.read_bytes())
        credentials = grpc.ssl_server_credentials([pair], tls.ca.read_bytes(), True)
        receiver.port = server.add_secure_port("127.0.0.1:0", credentials)
    else:
        receiver.port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield receiver
    finally:
        server.stop(None)
