"""Two replicas behind a real proxy, on loopback, and boards whose answers are known."""

import json
import os
import random
import re
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import grpc
from sudoku.v1 import sudoku_pb2 as pb

PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
SOLUTION = "812753649943682175675491283154237896369845721287169534521974368438526917796318452"

# For a whole driver, and several times what one needs.
TIME_LIMIT_SECONDS = 300
DEADLINE = time.monotonic() + TIME_LIMIT_SECONDS

# Unwinds like Ctrl-C, so that no server is left behind.
signal.signal(signal.SIGTERM, signal.default_int_handler)


def require(condition: bool, failure: str) -> None:
    if not condition:
        raise AssertionError(failure)


def time_left() -> float:
    return DEADLINE - time.monotonic()


def wait_until(event: str, has_happened: Callable[[], bool]) -> None:
    while not has_happened():
        require(time_left() > 0, f"timed out waiting until {event}")
        time.sleep(0.02)


def puzzle_and_solution(number: int) -> tuple[str, str]:
    """Renames one puzzle's digits, so that the answer to another board does not pass for this."""
    digits = "123456789"
    renaming = str.maketrans(digits, "".join(random.Random(number).sample(digits, 9)))
    return PUZZLE.translate(renaming), SOLUTION.translate(renaming)


def board(number: int) -> pb.Board:
    return pb.Board(id=str(number), cells=puzzle_and_solution(number)[0])


def check_answer(number: int, answer: pb.SolveResponse) -> None:
    expected = (str(number), pb.OUTCOME_UNIQUE, puzzle_and_solution(number)[1])
    actual = (answer.id, answer.outcome, answer.solution.cells)
    require(actual == expected, f"expected {expected}, but got {actual}")


def connect(address: str, service_config: str | None = None) -> grpc.Channel:
    """Opens a channel with a connection of its own. Without a service config it never retries."""
    options = [
        ("grpc.service_config", service_config) if service_config else ("grpc.enable_retries", 0),
        ("grpc.enable_http_proxy", 0),
        ("grpc.use_local_subchannel_pool", 1),
    ]
    return grpc.insecure_channel(address, options)


class Replica:
    """A server that comes back at the same address."""

    def __init__(self, binary: str, number: int, folder: Path, *flags: str) -> None:
        self.command = [binary, "serve", *flags]
        self.name = f"replica_{number}"
        # A host of its own, so that nothing takes the port while the replica is down.
        self.address = f"127.0.81.{number}:0"
        self.log = folder / f"{self.name}.log"
        self.start()

    def start(self) -> None:
        flags = [
            f"--listen={self.address}",
            "--metrics-listen=127.0.0.1:0",
            "--workers=1",
            "--log-format=json",
            "--shutdown-grace=3s",
        ]
        with self.log.open("w") as log:
            self.process = subprocess.Popen([*self.command, *flags], stderr=log)

    def has_started(self) -> bool:
        require(self.process.poll() is None, f"{self.name} exited: {self.log.read_text()}")
        for line in self.log.read_text().split("\n")[:-1]:
            entry = json.loads(line)
            if "metrics_address" in entry:
                self.address, self.metrics_address = entry["address"], entry["metrics_address"]
                return True
        return False

    def metric(self, name: str, label: str = "") -> int:
        """Sums the series that have the label."""
        with closing(HTTPConnection(self.metrics_address, timeout=time_left())) as connection:
            connection.request("GET", "/metrics")
            lines = connection.getresponse().read().decode().splitlines()
        return sum(
            int(line.split()[-1]) for line in lines if line.startswith(name + "{") and label in line
        )

    def calls_started(self, method: str) -> int:
        return self.metric("grpc_server_started_total", f'grpc_method="{method}"')

    def boards_solved(self) -> int:
        return self.metric("sudokud_boards_total")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


