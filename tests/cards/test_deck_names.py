from dataclasses import replace

import pytest

from gwent_cli import load_deck
from gwent_cli.cards.deck_names import DeckNames
from gwent_cli.cards.saving import save_deck, saved_path


@pytest.mark.parametrize("name", ["Mine", "Mine 2", "🐺", "ß" * 100])
def test_a_taken_name_gives_way_to_one_with_a_file_of_its_own(name):
    save_deck(replace(load_deck("starter"), name=name), saved_path(name))
    assert not saved_path(DeckNames().free(name)).exists()
    assert DeckNames(own=saved_path(name)).free(name) == name


def test_a_name_with_results_is_not_offered_again():
    assert DeckNames().free("Monsters", retired=["My Monsters"]) == "My Monsters 2"
