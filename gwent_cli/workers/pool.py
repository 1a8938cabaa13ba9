"""An ordered map over all cores, or over a cluster."""

import gc
import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import Any, Final, Self, TypeVar

from gwent_cli.errors import GwentError
from gwent_cli.workers.batches import BATCH_SECONDS, BLAS_THREADS, COLLECT_AFTER, Batch, BatchResult, Executor
from gwent_cli.workers.processes import Processes
from gwent_cli.workers.programs import stop_programs

T = TypeVar("T")
R = TypeVar("R")

MOST_DEATHS: Final = 3
MOST_ITEMS: Final = 256  # in a batch
MOST_WAITING: Final = 16  # batches a worker may finish ahead of a slow one, which bounds memory


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """Use as `with Pool(jobs) as pool`. Leaving the block, by Ctrl-C too, leaves no process behind.

    A single job runs in this process.
    """

    def __init__(self, jobs: int | None = None, *, scheduler: str | None = None) -> None:
        self.jobs = jobs or cores()
        self._executor: Executor | None = None
        if scheduler is not None:
            from gwent_cli.workers.cluster import Cluster

            self._executor = Cluster(scheduler)
        elif self.jobs > 1:
            self._executor = Processes(self.jobs)

    def __enter__(self) -> Self:
        # Workers inherit this. Each has one core, so numpy's own threads would only fight over it.
        self._usual = {name: os.environ[name] for name in BLAS_THREADS if name in os.environ}
        os.environ.update(dict.fromkeys(BLAS_THREADS, "1"))
        self._threshold = gc.get_threshold()
        gc.set_threshold(COLLECT_AFTER)
        return self

    def __exit__(self, *_: object) -> None:
        for name in BLAS_THREADS:
            os.environ.pop(name, None)
        os.environ.update(self._usual)
        gc.set_threshold(*self._threshold)
        if self._executor:
            self._executor.close()
        stop_programs()

    def map(self, function: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
        """`function(item)` for each item, in order. Both must pickle. One map runs at a time.

        Items are read only as workers need them, so there may be no end to them. A dead worker's items go
        to another. An item that keeps killing its worker is an error.
        """
        if not self._executor:
            yield from map(function, items)
            return
        self._executor.abandon()  # what an earlier map left unread
        yield from _Dispatch(self._executor, function, iter(items)).results()


class _Dispatch:
    """One map under way."""

    def __init__(self, executor: Executor, function: Callable[[Any], Any], items: Iterator[Any]) -> None:
        self.executor, self.function, self.items = executor, function, items
        self.size = 1  # of the next batch
        self.read = self.busy = 0
        self.retries: deque[Batch] = deque()
        self.finished: dict[int, list[Any]] = {}  # by the place of the first

    def results(self) -> Iterator[Any]:
        given = 0
        self._submit_batches()
        while self.busy:
            self._collect(*self.executor.collect())
            ready: list[Any] = []
            while given + len(ready) in self.finished:
                ready += self.finished.pop(given + len(ready))
            given += len(ready)
            self._submit_batches()  # first, so that workers do not wait for our reader
            yield from ready

    def _submit_batches(self) -> None:
        while self.busy < self.executor.capacity and (batch := self._next_batch()):
            self.executor.submit(batch)
            self.busy += 1

    def _next_batch(self) -> Batch | None:
        if self.retries:
            return self.retries.popleft()
        if len(self.finished) > MOST_WAITING * self.executor.capacity:
            return None
        batch = Batch(self.function, self.read, list(islice(self.items, self.size)))
        self.read += len(batch.items)
        return batch if batch.items else None

    def _collect(self, batch: Batch, reply: BatchResult | None) -> None:
        self.busy -= 1
        if reply is None:
            self._retry(batch._replace(deaths=batch.deaths + 1))
            return
        if reply.error:
            raise reply.error
        self.finished[batch.first] = reply.results
        done = len(reply.results)
        fitting = int(done * BATCH_SECONDS / max(reply.seconds, 1e-6))
        self.size = max(1, min(fitting, 2 * self.size, MOST_ITEMS))
        self._requeue(batch._replace(first=batch.first + done, items=batch.items[done:]), self.size)

    def _retry(self, batch: Batch) -> None:
        if batch.deaths < MOST_DEATHS:
            self._requeue(batch, 1)  # alone, an item that kills takes no other with it
        else:
            raise GwentError(f"{MOST_DEATHS} workers in a row died on the same piece of work.")

    def _requeue(self, batch: Batch, size: int) -> None:
        for start in range(0, len(batch.items), size):
            self.retries.append(
                batch._replace(first=batch.first + start, items=batch.items[start : start + size])
            )
