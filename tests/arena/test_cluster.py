import shutil
import sys

import pytest

from gwent_cli import GwentError, load_deck
from gwent_cli.ai.registry import source_file
from gwent_cli.arena.games import play_games
from gwent_cli.arena.pairing import Entrant, pairings
from gwent_cli.arena.referee import Referee
from gwent_cli.files import shipped
from gwent_cli.workers.pool import Pool
from tests.command import BOTS, gwent, numbers, simulate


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
