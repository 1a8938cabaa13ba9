import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from itertools import count, takewhile
from threading import Thread

import pytest

from gwent_cli import GwentError, load_deck
from gwent_cli.ai.registry import source_file
from gwent_cli.arena.games import play_games
from gwent_cli.arena.pairing import Entrant, pairings
from gwent_cli.arena.referee import Referee
from gwent_cli.files import shipped
from gwent_cli.workers import cluster_check
from gwent_cli.workers.pool import MOST_DEATHS, Pool
from tests.ai.bots.test_exec import bot as exec_bot
from tests.bots import note_and_die, pid_of
from tests.command import BOTS, gwent, numbers, simulate
from tests.processes import wait_until


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        host="127.0.0.1",
        n_workers=1,
        threads_per_worker=2,
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        local_directory=tmp_path_factory.mktemp("dask"),
    ) as cluster:
        yield cluster.scheduler_address


def test_a_cluster_gets_the_numbers_of_a_local_run_with_custom_cards_and_a_bot(scheduler, tmp_path):
    deck = tmp_path / "deck.txt"
    deck.write_text(
        (shipped("decks") / "monsters.txt").read_text("utf-8") + "\n5 Recruiting Sergeant\n", "utf-8"
    )
    match = f"{BOTS}:Steady", "classic", "--cards", shipped("xml") / "example_pack.xml", "--deck", deck
    remote = gwent("simulate", *match, "--games", 20, "--seed", 1, "--scheduler", scheduler, "--json")
    assert numbers(remote.stdout) == simulate(*match, games=20)


def test_a_program_gets_the_same_numbers_on_a_cluster_as_on_one_worker_or_two(scheduler):
    match = exec_bot(), "classic"
    remote = gwent("simulate", *match, "--games", 12, "--seed", 1, "--scheduler", scheduler, "--json")
    assert numbers(remote.stdout) == simulate(*match, games=12) == simulate(*match, "--jobs", 2, games=12)
    assert numbers(remote.stdout)["forfeits"] == [0, 0]


def test_a_bots_file_travels_with_the_work(scheduler, tmp_path):
    spec = f"{shutil.copy(BOTS, tmp_path / 'bot.py')}:Steady"
    referee = Referee(move_time=60, files={spec: source_file(spec)})
    (tmp_path / "bot.py").unlink()
    games = pairings(Entrant(spec), Entrant("random"), [load_deck("monsters")], games=2, seed=1)
    with Pool(scheduler=scheduler) as pool:
        assert [outcome.forfeit for outcome in play_games(pool, games, referee)] == [None, None]


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(GwentError, match=r"\[cluster\]"):
        Pool(scheduler="never used")


@pytest.mark.parametrize(("bot", "why"), [("Crashes", "crashed"), ("Crunches", "took more than")])
def test_a_bot_that_crashes_or_hangs_forfeits_on_the_worker(scheduler, bot, why):
    flags = "--games", 2, "--move-time", 0.3, "--scheduler", scheduler, "--json"
    forfeits = numbers(gwent("simulate", f"{BOTS}:{bot}", "random", *flags).stdout)["forfeited_games"]
    assert [why in forfeit["why"] for forfeit in forfeits] == [True, True]


def test_a_worker_on_another_python_is_refused_before_it_is_sent_any_code():
    class Client:
        def get_versions(self):
            return {"workers": {"tcp://old": {"host": {"python": "3.9.18.final.0"}}}}

    assert "and has 3.9." in cluster_check.worker_faults(Client(), ["tcp://old"])["tcp://old"]


@pytest.fixture
def empty_cluster(tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with distributed.LocalCluster(
        host="127.0.0.1", n_workers=0, local_directory=tmp_path, **options
    ) as cluster:
        yield cluster


@contextmanager
def worker(cluster, *first_on_path):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", cluster.scheduler_address, "--nthreads=1"]
    command += ["--no-nanny", "--no-dashboard", "--host=127.0.0.1"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([*map(str, first_on_path), *sys.path])}
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_late_worker_is_checked_and_a_lack_of_workers_is_told(empty_cluster, tmp_path, caplog):
    (tmp_path / "gwent_cli-0.1.dist-info").mkdir()
    (tmp_path / "gwent_cli-0.1.dist-info" / "METADATA").write_text("Name: gwent-cli\nVersion: 0.1\n")
    with worker(empty_cluster) as first, Pool(scheduler=empty_cluster.scheduler_address) as pool:
        pids, stopped = [], []
        reader = Thread(
            target=lambda: pids.extend(takewhile(lambda _: not stopped, pool.map(pid_of, count())))
        )
        reader.start()
        with worker(empty_cluster, tmp_path):
            wait_until(lambda: "and has 0.1. It gets no games." in caplog.text)
            caplog.clear()
            first.kill()
            wait_until(lambda: "waiting for a worker" in caplog.text)
            with worker(empty_cluster) as last:
                wait_until(lambda: last.pid in pids)
                stopped.append(True)
                reader.join()
    assert set(pids) == {first.pid, last.pid}


def test_work_that_kills_its_worker_is_tried_only_as_often_as_the_pool_says(empty_cluster, tmp_path):
    empty_cluster.scale(1)  # its nanny starts it again after each death
    empty_cluster.wait_for_workers(1)
    with Pool(scheduler=empty_cluster.scheduler_address) as pool, pytest.raises(GwentError, match="died"):
        list(pool.map(partial(note_and_die, tmp_path / "tries"), [0]))
    assert len((tmp_path / "tries").read_text().split()) == MOST_DEATHS
