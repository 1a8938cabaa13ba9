"""Workers on a Dask cluster."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

from gwent_cli.errors import GwentError
from gwent_cli.workers.batches import Batch, BatchResult
from gwent_cli.workers.programs import stop_programs

TIMEOUT: Final = 10  # seconds, for the scheduler to answer and again for a first worker to join
LAST_BATCH_SECONDS: Final = 2


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise GwentError(
                "--scheduler needs Dask. Install the cluster extra: in a checkout, pip install '.[cluster]'."
            ) from None
        for name in ("distributed", "distributed.client"):  # their failures reach us as exceptions
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._dask: Any = distributed
        self._address = address
        self._busy: dict[Any, Batch] = {}
        try:
            self._client = self._dask.Client(address, timeout=TIMEOUT)
        except (OSError, ValueError, TypeError) as error:
            raise GwentError(f"no Dask scheduler answers at {address}: {error}.") from None
        try:
            with self._reporting():
                self._check_workers()
                self.capacity = self._count_capacity()
        except BaseException:
            self.close()
            raise

    def submit(self, batch: Batch) -> None:
        with self._reporting():
            self._busy[self._client.submit(_work, Payload(batch), pure=False)] = batch

    def collect(self) -> tuple[Batch, BatchResult | None]:
        with self._reporting():
            future = self._dask.wait(list(self._busy), return_when="FIRST_COMPLETED").done.pop()
            self.capacity = self._count_capacity()  # workers may join and leave
            batch = self._busy.pop(future)
            try:
                return batch, future.result()
            except self._dask.KilledWorker:
                return batch, None

    def abandon(self) -> None:
        while self._busy:
            self._busy.popitem()[0].release()

    def close(self) -> None:
        with suppress(Exception, asyncio.CancelledError):  # the cluster may be gone
            # Its workers outlive the run, but what the run started on them must not.
            with suppress(TimeoutError):
                self._dask.wait(list(self._busy), timeout=LAST_BATCH_SECONDS)
            self._client.run(stop_programs)
        self.abandon()
        self._client.close()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Report any error of Dask's as a lost cluster. The work's own errors come back in replies."""
        try:
            yield
        except GwentError:
            raise
        except (Exception, asyncio.CancelledError) as error:
            raise GwentError(f"lost the Dask cluster at {self._address} ({type(error).__name__}).") from None

    def _count_capacity(self) -> int:
        """Two batches a thread, so that none is idle while a reply travels."""
        return 2 * max(1, int(sum(self._client.nthreads().values())))

    def _check_workers(self) -> None:
        """Refuse workers of another version, which might give other results."""

        def installed() -> str:  # nested, so that it travels by value to a worker without gwent
            from importlib import metadata

            return next((found.version for found in metadata.distributions(name="gwent-cli")), "none")

        try:
            self._client.wait_for_workers(1, timeout=TIMEOUT)
        except TimeoutError:
            raise GwentError(f"the cluster has no workers. Start one: dask worker {self._address}") from None
        for worker, version in self._client.run(installed).items():
            if version != installed():
                raise GwentError(f"the worker {worker} needs gwent-cli {installed()}, and has {version}.")


class Payload:
    """Hides a batch from Dask, which would search its tuples and lists for tasks."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch


def _work(payload: Payload) -> BatchResult:
    return payload.batch.work()
