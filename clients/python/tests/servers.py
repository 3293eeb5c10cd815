"""Real servers and scripted ones, on loopback."""

import os
import re
import select
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection

import grpc

from sudokud._proto import standard_pb


class Server:
    def __init__(self, *flags, address="127.0.0.1:0"):
        listen = ["--listen", address, "--metrics-listen", "127.0.0.1:0"]
        command = [os.environ["SUDOKUD"], "serve", *listen, *map(str, flags)]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        for line in self.process.stderr:
            if found := re.search(r" serving address=(\S+) .*metrics_address=(\S+)", line):
                self.address, self._metrics_address = found.groups()
                return
        raise RuntimeError("the server did not start")

    def metric(self, name, label=""):
        """The sum of a metric over the series whose labels contain that text."""
        connection = HTTPConnection(self._metrics_address, timeout=10)
        connection.request("GET", "/metrics")
        lines = connection.getresponse().read().decode().splitlines()
        connection.close()
        return sum(float(it.split()[-1]) for it in lines if it.startswith(name) and label in it)

    def running_calls(self):
        return self.metric("grpc_server_started_total") - self.metric("grpc_server_handled_total")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stderr.close()


class ScriptedServer(grpc.GenericRpcHandler):
    """Answers every call with the messages that `script(request_bytes, context)` gives."""

    def __init__(self, script):
        self.calls = 0
        self._script = script
        self._server = grpc.server(ThreadPoolExecutor(4), [self])
        self.address = f"127.0.0.1:{self._server.add_insecure_port('127.0.0.1:0')}"
        self._server.start()

    def service(self, details):
        self.calls += 1
        return grpc.unary_stream_rpc_method_handler(self._script, response_serializer=_serialize)

    def kill(self):
        self._server.stop(None).wait()


class Relay:
    """Passes one connection on to a server, and counts the bytes that the client sends."""

    def __init__(self, target):
        self.bytes_sent = 0
        listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{listener.getsockname()[1]}"
        threading.Thread(target=self._run, args=(listener, target), daemon=True).start()

    def _run(self, listener, target):
        upstream = socket.create_connection(target.split(":"))
        with listener, listener.accept()[0] as client, upstream, suppress(ConnectionError):
            while True:
                for source in select.select([client, upstream], [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    self.bytes_sent += len(data) if source is client else 0
                    (upstream if source is client else client).sendall(data)


def _serialize(reply):
    return reply if isinstance(reply, bytes) else reply.SerializeToString()


def abort(context, code, domain, reason):
    info = standard_pb.ErrorInfo(domain=domain, reason=reason).SerializeToString()
    detail = standard_pb.Any(type_url="type.googleapis.com/google.rpc.ErrorInfo", value=info)
    status = standard_pb.Status(details=[detail]).SerializeToString()
    context.set_trailing_metadata([("grpc-status-details-bin", status)])
    context.abort(code, "scripted")


def run_python(script, *arguments, **options):
    """Runs a script in a process of its own, which must succeed."""
    command = [sys.executable, "-c", script, *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    done = subprocess.run(command, text=True, timeout=120, **options)
    assert done.returncode == 0, done.stderr
    return done


def client_threads():
    return [thread for thread in threading.enumerate() if thread.name == "sudokud"]


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
