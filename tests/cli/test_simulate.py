import csv
import io
import json
from pathlib import Path

import pytest

from gwent_cli import GwentError
from gwent_cli.files import shipped
from gwent_cli.records.reader import read_record
from tests.command import BOTS, gwent, simulate

QUICK = ("--seed", 1, "--jobs", 1)


def deck_named(name, path):
    lines = (shipped("decks") / "monsters.txt").read_text(encoding="utf-8").splitlines()
    path.write_text(
        "\n".join(f"name: {name}" if line.startswith("name:") else line for line in lines), "utf-8"
    )
    return path


def test_the_json_adds_up():
    run = simulate("classic", "aggressive", games=20)
    assert (run["agents"], run["games"], run["seed"]) == (["classic", "aggressive"], 20, 1)
    assert sum(run["wins"]) + run["draws"] == 20 == 2 * sum(run["pairs"])
    assert run["score"] == (run["wins"][0] + run["draws"] / 2) / 20
    assert run["score_ci95"][0] < run["score"] < run["score_ci95"][1]
    assert [part["games"] for part in run["by_deck"].values()] == [4] * 5
    assert [part["games"] for part in run["by_opener"].values()] == [10, 10]


def test_the_results_depend_on_the_seed_and_not_on_the_jobs():
    alone = simulate("classic", "random", games=30)
    assert simulate("classic", "random", games=30, jobs=3) == alone
    assert simulate("classic", "random", games=30, seed=2)["tactics"] != alone["tactics"]


def test_a_dead_worker_costs_no_game(tmp_path):
    spec = f"{BOTS}:CrashesOnce:motto={tmp_path / 'died'}"
    shaken = simulate(spec, "random")
    assert (tmp_path / "died").exists()
    assert shaken == simulate(spec, "random")
    assert shaken["forfeits"] == [0, 0]


def test_sprt_stops_early_where_a_fixed_run_has_the_same_numbers():
    early = simulate("classic", "random", "--sprt", "--margin", 150, games=1000)
    assert early["sprt"] == {"margin": 150, "verdict": "stronger"}
    assert early["games"] < 50
    assert early["pairs"] == simulate("classic", "random", games=early["games"])["pairs"]


def test_records_are_named_for_how_they_ended_and_never_overwritten(tmp_path):
    run = simulate("random", "aggressive", "--record", tmp_path)
    lost = sorted(tmp_path.glob("game-*-lost.jsonl"))
    assert [int(path.name.split("-")[1]) for path in lost] == run["lost_games"] != []
    for record in map(read_record, lost):
        assert record.setup.players[record.winner].agent == "aggressive"
    assert run == simulate("random", "aggressive")
    simulate("random", "aggressive", "--record", tmp_path)
    assert len(list(tmp_path.glob("*.jsonl"))) == 20


def test_the_report_offers_a_lost_game_even_without_records():
    report = gwent("simulate", "random", "classic", "--games", 10, *QUICK).stdout
    assert "B is stronger." in report
    record = read_record(Path(report.partition("worst defeat:   gwent log ")[2].splitlines()[0]))
    assert record.setup.players[record.winner].agent == "classic"


def test_the_worst_game_is_the_one_whose_last_round_was_lost_by_most(tmp_path):
    run = simulate("random", "classic", "--record", tmp_path)
    totals = {
        path: read_record(path).last_view.round_scores[-1] for path in sorted(tmp_path.glob("*-lost.jsonl"))
    }
    worst = max(totals, key=lambda path: max(totals[path]) - min(totals[path]))
    assert run["worst_game"] == int(worst.name.split("-")[1]) != run["lost_games"][0]


def test_records_cannot_go_inside_a_file(tmp_path):
    (tmp_path / "games").touch()
    with pytest.raises(GwentError, match="its folder is a file"):
        simulate("random", "random", "--record", tmp_path / "games")


def test_the_summary_of_a_run_is_that_of_its_records(tmp_path):
    run = simulate("classic", "classic", "--record", tmp_path)
    summary = json.loads(gwent("log", tmp_path, "--summary", "--json").stdout)
    assert [summary["tactics"][f"classic ({side})"] for side in "AB"] == run["tactics"]
    assert run["tactics"][0][0]["fired"] > 10


def test_forfeits_are_counted_and_kept_while_the_run_goes_on():
    run = simulate("random", f"{BOTS}:Raises", games=4)
    assert (run["games"], run["forfeits"]) == (4, [0, 4])
    record = Path(run["forfeited_games"][0]["record"])
    assert "out of ideas" in read_record(record).concession.why
    assert 'raise RuntimeError("out of ideas")' in record.with_suffix(".txt").read_text()


def test_a_simulation_keeps_nothing_but_its_run(home):
    simulate(games=2)
    assert [path.name for path in home.iterdir()] == ["runs"]


def test_a_run_that_cannot_be_saved_still_gives_its_results(home):
    home.write_text("in the way")
    result = gwent("simulate", "--games", 2, *QUICK)
    assert (result.exit_code, result.stderr.count("cannot be resumed")) == (0, 1)
    assert "A scores" in result.stdout


def test_a_decks_name_stays_text(tmp_path):
    deck = deck_named("=[/x] :skull:", tmp_path / "deck.txt")
    arguments = "simulate", "--deck", deck, "--games", 2, *QUICK
    assert "=[/x] :skull:" in gwent(*arguments).stdout
    rows = list(csv.DictReader(io.StringIO(gwent(*arguments, "--csv").stdout)))
    assert [(row["group"], row["name"]) for row in rows[:2]] == [("all", ""), ("deck", "'=[/x] :skull:")]