class Proxy(ABC):
    """A proxy that runs the configuration in deploy/, less the directive named by `without`."""

    config: Path

    def __init__(self, replicas: list[Replica], folder: Path, without: str | None) -> None:
        self.name = type(self).__name__
        self.log = folder / "proxy.log"
        with socket.create_server(("127.0.81.10", 0)) as placeholder:
            self.host, self.port = placeholder.getsockname()
        self.address = f"{self.host}:{self.port}"
        lines = self.config.read_text().splitlines(keepends=True)
        config = folder / self.config.name
        config.write_text("".join(line for line in lines if not (without and without in line)))
        command, environment = self.prepare(config, replicas)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=os.environ | environment, stderr=log)

    @abstractmethod
    def prepare(self, config: Path, replicas: list[Replica]) -> tuple[list[str], dict[str, str]]:
        """Returns the command and the variables that run it at our addresses."""

    @abstractmethod
    def replies_cut(self, replica: Replica) -> int:
        """Counts the replies that the replica began and did not finish, by the proxy's log."""

    @abstractmethod
    def calls_turned_away(self) -> int:
        """Counts the calls that got 502 or 503, by the proxy's log."""

    @contextmanager
    def holding_replies(self) -> Iterator[None]:
        """Makes replies wait in the middle of a message, if this proxy can."""
        yield

    def count_in_log(self, pattern: str) -> int:
        return len(re.findall(pattern, self.log.read_text()))

    def has_started(self) -> bool:
        require(self.process.poll() is None, f"{self.name} exited")
        with socket.socket() as probe:
            return probe.connect_ex((self.host, self.port)) == 0

    def close(self) -> None:
        # SIGKILL would leave nginx's worker running.
        self.process.terminate()
        self.process.wait()


class HAProxy(Proxy):
    config = Path("deploy/haproxy.cfg")

    def prepare(self, config: Path, replicas: list[Replica]) -> tuple[list[str], dict[str, str]]:
        addresses = {replica.name.upper(): replica.address for replica in replicas}
        return ["haproxy", "-db", "-f", str(config)], addresses | {"PROXY_LISTEN": self.address}

    @contextmanager
    def holding_replies(self) -> Iterator[None]:
        # While it is stopped, a reply gets as far as the 64 KiB of its flow-control window.
        self.process.send_signal(signal.SIGSTOP)
        try:
            time.sleep(0.3)
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def replies_cut(self, replica: Replica) -> int:
        # SD: the server broke off while sending data.
        return self.count_in_log(rf"replicas/{replica.name} \S+ 200 \d+ - - SD")

    def calls_turned_away(self) -> int:
        return self.count_in_log(r" replicas/\S+ \S+ 50[23] ")


class Nginx(Proxy):
    config = Path("deploy/nginx.conf")

    def prepare(self, config: Path, replicas: list[Replica]) -> tuple[list[str], dict[str, str]]:
        addresses = {
            "50050": self.address,
            "50051": replicas[0].address,
            "50061": replicas[1].address,
        }
        config.write_text(
            re.sub(r"127\.0\.0\.1:(\d+)", lambda m: addresses[m[1]], config.read_text())
        )
        # Every path is inside the prefix, so that the system's nginx is left alone.
        modules = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
        main = config.with_name("main.conf")
        main.write_text(f"""
            daemon off;
            pid nginx.pid;
            error_log stderr;
            events {{}}
            http {{
                {" ".join(f"{module}_temp_path temp;" for module in modules)}
                log_format brief 'status=$status';
                access_log {self.log} brief;
                include {config};
            }}
        """)
        return ["nginx", "-p", str(config.parent), "-c", str(main)], {}

    def replies_cut(self, replica: Replica) -> int:
        # Before the reply begins, it says "while reading response header from upstream".
        return self.count_in_log(rf"while reading upstream, .*grpc://{re.escape(replica.address)}")

    def calls_turned_away(self) -> int:
        return self.count_in_log("status=50[23]")


PROXIES: list[type[Proxy]] = [HAProxy, Nginx]


@contextmanager
def deployment(
    binary: str, kind: type[Proxy], *flags: str, without: str | None = None
) -> Iterator[tuple[Proxy, list[Replica]]]:
    """Runs a proxy and two replicas, which get the flags."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        replicas = []
        for number in (1, 2):
            replica = Replica(binary, number, folder, *flags)
            stack.callback(replica.kill)
            wait_until(f"{replica.name} has started", replica.has_started)
            replicas.append(replica)
        proxy = stack.enter_context(closing(kind(replicas, folder, without)))
        try:
            wait_until(f"{proxy.name} has started", proxy.has_started)
            yield proxy, replicas
        except Exception:
            print(f"{proxy.name}'s log ends:", *proxy.log.read_text().splitlines()[-10:], sep="\n")
            raise
