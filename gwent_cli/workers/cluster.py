"""Workers on a Dask cluster.

Each batch is pinned to one worker that has passed our check. So no unchecked worker gets any, and Dask cannot
retry a dead worker's batches on top of the pool's own retries.
"""

import asyncio
import logging
import time
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

from gwent_cli.errors import GwentError
from gwent_cli.notes import note
from gwent_cli.workers.batches import Batch, BatchResult
from gwent_cli.workers.cluster_check import check_scheduler, worker_faults
from gwent_cli.workers.programs import stop_programs

TIMEOUT: Final = 10  # seconds, for the scheduler to answer and again for a first worker to join
POLL_SECONDS: Final = 0.25  # between looks at who has joined or left
LAST_BATCH_SECONDS: Final = 2


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise GwentError(
                '--scheduler needs Dask. Install the cluster extra: in a checkout, pip install ".[cluster]".'
            ) from None
        for name in ("distributed", "distributed.client"):  # their failures reach us as exceptions
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._dask: Any = distributed
        self._address = address
        self._busy: dict[Any, tuple[Batch, str]] = {}  # by future: the batch, and its worker
        self._threads: dict[str, int] = {}  # of each worker that has passed
        self._refused: dict[str, str] = {}  # with the cause
        self._next_look = 0.0
        try:
            with warnings.catch_warnings(action="ignore"):  # of versions, which we check ourselves
                self._client = self._dask.Client(address, timeout=TIMEOUT)
        except (OSError, ValueError, TypeError):
            raise GwentError(f"no Dask scheduler answers at {address}. Start one: dask scheduler") from None
        try:
            with self._reporting():
                check_scheduler(self._client)
                self._await_first_workers()
        except BaseException:
            self.close()
            raise

    @property
    def capacity(self) -> int:
        """Two batches a thread, so that none is idle while a reply travels."""
        return 2 * max(1, sum(self._threads.values()))

    def submit(self, batch: Batch) -> None:
        with self._reporting():
            self._await_a_worker()
            load = Counter(worker for _, worker in self._busy.values())
            worker = min(self._threads, key=lambda one: load[one] / self._threads[one])
            future = self._client.submit(_work, Payload(batch), pure=False, workers=[worker])
            self._busy[future] = batch, worker

    def collect(self) -> tuple[Batch, BatchResult | None]:
        with self._reporting():
            while True:
                self._look_for_changes()
                for future, (_, worker) in self._busy.items():
                    if worker not in self._threads:
                        return self._give_up(future), None
                with suppress(TimeoutError):
                    future = self._dask.wait(list(self._busy), POLL_SECONDS, "FIRST_COMPLETED").done.pop()
                    try:
                        reply = future.result(TIMEOUT)  # which never comes if its worker has just died
                    except self._dask.KilledWorker:
                        reply = None
                    return self._give_up(future), reply

    def abandon(self) -> None:
        for future in list(self._busy):
            self._give_up(future)

    def close(self) -> None:
        with suppress(Exception, asyncio.CancelledError):  # the cluster may be gone
            # Its workers outlive the run, but what the run started on them must not.
            with suppress(TimeoutError):
                self._dask.wait(list(self._busy), timeout=LAST_BATCH_SECONDS)
            if workers := list(self._threads.keys() & self._client.nthreads().keys()):
                self._client.run(stop_programs, workers=workers, on_error="ignore")
        self.abandon()
        self._client.close()

    def _give_up(self, future: Any) -> Batch:
        future.release()
        return self._busy.pop(future)[0]

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Report any error of Dask's as a lost cluster. The work's own errors come back in replies."""
        try:
            yield
        except GwentError:
            raise
        except (Exception, asyncio.CancelledError):
            raise GwentError(f"lost the Dask cluster at {self._address}.") from None

    def _await_first_workers(self) -> None:
        self._look_for_changes(tell=False)
        if not self._refused:
            self._await_a_worker(time.monotonic() + TIMEOUT)
        if self._refused:
            raise GwentError(next(iter(self._refused.values())))

    def _await_a_worker(self, deadline: float | None = None) -> None:
        advice = f"Start one: dask worker {self._address}"
        if not self._threads:
            note(f"waiting for a worker, as the cluster has none that can be used. {advice}")
        while not self._threads:
            if deadline and (self._refused or time.monotonic() > deadline):
                raise GwentError(next(iter(self._refused.values()), f"the cluster has no workers. {advice}"))
            time.sleep(POLL_SECONDS)
            self._look_for_changes(tell=not deadline)

    def _look_for_changes(self, *, tell: bool = True) -> None:
        """Forget the workers that have left, and check those that have joined."""
        if time.monotonic() < self._next_look:
            return
        present: dict[str, int] = self._client.nthreads()
        self._threads = {worker: threads for worker, threads in self._threads.items() if worker in present}
        self._refused = {worker: cause for worker, cause in self._refused.items() if worker in present}
        if joined := present.keys() - self._threads.keys() - self._refused.keys():
            for worker, fault in worker_faults(self._client, sorted(joined)).items():
                if not fault:
                    self._threads[worker] = present[worker]
                    continue
                self._refused[worker] = fault
                if tell:
                    note(f"{fault} It gets no games.")
        self._next_look = time.monotonic() + POLL_SECONDS


class Payload:
    """Hides a batch from Dask, which would search its tuples and lists for tasks."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch


def _work(payload: Payload) -> BatchResult:
    return payload.batch.work()
