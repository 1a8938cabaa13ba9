import multiprocessing
import os
import time
from functools import partial
from itertools import count, islice
from multiprocessing.connection import wait

import pytest

from gwent_cli.errors import GwentError
from gwent_cli.workers import processes
from gwent_cli.workers.batches import BATCH_SECONDS, Batch
from gwent_cli.workers.pool import Pool


def slow_first(number):
    time.sleep(0.1 if number == 0 else 0)
    return number * number


def dies_once(marker, number):
    if number == 40 and not marker.exists():
        marker.touch()
        os._exit(1)
    return number


def dies_on_three(number):
    return os._exit(1) if number == 3 else number


def refuses(number):
    raise GwentError(f"{number} will not do.", "numbers.txt", 7)


def test_one_pool_serves_many_maps_in_order_and_leaves_no_process(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "4")
    monkeypatch.delenv("OMP_NUM_THREADS")
    others = multiprocessing.active_children()
    with Pool(2) as pool:
        assert list(pool.map(slow_first, range(500))) == [number * number for number in range(500)]
        assert list(pool.map(abs, [])) == []
        assert set(pool.map(os.getenv, ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"])) == {"1"}
        assert list(islice(pool.map(str, count()), 3)) == ["0", "1", "2"]
        assert list(pool.map(abs, [-7])) == [7]
    assert multiprocessing.active_children() == others


def test_a_dead_worker_costs_no_item(tmp_path):
    with Pool(2) as pool:
        assert list(pool.map(partial(dies_once, tmp_path / "died"), range(100))) == list(range(100))
    assert (tmp_path / "died").exists()


def test_an_item_that_keeps_killing_its_worker_is_an_error():
    with Pool(2) as pool, pytest.raises(GwentError, match="3 workers in a row died"):
        list(pool.map(dies_on_three, [3]))


def test_an_error_in_a_worker_keeps_its_file_and_line():
    with Pool(2) as pool, pytest.raises(GwentError) as caught:
        list(pool.map(refuses, [5]))
    assert str(caught.value) == "numbers.txt, line 7: 5 will not do."


def test_a_slow_batch_leaves_the_rest_for_others():
    assert len(Batch(time.sleep, 0, [2.1 * BATCH_SECONDS, 0, 0]).work().results) == 1


def test_more_workers_than_one_wait_can_hold_take_turns(monkeypatch):
    waits = []
    monkeypatch.setattr(processes, "MOST_AWAITED", 2)
    monkeypatch.setattr(processes, "wait", lambda pipes, timeout: waits.append(pipes) or wait(pipes, timeout))
    with Pool(3) as pool:
        assert list(pool.map(slow_first, range(20))) == [number * number for number in range(20)]
    assert max(map(len, waits)) == 2
