"""The channels to a client's addresses, and which one gets the next call."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import grpc

from ._tls import Tls, credentials

DEFAULT_PORT = 50051
# How long an address is passed over after a failure, if there is another.
AVOID_SECONDS = 1.0
# For a connection, and for the reply to a ping.
TIMEOUT_MS = 4000

OPTIONS: list[tuple[str, str | int]] = [
    # One name may stand for several replicas, which a rollout replaces within seconds.
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.dns_min_time_between_resolutions_ms", 1000),
    # gRPC's own retries cannot resume a stream.
    ("grpc.enable_retries", 0),
    # By default, gRPC waits up to two minutes to notice that a server is back.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    # Despite its name, this is the time allowed for connecting.
    ("grpc.min_reconnect_backoff_ms", TIMEOUT_MS),
    # Only pings tell a frozen server from one that is busy with a hard board.
    ("grpc.keepalive_time_ms", 2000),
    ("grpc.keepalive_timeout_ms", TIMEOUT_MS),
    ("grpc.http2.ping_timeout_ms", TIMEOUT_MS),
    ("grpc.http2.max_pings_without_data", 0),
    # Otherwise a new client inherits the backoff of an older one.
    ("grpc.use_local_subchannel_pool", 1),
]


@dataclass
class Replica:
    address: str
    channel: grpc.Channel
    calls: int = 0
    last_used: float = 0.0
    avoid_until: float = 0.0

    def avoid(self) -> None:
        self.avoid_until = time.monotonic() + AVOID_SECONDS


class Replicas:
    def __init__(self, addresses: str | Iterable[str], tls: Tls | None, gzip: bool) -> None:
        self.all = [Replica(address, _open(address, tls, gzip)) for address in _parse(addresses)]
        self._lock = threading.Lock()
        self._is_closed = False

    @contextmanager
    def lease(self) -> Iterator[Replica]:
        """Picks the least busy address of those that have not just failed."""
        self.check_open()
        with self._lock:
            now = time.monotonic()
            replica = min(
                self.all, key=lambda it: (max(it.avoid_until, now), it.calls, it.last_used)
            )
            replica.calls += 1
            replica.last_used = now
        try:
            yield replica
        finally:
            with self._lock:
                replica.calls -= 1

    def check_open(self) -> None:
        if self._is_closed:
            raise ValueError("the client is closed")

    def close(self) -> None:
        self._is_closed = True
        for replica in self.all:
            replica.channel.close()


def _parse(addresses: str | Iterable[str]) -> list[str]:
    parts = addresses.split(",") if isinstance(addresses, str) else list(addresses)
    if not parts:
        raise ValueError("at least one address is needed")
    return [_with_port(part.strip()) for part in parts]


def _with_port(address: str) -> str:
    if not address or address.startswith(("http://", "https://")):
        raise ValueError(f"expected HOST:PORT, found {address!r}")
    has_port = ":" in address and not address.endswith("]")
    return address if has_port else f"{address}:{DEFAULT_PORT}"


def _open(address: str, tls: Tls | None, gzip: bool) -> grpc.Channel:
    compression = grpc.Compression.Gzip if gzip else None
    if tls is None:
        return grpc.insecure_channel(address, OPTIONS, compression)
    name = [("grpc.ssl_target_name_override", tls.server_name)] if tls.server_name else []
    return grpc.secure_channel(address, credentials(tls), [*OPTIONS, *name], compression)
