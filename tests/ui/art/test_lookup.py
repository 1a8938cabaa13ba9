from dataclasses import replace
from itertools import combinations

import pytest

from gwent_cli import load_cards
from gwent_cli.ai.ladder.roster import ladder
from gwent_cli.cards.pictures import PORTRAIT_FILES, is_stored_form
from gwent_cli.ui.art.album import album
from gwent_cli.ui.art.lookup import ALBUMS, flavour_of, picture_of, portrait
from gwent_cli.ui.words.signs import ABILITY_SIGNS, ability_sign, label_of
from tests.table import PACK

STANDARD = load_cards()
ALL = [*STANDARD.cards.values(), *STANDARD.leaders.values()]


def test_every_card_and_leader_is_drawn_once_and_nothing_else_is():
    assert sorted(key for name in ALBUMS for key in album(name)) == sorted(card.id for card in ALL)


def test_no_two_pictures_are_alike():
    pictures = {card.id: picture_of(card) for card in ALL}
    pictures |= {(file, key): picture for file in PORTRAIT_FILES for key, picture in album(file).items()}
    alike = [
        (one, other)
        for one, other in combinations(pictures, 2)
        if sum(map(str.__ne__, pictures[one].pixels, pictures[other].pixels)) < 24
    ]
    assert alike == []


def test_each_has_flavour_text_of_its_own():
    assert len({flavour_of(card) for card in ALL} - {""}) == len(ALL)


def test_each_opponent_has_a_face_a_greeting_and_last_words():
    for rival in ladder().values():
        assert portrait(rival.id) != portrait("nobody")
        assert all((rival.greeting, rival.on_winning, rival.on_losing))


def test_a_name_on_the_table_is_whole_words_or_a_nickname():
    cut = [label_of(card) for card in ALL if not set(label_of(card).split()) <= words_in(card.name)]
    assert sorted(cut) == ["Bear", "Borch", "Ciri", "Saskia", "Smith", "Warship", "Young Bear"]


def words_in(name):
    return set(name.replace(":", "").split())


def test_every_ability_has_a_sign_of_its_own():
    assert all(ability_sign(card) for card in STANDARD.cards.values() if card.abilities)
    assert len({sign.mark for sign in ABILITY_SIGNS.values()}) == len(ABILITY_SIGNS)


def test_a_custom_card_gets_a_picture_from_its_row_and_ability():
    plain = replace(STANDARD.card("ves"), id="mine")
    kinds = [plain, replace(plain, rows=("siege",)), replace(plain, abilities=("spy",))]
    assert len({picture_of(card) for card in kinds}) == len(kinds)


@pytest.mark.parametrize("kind", ["unit", "hero", "special", "weather"])
def test_any_custom_card_gets_a_picture(kind):
    cards = [replace(card, id="mine") for card in PACK.cards.values() if card.kind == kind]
    assert cards
    assert all(is_stored_form(picture_of(card).pixels) for card in cards)
