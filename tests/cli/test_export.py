"""Records as data: `load_record` and `gwent export`."""

import json
import re
from pathlib import Path

import duckdb
import pandas as pd
import pytest

from gwent_cli import GwentError, load_deck, load_record
from gwent_cli.arena.pairing import Entrant, pair
from gwent_cli.arena.referee import Referee
from gwent_cli.records.tidy_tables import TABLES
from tests.command import gwent, simulate

PAGE = (Path(__file__).parents[2] / "docs" / "data.md").read_text(encoding="utf-8")


@pytest.fixture
def games(tmp_path, monkeypatch):
    """With a deck for A, so that half of the tosses go against the seed."""
    monkeypatch.chdir(tmp_path)
    simulate("veteran", "classic", "--deck-a", "nilfgaard", "--record", "games", games=10)
    return [load_record(path) for path in sorted(Path("games").iterdir())]


def test_each_step_replays_whatever_the_toss_and_its_game_is_independent(games):
    assert {record.steps[-1].view.opener for record in games[:2]} == {0, 1}
    for record in games:
        assert (record.players[0].agent, record.decks[0].faction) == ("veteran", "nilfgaard")
        for step, after in zip(record.steps, [*record.steps[1:], None], strict=True):
            game, before = step.game, step.view
            assert game.play(step.decision.move) == step.events
            assert game.view(after.seat) == after.view if after else game.winner == record.winner
            assert step.view == step.game.view(step.seat) == before


def test_pandas_and_duckdb_read_the_same_tables_and_they_agree_with_the_records(games):
    rows = json.loads(gwent("export", "games", "--to", "tables", "--json").stdout)["rows"]
    tables = {name: pd.read_csv(f"tables/{name}.csv") for name in TABLES}
    for name, frame in tables.items():
        ducks = duckdb.sql(f"FROM 'tables/{name}.csv'").df()
        assert (list(ducks), len(ducks), len(frame)) == (list(frame), rows[name], rows[name])
    assert list(tables["games"].winner) == [record.winner for record in games]
    assert list(tables["decisions"].move) == [str(step.decision.move) for one in games for step in one.steps]
    rounds, cards = tables["rounds"], tables["cards"]
    last = games[0].steps[-1]
    assert rounds.iloc[0][["score_0", "score_1"]].tolist() == list(last.view.round_scores[0])
    assert cards.played.sum() == (tables["decisions"].verb == "play").sum()
    assert cards.played.sum() == rounds.cards_played_0.sum() + rounds.cards_played_1.sum()
    assert set(cards.groupby(["game", "seat"]).dealt.sum()) == {10}
    assert cards.redrawn.sum() == (tables["decisions"].verb == "redraw").sum() > 0
    assert tables["candidates"].value.min() > -1000
    assert tables["candidates"].value.isna().any()


def test_the_manuals_questions_have_answers_and_its_columns_are_the_tables(games, monkeypatch, capsys):
    exec(
        re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1].replace(
            "game-0001-won", next(Path("games").iterdir()).stem
        )
    )
    assert capsys.readouterr().out
    gwent("export", "games", "--to", "tables")
    monkeypatch.chdir("tables")
    queries = re.findall(r"```sql\n(.*?)\n```", PAGE, re.DOTALL)
    assert [bool(duckdb.connect().sql(query).fetchall()[0]) for query in queries] == [True] * 3
    columns = {re.sub(r"_[01]$", "_N", column) for columns, _ in TABLES.values() for column in columns}
    assert columns <= set(re.findall(r"`(\w+)`", PAGE))


def test_users_text_stays_text(tmp_path):
    names = '=1+1,"é"', "two\nlines\x1b[2J"
    game, _ = pair(*(Entrant("random", name=name) for name in names), load_deck("starter"), 1, 0)
    (tmp_path / "game.jsonl").write_text(Referee(recording=True).play(game).record)
    gwent("export", tmp_path / "game.jsonl", "--to", tmp_path)
    path, wanted = tmp_path / "games.csv", ['\'=1+1,"é"', "two\nlines?[2J"]
    assert pd.read_csv(path).loc[0, ["player_0", "player_1"]].tolist() == wanted
    assert list(duckdb.read_csv(str(path)).select("player_0, player_1").fetchall()[0]) == wanted


def test_only_an_earlier_export_is_replaced_and_a_failure_leaves_it_whole(games):
    Path("cards.csv").write_text("my,collection\n")
    with pytest.raises(GwentError, match="--force"):
        gwent("export", "games", "--to", ".")
    gwent("export", "games", "--to", ".", "--force")
    before = {path: path.read_bytes() for path in Path().glob("*.*")}
    with pytest.raises(GwentError, match="cannot be read"):
        gwent("export", "games", "missing.jsonl", "--to", ".")
    assert {path: path.read_bytes() for path in Path().glob("*.*")} == before
    Path("games/damaged.jsonl").write_text("{}\n")
    assert json.loads(gwent("export", "games", "--to", ".", "--json").stdout)["skipped"] == 1
