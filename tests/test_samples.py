"""Every stored format has a frozen sample. Those that are not opened here are, beside their reader's tests.

The two numpy archives hold zeros, so that they are small.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from gwent_cli import GwentError, load_cards, load_deck, make_agent
from gwent_cli.career.drafts import read_draft
from gwent_cli.career.puzzles.progress import load_progress
from gwent_cli.engine import read_position
from gwent_cli.training.learner import Learner
from tests.command import gwent
from tests.table import position

SAMPLES = Path(__file__).with_name("samples")


def test_every_sample_is_named_by_a_test():
    tests = "".join(path.read_text(encoding="utf-8") for path in SAMPLES.parent.rglob("test_*.py"))
    assert [path.name for path in SAMPLES.iterdir() if path.name not in tests] == []


def test_a_position_opens_and_gets_advice():
    game = read_position(SAMPLES / "position_1.json", load_cards())
    assert (game.scores, game.to_move) == ((7, 10), 0)
    advice = json.loads(gwent("advise", SAMPLES / "position_1.json", "--agent", "classic", "--json").stdout)
    assert advice["move"] in map(str, game.legal_moves())


def test_a_card_file_opens():
    added = load_cards(SAMPLES / "cards_1.xml").cards.keys() - load_cards().cards.keys()
    assert "doppler" in added


def test_weights_open_and_play():
    game, master = position(), make_agent(f"master:effort=0,weights={SAMPLES / 'weights_1.npz'}", seed=0)
    assert master.choose(game.view(0)).move in game.legal_moves()


def test_a_ghost_opens_and_plays():
    ghost = make_agent(f"ghost:of={SAMPLES / 'ghost_1.json'}", seed=0)
    assert str(ghost.choose(position(hand=["ves", "catapult"]).view(0)).move) == "play catapult"


def test_puzzle_progress_opens(home):
    home.mkdir()
    shutil.copy(SAMPLES / "puzzle_progress_1.json", home / "puzzles.json")
    progress = load_progress()
    assert (progress.streak(date(2026, 12, 30)), progress.helped) == (2, ["70"])
    assert (len(progress.solved), progress.costly) == (3, {"2026-12-28-190000-471c78": [20]})


def test_a_training_checkpoint_opens():
    assert Learner.from_checkpoint(SAMPLES / "checkpoint_1.npz").games == 256


def test_a_deck_may_name_its_format_and_a_later_one_is_refused(tmp_path):
    path, text = tmp_path / "deck.txt", (SAMPLES / "deck_1.txt").read_text(encoding="utf-8")
    path.write_text(f"format: 1\n{text}", encoding="utf-8")
    assert load_deck(path) == load_deck(SAMPLES / "deck_1.txt")
    path.write_text(f"format: 2\n{text}", encoding="utf-8")
    with pytest.raises(GwentError, match="line 1: has deck format '2'"):
        load_deck(path)


def test_a_draft_opens():
    draft = read_draft(SAMPLES / "draft_1.json", load_cards())
    assert (draft.deck.name, len(draft.deck.cards), draft.saved.cards, draft.file) == ("Raiders", 3, (), None)


@pytest.mark.parametrize("spec", ["~x9/bot.py", "ghost:of=~x9/me.json", "master:weights=~x9/weights.npz"])
def test_a_file_in_the_home_of_an_unknown_user_cannot_be_read(spec):
    with pytest.raises(GwentError, match=r"~x9.*cannot be read"):
        make_agent(spec, seed=0)
