"""The calls, on servers."""

from collections.abc import Iterable, Mapping
from typing import Any

from ._calls import Calls
from ._health import Health, health
from ._metadata import to_headers
from ._remote_job import RemoteJob, Settings
from ._replicas import Replicas
from ._tls import Tls, with_absolute_paths
from ._token import check_is_private, with_token

# Enough to keep a server busy while other chunks are packed, on the wire, or unpacked.
CALLS_PER_ADDRESS = 4


class Client(Calls):
    """Calls one or more sudokud servers. It connects when needed, and threads may share it.

    It may be pickled or inherited by another process, which then makes its own connections. The
    pickle has these arguments, the token too, and nothing else.

    Args:
        address: "HOST:PORT", or several in a list or with commas between.
        tls: Turns TLS on.
        token: For a server that was started with `--token-file`.
        allow_plaintext_token: Lets the token go to another host without TLS.
        metadata: Headers for every call.
        gzip: Compresses requests and replies.
        retry_for: The seconds to go on trying while no server answers. If None, 30; or 5 until
            one has answered.
        max_calls: The most chunks that one bulk call has under way; 4 for each address if None.
        progress: Shows a bar on a terminal or in a notebook, once a bulk call has taken a second.
    """

    def __init__(
        self,
        address: str | Iterable[str] = "localhost:50051",
        *,
        tls: Tls | None = None,
        token: str | None = None,
        allow_plaintext_token: bool = False,
        metadata: Mapping[str, str | bytes] | None = None,
        gzip: bool = False,
        retry_for: float | None = None,
        max_calls: int | None = None,
        progress: bool = True,
    ) -> None:
        if retry_for is not None and not retry_for >= 0:
            raise ValueError(f"retry_for must be at least 0, not {retry_for}")
        if max_calls is not None and max_calls < 1:
            raise ValueError(f"max_calls must be at least 1, not {max_calls}")
        if tls is not None and not isinstance(tls, Tls):
            raise TypeError(f"tls must be a sudokud.Tls or None, not {tls!r}")
        headers = to_headers(dict(metadata or {}))
        tls = tls and with_absolute_paths(tls)
        is_guarded = token is not None and tls is None and not allow_plaintext_token
        replicas = Replicas(address, tls, gzip, uses_proxy=not is_guarded)
        if is_guarded:
            check_is_private(replicas.addresses)
        calls = max_calls or CALLS_PER_ADDRESS * len(replicas.addresses)
        self._settings = Settings(replicas, with_token(headers, token), retry_for, calls, progress)
        self._arguments = {
            "address": replicas.addresses,
            "tls": tls,
            "token": token,
            "allow_plaintext_token": allow_plaintext_token,
            "metadata": dict(headers),
            "gzip": gzip,
            "retry_for": retry_for,
            "max_calls": max_calls,
            "progress": progress,
        }

    def health(self, *, timeout: float = 5.0) -> Health:
        """Asks each address once whether it is ready. The result is true if any is."""
        return health(self._settings, timeout)

    def close(self) -> None:
        """Ends every call and connection."""
        self._settings.replicas.close()

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Client.__init__(self, **arguments)

    def __repr__(self) -> str:
        return f"Client({', '.join(self._settings.replicas.addresses)!r})"

    def _job(self, timeout: float | None) -> RemoteJob:
        return RemoteJob(self._settings, timeout)
