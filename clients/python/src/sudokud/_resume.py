"""Gets one result for each item of a chunk, in as many calls as that takes."""

from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, TypeVar

from google.protobuf.message import Message

from ._errors import BadReplyError
from ._failure import Failure
from ._job import Job, Reply

Item = TypeVar("Item")


def bulk_replies(
    job: Job,
    method: str,
    reply_type: type[Reply],
    total: int,
    request: Callable[[int, int], Message],
    count: Callable[[Reply, int], int],
) -> list[Reply]:
    """Returns replies that, end to end, answer exactly the items from 0 to `total`.

    `request(start, stop)` asks about those items. `count(reply, index)` says how many results a
    reply has, and checks that they start at that index of their call.
    """
    replies = []
    done = 0
    while done < total:
        start = done
        stop = min(total, start + job.item_limits.get(method, total))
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
                job.item_limits[method] = (stop - start) // 2
            elif done < stop:
                job.back_off(failure)
    return replies


def bulk_results(
    job: Job,
    method: str,
    reply_type: type[Message],
    items: Sequence[Item | str],
    request: Callable[[Sequence[Item]], Message],
) -> list[Any]:
    """Returns each item's result, for a method whose replies have a list of `results`.

    A string stands for an item that cannot be sent, and is returned in its place.
    """
    sent = [item for item in items if not isinstance(item, str)]
    replies: list[Any] = bulk_replies(
        job, method, reply_type, len(sent), lambda start, stop: request(sent[start:stop]), _count
    )
    results = (result for reply in replies for result in reply.results)
    return [item if isinstance(item, str) else next(results) for item in items]


def _count(reply: Any, first_index: int) -> int:
    results = reply.results
    if results and hasattr(results[0], "index"):
        for index, result in enumerate(results, first_index):
            if result.index != index:
                raise BadReplyError(f"expected result {index}, found {result.index}")
    return len(results)
