"""Checks headers. gRPC reports a bad one only as a failed call, which would be retried."""

import re
from collections.abc import Mapping

Headers = tuple[tuple[str, str | bytes], ...]

_NAME = re.compile(r"[0-9a-z_.-]+")
_PRINTABLE = re.compile(r"[ -~]*")


def to_headers(metadata: Mapping[str, str | bytes]) -> Headers:
    headers = tuple((name.lower(), value) for name, value in metadata.items())
    for name, value in headers:
        if not _NAME.fullmatch(name):
            raise ValueError(f"{name!r} is not a valid name for metadata")
        # The value may be a secret, so no message quotes it.
        if name.endswith("-bin"):
            if not isinstance(value, bytes):
                raise ValueError(f"the metadata {name!r} must be bytes")
        elif not isinstance(value, str) or not _PRINTABLE.fullmatch(value):
            raise ValueError(f"the metadata {name!r} must be a string of printable ASCII")
    return headers