def test_two_decks_of_one_name_are_told_apart(tmp_path):
    run = simulate("--deck", "nilfgaard", "--deck", deck_named("Nilfgaard", tmp_path / "deck.txt"), games=4)
    assert list(run["by_deck"]) == ["Nilfgaard", "Nilfgaard (2)"]


def test_an_odd_count_is_rounded_up_aloud():
    result = gwent("simulate", "--games", 3, "--json", *QUICK)
    assert json.loads(result.stdout)["games"] == 4
    assert "3 is odd" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--games 0", "not 0"),
        ("--games -4", "not -4"),
        ("--move-time nan", "must be above 0"),
        ("--margin 5", "needs --sprt"),
        ("--json --csv", "either"),
        ("--resume --seed 0", "keeps its own --seed"),
        ("--deck monsters --deck-a monsters --deck-b monsters", "nobody is left"),
    ],
)
def test_a_wrong_call_names_the_cause(arguments, message):
    result = gwent("simulate", *arguments.split())
    assert result.exit_code == 2
    assert message in result.stderr


def test_an_unknown_agent_stops_the_run_before_it_starts(home):
    with pytest.raises(GwentError, match="no agent 'nobody'"):
        gwent("simulate", "classic", "nobody")
    assert not home.exists()


def test_a_tournament_of_agents_ranks_them():
    arguments = "tournament", "random", "classic", "aggressive", "--games", 20, *QUICK
    run = json.loads(gwent(*arguments, "--json").stdout)
    best, _, worst = run["standings"]
    assert (run["games"], best["name"], worst["name"]) == (60, "classic", "random")
    assert best["elo_ci95"][0] > worst["elo_ci95"][1]
    assert best["against"]["random"]["wins"] == worst["against"]["classic"]["wins"][::-1]


def test_with_one_agent_the_decks_compete():
    arguments = "tournament", "random", "--deck", "monsters", "--deck", "starter", "--games", 4, *QUICK
    assert "Round robin of 2 decks, played by random" in gwent(*arguments).stdout
    assert "against Monsters" in gwent(*arguments, "--csv").stdout.splitlines()[0]
    assert gwent("tournament", "random", "--deck", "monsters").exit_code == 2


def test_an_endless_effect_is_named_by_the_report_the_log_and_the_replay(tmp_path):
    (tmp_path / "deck.txt").write_text("leader: King Bran\n24 Doppler")
    match = (
        "classic",
        "random",
        "--cards",
        shipped("xml") / "example_pack.xml",
        "--deck",
        tmp_path / "deck.txt",
    )
    assert simulate(*match, "--record", tmp_path / "games", games=2)["stopped_effects"] == {"Doppler": 2}
    assert (
        "Doppler would not end, and was stopped, in 2 games"
        in gwent("simulate", *match, "--games", 2, "--seed", 1, "--jobs", 1).stdout
    )
    record = next((tmp_path / "games").iterdir())
    assert "The effect of Doppler would not end" in gwent("log", record).stdout
    assert "Doppler has an effect that would not end" in gwent("replay", record, "--plain").stdout


def test_the_openers_are_compared_on_the_same_deals_without_those_that_had_no_toss():
    flags = "classic", "classic", "--deck-a", "monsters"
    run = simulate(*flags, games=100)
    without = simulate(*flags, "--deck", "scoiatael", games=4)
    a, b = run["by_opener"].values()
    assert (a["games"], b["games"]) == (40, 40)
    assert run["opening_gain"] == pytest.approx(a["score"] - b["score"])
    assert run["opening_gain_ci95"][0] < run["opening_gain"] < run["opening_gain_ci95"][1]
    assert a["score_ci95"][0] < a["score"] < a["score_ci95"][1]
    assert (without["by_opener"]["a"]["games"], without["opening_gain"]) == (0, None)
    text = gwent("simulate", *flags, "--games", 10, "--jobs", 1).stdout
    assert "B with Nilfgaard" in text
    assert "2 games had no toss" in text


def test_an_entrant_may_bring_its_deck_and_a_bot_may_have_an_at_sign_of_its_own(tmp_path):
    (bot := tmp_path / "me@home.py").write_text(BOTS.read_text())
    specs = (
        "classic@monsters",
        "Classic:repaired=true@starter",
        f"{bot}:Steady:motto=a@b",
        f"{bot}:Steady@skellige",
    )
    field = json.loads(gwent("tournament", *specs, "--games", 2, "--jobs", 1, "--json").stdout)["standings"]
    assert {one["name"]: one["deck"] for one in field} == {
        "classic@monsters": "Monsters",
        "classic:repaired=true@starter": "Starter",
        specs[2]: None,
        specs[3]: "Skellige",
    }
    assert simulate("classic@starter", "random") == simulate("classic", "random", "--deck-a", "starter")
    with pytest.raises(GwentError, match="Did you mean monsters"):
        gwent("tournament", "classic@monstrs", "random")


def test_forfeits_come_before_a_verdict():
    report = gwent("simulate", "classic", "classic", "--games", 2, "--move-time", 1e-9, "--jobs", 1).stdout
    assert "This measures little. A forfeited 1 and B forfeited 1 of these games" in report
