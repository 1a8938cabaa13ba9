import json
import shutil
from dataclasses import replace

import pytest

from gwent_cli import load_cards, load_deck
from gwent_cli.career.matchup import Matchup, rematch
from gwent_cli.career.profile import load_profile
from gwent_cli.career.progress import FIRST_RATING, beaten, current_rating, suggestion
from gwent_cli.career.saves import latest_record
from gwent_cli.career.session import Session
from gwent_cli.files import shipped
from gwent_cli.flow.display import Display
from gwent_cli.records.reader import read_record
from gwent_cli.records.setup import ResumeInfo
from tests.seat import Seat, setup
from tests.table import PACK


def even(opponent="pim"):
    return setup("skellige", opponent, None)


def finish(start, *, wins, hint=False):
    """Returns the session, after one side has given up."""
    with Session(start) as session:
        session.open(Display())
        if hint:
            session.note_hint()
        session.concede(int(wins))
    return session


def leave(start, *, hint=False):
    with Session(start) as session:
        session.open(Display())
        if hint:
            session.note_hint()
    return latest_record()


def as_the_first_release_wrote(path):
    header, *moves = path.read_text().splitlines(keepends=True)
    path.write_text(
        json.dumps(json.loads(header) | {"about": {}}, separators=(",", ":")) + "\n" + "".join(moves)
    )


@pytest.mark.parametrize(
    ("stakes", "matchup"),
    [
        ("rated", Matchup("skellige", "pim")),
        ("rated", Matchup("skellige", "suggested", "Even")),
        ("rated", Matchup("skellige", "classic")),
        ("rated", Matchup("skellige", "pim", "skellige")),
        ("stronger_deck", Matchup("northern_realms", "pim", "own")),
        ("weaker_deck", Matchup("starter", "aurelia", "own")),
        ("stronger_deck", Matchup("northern_realms", "aurelia", "prologue")),
        ("opponent", Matchup("skellige", "pim:mistakes=1")),
        ("opponent", Matchup("skellige", "random")),
        ("", Matchup("skellige", "human")),
    ],
)
def test_what_a_match_is_played_for(stakes, matchup):
    assert matchup.setup(load_cards(), 1).about.stakes == stakes


def test_a_chosen_deck_is_not_rated_even_at_the_same_level(tmp_path):
    text = (shipped("decks") / "skellige.txt").read_text(encoding="utf-8")
    (path := tmp_path / "other.txt").write_text(text.replace("name: ", "name: Other "), encoding="utf-8")
    assert setup("skellige", "pim", str(path)).about.stakes == "chosen_deck"


def stakes_with(deck):
    return (
        Matchup(opponent="corvin").setup_with(deck, 1, allow_illegal=True, seed_is_known=False).about.stakes
    )


def test_an_illegal_deck_or_one_with_top_cards_is_not_rated():
    deck = load_deck("skellige")
    assert stakes_with(replace(deck, cards=deck.cards[:12])) == "illegal_deck"
    assert stakes_with(replace(deck, cards=deck.cards[1:], top=deck.cards[:1])) == "illegal_deck"


def test_custom_cards_count_only_if_they_are_in_a_deck():
    deck = load_deck("skellige", cards=PACK)
    custom = next(card for card in PACK.cards.values() if card.id not in load_cards().cards)
    assert stakes_with(deck) == "rated"
    assert stakes_with(replace(deck, cards=(*deck.cards, custom))) == "custom_cards"


def test_a_chosen_seed_is_not_rated_nor_is_its_rematch():
    seeded = Matchup("skellige", "pim").setup(load_cards(), 1, seed_is_known=True)
    assert seeded.about.stakes == rematch(seeded).about.stakes == "known_deal"


def test_a_rated_win_climbs():
    outcome = finish(even(), wins=True).outcome
    assert outcome.before == FIRST_RATING < outcome.after == current_rating(load_profile().results)
    assert (outcome.next_up, outcome.beat_champion) == ("hrolf", False)


@pytest.mark.parametrize(("their_deck", "hint"), [("prologue", False), (None, True)])
def test_an_unrated_win_is_kept_but_changes_nothing(their_deck, hint):
    outcome = finish(setup("skellige", "aurelia", their_deck), wins=True, hint=hint).outcome
    results = load_profile().results
    assert (len(results), beaten(results), suggestion(results)) == (1, set(), "pim")
    assert (outcome.after, outcome.beat_champion) == (FIRST_RATING, False)
    assert outcome.unrated == ("hinted" if hint else "stronger_deck")


def test_a_hint_is_no_way_out_of_a_loss():
    assert finish(even(), wins=False, hint=True).outcome.after < FIRST_RATING


def test_a_hint_is_stored_at_once_with_its_move():
    seat = Seat(Session(even()))
    seat.press("p", "enter", "H", "y")
    record = read_record(latest_record())
    assert record.setup.about.hinted == (len(record.steps),) != (0,)


def test_a_hint_outlasts_quitting_but_not_a_rematch():
    record = read_record(leave(even(), hint=True))
    assert finish(record, wins=True).outcome.unrated == "hinted"
    assert Session(rematch(record.setup)).stakes == "rated"


def test_a_resumed_match_is_still_rated():
    assert finish(read_record(leave(even())), wins=True).outcome.after > FIRST_RATING


def test_a_lost_match_is_not_won_again_from_a_copy(tmp_path):
    copy = shutil.copy(path := leave(even()), tmp_path / "copy.jsonl")
    finish(read_record(path), wins=False)
    assert finish(read_record(copy), wins=True).outcome.unrated == "copy"


def test_a_finished_match_of_the_first_release_keeps_its_rating_and_its_rung(home):
    finish(setup("northern_realms", "dagna", "own"), wins=True)
    as_the_first_release_wrote(latest_record())
    (home / "profile.json").unlink()
    results = load_profile().results
    assert (current_rating(results) > FIRST_RATING, suggestion(results)) == (True, "corvin")


def test_an_unfinished_one_goes_on_unrated():
    as_the_first_release_wrote(path := leave(setup("northern_realms", "dagna", "own")))
    assert finish(read_record(path), wins=True).outcome.unrated == "stronger_deck"


@pytest.mark.parametrize("about", [ResumeInfo(campaign="mine"), ResumeInfo(tutorial=True)])
def test_the_campaign_and_the_tutorial_have_no_stakes(about):
    session = finish(replace(even(), about=about), wins=True)
    assert (session.stakes, session.outcome, session.next_opponent) == ("", None, None)
    assert Session(replace(even(), about=about)).ladder_match_ahead is None


def test_the_next_opponent_meets_the_same_deck_on_even_terms():
    with Session(even()) as session:
        session.open(Display())
        session.concede(1)
        session.challenge_next_opponent()
        ahead = session.ladder_match_ahead
    assert (ahead.players[1].agent, ahead.decks[0].name, ahead.about.stakes) == ("hrolf", "Skellige", "rated")
