"""Asks servers whether they are ready."""

from dataclasses import dataclass
from typing import Any

import grpc

from ._failure import Failure
from ._job import parse
from ._proto.standard_pb import HealthCheckRequest, HealthCheckResponse
from ._remote_job import Settings


@dataclass(frozen=True)
class Health:
    """True if any address is ready for calls."""

    ready: list[str]
    """The addresses that are."""
    problems: list[str]
    """Each other address, with the cause."""

    def __bool__(self) -> bool:
        return bool(self.ready)


def health(settings: Settings, timeout: float) -> Health:
    settings.replicas.check_open()
    request = HealthCheckRequest().SerializeToString()
    calls = []
    for replica in settings.replicas.all:
        check: Any = replica.channel.unary_unary("/grpc.health.v1.Health/Check")
        calls.append((replica.address, check.future(request, timeout, settings.metadata)))

    ready, problems = [], []
    for address, call in calls:
        try:
            if parse(HealthCheckResponse, call.result()).status == HealthCheckResponse.SERVING:
                ready.append(address)
            else:
                problems.append(f"{address}: not serving")
        except grpc.RpcError as error:
            problems.append(str(Failure(address, error)))
    settings.replicas.has_answered |= bool(ready)
    return Health(ready, problems)
