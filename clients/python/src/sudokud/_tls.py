"""TLS settings."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import grpc

Pem = str | os.PathLike[str] | bytes


@dataclass(frozen=True, kw_only=True)
class Tls:
    """How to use TLS. Each file is a path, or its PEM contents as bytes."""

    ca: Pem | None = None
    """The authorities to trust, in place of the public ones."""
    cert: Pem | None = None
    """The client's certificate chain, for mutual TLS."""
    key: Pem | None = field(default=None, repr=False)
    """The private key of `cert`."""
    server_name: str | None = None
    """The name to expect in the server's certificate, if not the one in the address."""

    def __post_init__(self) -> None:
        if (self.cert is None) != (self.key is None):
            raise ValueError("cert and key go together")


def credentials(tls: Tls) -> grpc.ChannelCredentials:
    return grpc.ssl_channel_credentials(
        _read("ca", tls.ca), _read("key", tls.key), _read("cert", tls.cert)
    )


def _read(name: str, source: Pem | None) -> bytes | None:
    if source is None:
        return None
    pem = source if isinstance(source, bytes) else Path(source).read_bytes()
    # gRPC would report it only later, as a failure to connect.
    if b"-----BEGIN " not in pem:
        raise ValueError(f"{name} is not in PEM format")
    return pem
