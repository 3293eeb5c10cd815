"""TLS settings."""

import os
from dataclasses import dataclass, field, replace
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
        for name in ("ca", "cert", "key"):
            # Taken for a path, a key would be quoted in the error that it is not found.
            if isinstance(source := getattr(self, name), str) and "-----BEGIN " in source:
                raise ValueError(f"{name} is taken for a path: give PEM contents as bytes")


def with_absolute_paths(tls: Tls) -> Tls:
    """Another process reads the files again, perhaps from another folder."""
    files = {name: getattr(tls, name) for name in ("ca", "cert", "key")}
    paths = {name: it for name, it in files.items() if isinstance(it, str | os.PathLike)}
    return replace(tls, **{name: str(Path(it).absolute()) for name, it in paths.items()})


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
