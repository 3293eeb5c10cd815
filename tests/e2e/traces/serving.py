"""The binary in $SUDOKUD, with the standard OTEL_* variables."""

import http.client
import json
import os
import signal
import subprocess
from contextlib import contextmanager

from receiver import over_grpc, over_http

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
        """A header whose value is a list is sent once for each item."""
        body = json.dumps({"board": {"cells": PUZZLE}} if body is None else body).encode()
        headers |= {"content-type": "application/json", "content-length": len(body)}
        self.connection.putrequest("POST", f"/{path}")
        for name, values in headers.items():
            for value in values if isinstance(values, list) else [values]:
                self.connection.putheader(name, value)
        self.connection.endheaders(body)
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


def warnings(log):
    return [line.get("message", str(line)) for line in log if line["level"] == "WARN"]
