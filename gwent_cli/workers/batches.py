"""The unit of work that goes to a worker, and what a pool needs of its workers."""

import time
import traceback
from collections.abc import Callable
from typing import Any, Final, NamedTuple, Protocol

# Long enough to hide the cost of sending it, short enough for a lively progress bar.
BATCH_SECONDS: Final = 0.2
# A game makes and drops thousands of objects. At Python's usual 700, collecting takes a tenth of its time.
COLLECT_AFTER: Final = 100_000
BLAS_THREADS: Final = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class BatchResult(NamedTuple):
    results: list[Any]
    seconds: float
    error: Exception | None = None


class Batch(NamedTuple):
    function: Callable[[Any], Any]
    first: int  # the place of its first item among all
    items: list[Any]
    deaths: int = 0  # of workers that held these items

    def work(self) -> BatchResult:
        """Work through the items, and stop early if that is slow, so that others can share the rest."""
        results: list[Any] = []
        began = time.perf_counter()
        try:
            for item in self.items:
                results.append(self.function(item))
                if time.perf_counter() - began > 2 * BATCH_SECONDS:
                    break
        except Exception as error:
            error.add_note(traceback.format_exc())  # a traceback does not survive pickling
            return BatchResult([], 0, error)
        return BatchResult(results, time.perf_counter() - began)


class Executor(Protocol):
    """Workers, here or on a cluster."""

    @property
    def capacity(self) -> int:
        """How many batches it can hold at once."""

    def submit(self, batch: Batch) -> None: ...

    def collect(self) -> tuple[Batch, BatchResult | None]:
        """Wait for any batch. There is no reply if its worker died."""

    def abandon(self) -> None:
        """Drop the batches under way."""

    def close(self) -> None: ...
