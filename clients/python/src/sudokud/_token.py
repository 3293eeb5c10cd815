"""A bearer token, and where it may be sent. No message quotes it."""

import ipaddress
import re

from ._metadata import Headers

_TOKEN = re.compile(r"[!-~]{1,4096}")


def with_token(headers: Headers, token: str | None) -> Headers:
    if token is None:
        return headers
    # A token that was read from a file ends in a newline.
    if not isinstance(token, str) or not _TOKEN.fullmatch(token.strip()):
        raise ValueError("token must be a string of 1 to 4,096 visible ASCII characters")
    if "authorization" in dict(headers):
        raise ValueError("give either token or the metadata 'authorization'")
    return (*headers, ("authorization", f"Bearer {token.strip()}"))


def check_is_private(addresses: list[str]) -> None:
    """Raises unless plain text to each address stays on this machine."""
    for address in addresses:
        if not _is_local(address):
            raise ValueError(
                f"the token would go to {address} in plain text; "
                "give tls=, or allow_plaintext_token=True if the network is safe"
            )


def _is_local(address: str) -> bool:
    if address.startswith(("unix:", "unix-abstract:")):
        return True
    host = address.rpartition(":")[0].strip("[]")
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
