"""Gets one result for each item of a chunk, in as many calls as that takes."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import accumulate
from typing import Any, TypeVar

from google.protobuf.message import Message

from ._errors import BadReplyError
from ._failure import Failure
from ._job import Job, Reply

# Well within the 4 MiB that servers and gRPC allow a message by default.
MAX_CALL_BYTES = 3 * 1024 * 1024
# An item's tag and length in its request.
_FRAMING_BYTES = 4

Item = TypeVar("Item", bound=Message)


def bulk_replies(
    job: Job,
    method: str,
    reply_type: type[Reply],
    total: int,
    request: Callable[[int, int], Message],
    count: Callable[[Reply, int], int],
    offsets: Sequence[int] | None = None,
    stand_in: Callable[[int], Reply] | None = None,
) -> list[Reply]:
    """Returns replies that, end to end, answer exactly the items from 0 to `total`.

    `request(start, stop)` asks about those items. `count(reply, index)` says how many results a
    reply has, and checks that they start at that index of their call. `offsets` has the bytes
    before each item and after the last, if calls are to be cut by bytes. `stand_in(index)` is the
    reply for an item that is too large even alone, which otherwise fails the job.
    """
    replies = []
    done = 0
    while done < total:
        start = done
        stop = min(total, start + job.item_limits.get(method, total))
        if offsets is not None:
            room = job.byte_limits.get(method, MAX_CALL_BYTES)
            fitting = bisect_right(offsets, offsets[start] + room) - 1
            stop = min(stop, max(fitting, start + 1))
        try:
            with closing(job.stream(method, request(start, stop), reply_type)) as stream:
                for reply in stream:
                    if results := count(reply, done - start):
                        done += results
                        if done > stop:
                            raise BadReplyError("there are more results than boards")
                        replies.append(reply)
                        job.note_progress()
            if done < stop:
                raise BadReplyError(f"only {done - start} of {stop - start} boards were answered")
        except Failure as failure:
            if failure.is_too_large and stop - start > 1:
                # Cutting by bytes keeps one large item from making every later call tiny.
                if offsets is None or failure.reason == "TOO_MANY_BOARDS":
                    job.item_limits[method] = (stop - start) // 2
                else:
                    job.byte_limits[method] = (offsets[stop] - offsets[start]) // 2
            elif failure.is_too_large and stand_in is not None and done < stop:
                replies.append(stand_in(done))
                done += count(replies[-1], 0)
            elif done < stop:
                job.back_off(failure)
    return replies


def bulk_results(
    job: Job,
    method: str,
    reply_type: type[Any],
    items: Sequence[Item | str],
    request: Callable[[Sequence[Item]], Message],
    weigh: Callable[[Item], int] | None = None,
    too_large: Callable[[Item], Message] | None = None,
) -> list[Any]:
    """Returns each item's result, for a method whose replies have a list of `results`.

    A string stands for an item that cannot be sent, and is returned in its place. `weigh` gives
    the bytes that an item counts for, if not its own. `too_large` gives the result of an item
    that no request can hold.
    """
    sent = [item for item in items if not isinstance(item, str)]
    weights = [item.ByteSize() for item in sent] if weigh is None else map(weigh, sent)
    offsets = list(accumulate([it + _FRAMING_BYTES for it in weights], initial=0))
    job.progress.add(len(items) - len(sent))

    replies: list[Any] = bulk_replies(
        job,
        method,
        reply_type,
        len(sent),
        lambda start, stop: request(sent[start:stop]),
        partial(_count, job),
        offsets,
        too_large and (lambda index: reply_type(results=[too_large(sent[index])])),
    )
    results = (result for reply in replies for result in reply.results)
    return [item if isinstance(item, str) else next(results) for item in items]


def _count(job: Job, reply: Any, first_index: int) -> int:
    results = reply.results
    if results and hasattr(results[0], "index"):
        for index, result in enumerate(results, first_index):
            if result.index != index:
                raise BadReplyError(f"expected result {index}, found {result.index}")
    job.progress.add(len(results))
    return len(results)
