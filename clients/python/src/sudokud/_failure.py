"""Why one call ended early, and whether to try again.

Only a status that carries the server's own ErrorInfo is final. Any other was made by a proxy, or
on this side from a broken connection, and its code says little.
"""

import grpc
from google.protobuf.message import DecodeError

from ._errors import MalformedBoardError, RefusedError
from ._proto import standard_pb

ERROR_DOMAIN = "sudokud"
_RETRIED = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
)


class Failure(Exception):
    """One failed try. Users see only what it becomes when there is to be no other."""

    def __init__(self, address: str, error: grpc.RpcError) -> None:
        self.code = error.code()
        details = error.details() or ""
        super().__init__(f"{address}: {self.code.name}: {details}")
        self._details = details
        self.reason = _our_reason(error)

    @property
    def is_too_large(self) -> bool:
        """A request with fewer items may do better."""
        if self.reason is None:
            # gRPC tells of a proxy's HTTP status only in words.
            return "status: 413" in self._details
        return self.reason in ("TOO_MANY_BOARDS", "MESSAGE_TOO_LARGE")

    @property
    def is_final(self) -> bool:
        return self.is_too_large or (self.reason is not None and self.code not in _RETRIED)

    def refusal(self) -> RefusedError:
        if self.reason == "MALFORMED_BOARD":
            return MalformedBoardError(self._details)
        advice = "; in Python, `token=`" if self.reason == "TOKEN_MISSING" else ""
        return RefusedError(f"{self}{advice}", self.reason or "MESSAGE_TOO_LARGE")


def _our_reason(error: grpc.RpcError) -> str | None:
    trailers: object = error.trailing_metadata()
    status = dict(trailers).get("grpc-status-details-bin") if isinstance(trailers, tuple) else None
    try:
        for detail in standard_pb.Status.FromString(status or b"").details:
            if detail.type_url.endswith("/google.rpc.ErrorInfo"):
                info = standard_pb.ErrorInfo.FromString(detail.value)
                if info.domain == ERROR_DOMAIN:
                    return info.reason
    except DecodeError:
        pass
    return None
