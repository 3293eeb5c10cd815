"""The channels to a client's addresses, and which one gets the next call."""

import os
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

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


@dataclass
class _Channels:
    replicas: list[Replica]
    lock: threading.Lock = field(default_factory=threading.Lock)


class Replicas:
    def __init__(
        self, addresses: str | Iterable[str], tls: Tls | None, gzip: bool, *, uses_proxy: bool
    ) -> None:
        self.addresses = _parse(addresses)
        self.has_answered = False
        """Whether any server ever has."""
        self._tls = tls
        self._gzip = gzip
        self._options = [*OPTIONS, ("grpc.enable_http_proxy", int(uses_proxy))]
        # A forked child can neither use nor close what it inherits, so it opens its own.
        self._by_process = {os.getpid(): self._open_all()}
        self._is_closed = False

    @property
    def all(self) -> list[Replica]:
        return self._channels().replicas

    @contextmanager
    def lease(self) -> Iterator[Replica]:
        """Picks the least busy address of those that have not just failed."""
        self.check_open()
        channels = self._channels()
        with channels.lock:
            now = time.monotonic()
            replica = min(
                channels.replicas, key=lambda it: (max(it.avoid_until, now), it.calls, it.last_used)
            )
            replica.calls += 1
            replica.last_used = now
        try:
            yield replica
        finally:
            with channels.lock:
                replica.calls -= 1

    def check_open(self) -> None:
        if self._is_closed:
            raise ValueError("the client is closed")

    def close(self) -> None:
        self._is_closed = True
        if channels := self._by_process.get(os.getpid()):
            for replica in channels.replicas:
                replica.channel.close()

    def _channels(self) -> _Channels:
        process = os.getpid()
        # If two threads get here at once, both use the first one's.
        return self._by_process.get(process) or self._by_process.setdefault(
            process, self._open_all()
        )

    def _open_all(self) -> _Channels:
        return _Channels([Replica(it, self._open(it)) for it in self.addresses])

    def _open(self, address: str) -> grpc.Channel:
        tls, compression = self._tls, grpc.Compression.Gzip if self._gzip else None
        if tls is None:
            return grpc.insecure_channel(address, self._options, compression)
        name = [("grpc.ssl_target_name_override", tls.server_name)] if tls.server_name else []
        return grpc.secure_channel(address, credentials(tls), [*self._options, *name], compression)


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
