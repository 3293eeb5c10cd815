"""The exceptions. A board with no solution is an answer, and raises none of them."""


class Error(Exception):
    """The base of every failure of a call."""


class UnavailableError(Error, ConnectionError):
    """No server answered for the client's `retry_for` seconds."""


class DeadlineError(Error, TimeoutError):
    """The call's `timeout` passed."""


class RefusedError(Error):
    """The server or the engine refused the request, and would do so again."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.reason = reason
        """The stable name for the cause, such as "LIMIT_TOO_HIGH"."""


class MalformedBoardError(RefusedError, ValueError):
    """A one-board call was given something that is not a board."""

    def __init__(self, message: str, reason: str = "MALFORMED_BOARD") -> None:
        super().__init__(message, reason)


class BadReplyError(Error):
    """A reply broke the promises of the API."""
