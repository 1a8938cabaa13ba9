from pathlib import Path

import pytest

from gwent_cli import load_deck
from gwent_cli.arena.games import duel, play_games
from gwent_cli.arena.pairing import Entrant, pair
from gwent_cli.arena.referee import Referee
from gwent_cli.arena.tactics import RuleKey, RuleStats, TacticStats
from gwent_cli.records.reader import parse_record
from gwent_cli.workers.pool import Pool
from tests.command import BOTS, simulate

MONSTERS, NILFGAARD = load_deck("monsters"), load_deck("nilfgaard")


def records(a, b, deck):
    outcomes = map(Referee(recording=True).play, pair(a, b, deck, seed=3, number=0))
    return [parse_record(outcome.record, Path("game")) for outcome in outcomes]


def deal(record):
    start = record.steps[0].game._state
    return [(side.hand, side.deck) for side in start.sides]


def against_random(bot, **rules):
    """The bot is B, and takes each seat once."""
    games = pair(Entrant("random"), Entrant(f"{BOTS}:{bot}"), MONSTERS, seed=1, number=0)
    return [Referee(**rules).play(game) for game in games]


def test_a_pair_is_one_deal_with_the_agents_swapped():
    first, second = records(Entrant("random"), Entrant("aggressive"), MONSTERS)
    assert (deal(first), first.last_view.opener) == (deal(second), second.last_view.opener)
    assert [player.agent for player in first.setup.players] == ["random", "aggressive"]
    assert [player.agent for player in second.setup.players] == ["aggressive", "random"]


def test_with_decks_of_their_own_a_pair_swaps_only_who_opens():
    first, second = records(Entrant("random", MONSTERS), Entrant("aggressive", NILFGAARD), None)
    assert deal(first) == deal(second)
    assert first.setup.decks == second.setup.decks == (MONSTERS, NILFGAARD)
    assert (first.last_view.opener, second.last_view.opener) == (0, 1)


def test_the_deals_do_not_depend_on_the_agents():
    ours, _ = records(Entrant("random"), Entrant("aggressive"), MONSTERS)
    theirs, _ = records(Entrant("classic"), Entrant("classic"), MONSTERS)
    assert deal(ours) == deal(theirs)


def test_an_agent_meets_itself_with_different_seeds():
    games = pair(Entrant("random"), Entrant("random"), MONSTERS, seed=1, number=0)
    assert len({player.seed for game in games for player in game.players}) == 4


def test_a_duel_gives_the_numbers_of_the_command():
    with Pool(1) as pool:
        tally = duel(pool, Entrant("classic"), Entrant("random"), [MONSTERS, NILFGAARD], games=12, seed=1)
    command = simulate("classic", "random", "--deck", "monsters", "--deck", "nilfgaard", games=12)
    assert tally.overall.pairs == command["pairs"]
    assert round(tally.turns / 12, 3) == command["turns_per_game"]


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("Raises", "raised RuntimeError: out of ideas"),
        ("Cheats", "cannot play ace_of_spades: that card is not in the hand."),
        ("ReturnsNothing", "expected a Move or its text, not NoneType."),
        ("Babbles", "gave int among its candidates"),
        ("Quits", "raised SystemExit: 3"),
    ],
)
def test_a_bot_that_misbehaves_forfeits_and_leaves_a_record(bot, why):
    for seat, outcome in zip((1, 0), against_random(bot), strict=True):
        assert (outcome.winner, outcome.forfeit.side) == (0, 1)
        assert outcome.forfeit.why.startswith(why)
        record = parse_record(outcome.record, Path("game"))
        assert record.concession == (seat, outcome.forfeit.why)
        assert len(record.last_view.history) == outcome.turns


def test_a_traceback_starts_in_the_bots_own_file():
    first_frame = against_random("Raises")[0].forfeit.traceback.splitlines()[1]
    assert str(BOTS) in first_frame


def test_a_bot_that_overruns_forfeits_and_is_told_where_it_stood():
    games = pair(Entrant(f"{BOTS}:Dawdles"), Entrant(f"{BOTS}:Dawdles"), MONSTERS, seed=1, number=0)
    forfeit = Referee(move_time=0.3).play(games[0]).forfeit
    assert forfeit.why == "took more than 0.3 s over a move"
    assert "in choose_action" in forfeit.traceback


def test_a_clock_changes_no_game_that_keeps_to_it():
    timed, free = against_random("Steady", move_time=60), against_random("Steady")
    assert [outcome[:4] for outcome in timed] == [outcome[:4] for outcome in free]


def test_a_bot_that_keeps_ending_its_process_forfeits():
    _, game = pair(Entrant("random"), Entrant(f"{BOTS}:Crashes"), MONSTERS, seed=1, number=0)
    with Pool(1) as pool:
        (outcome,) = play_games(pool, [game])
    assert (outcome.winner, outcome.forfeit.side) == (0, 1)
    assert parse_record(outcome.record, Path("game")).concession.seat == 0


def test_a_game_counts_once_for_a_tactic_however_often_it_fired():
    tactics = TacticStats()
    tactics.add_game({RuleKey("SPY", "early", 1): 2, RuleKey("SPY", "late", 2): 1}, 1.0)
    tactics.add_game({RuleKey("SPY", "early", 1): 1}, 0.0)
    tactics.add_game({RuleKey("SPY", "early", 1): 1}, None)
    assert tactics.use("SPY") == RuleStats(fired=5, wins=1, losses=1)
    assert tactics.use("SPY", "late", 2) == RuleStats(fired=1, wins=1)
    assert tactics.rules_by_tactic() == {"SPY": ["early", "late"]}


@pytest.mark.parametrize("spec", ["classic", "veteran", "master:effort=0", "maud", "corvin"])
def test_keeping_a_record_or_a_trace_changes_no_game(spec, monkeypatch):
    def facts(outcome):
        return outcome.winner, outcome.turns, outcome.gap, [stats.rules_fired for stats in outcome.stats]

    decks = [load_deck(name) for name in ("northern_realms", "skellige", "maud")]
    games = [pair(Entrant(spec), Entrant(spec), deck, 1, 0)[0] for deck in decks]
    plain = [facts(Referee().play(game)) for game in games]
    assert [facts(Referee(recording=True).play(game)) for game in games] == plain
    monkeypatch.setattr("gwent_cli.arena.referee.is_tracing", lambda: True)
    assert [facts(Referee().play(game)) for game in games] == plain
