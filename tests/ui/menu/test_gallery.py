from gwent_cli import load_cards
from gwent_cli.ui.art.lookup import flavour_of
from gwent_cli.ui.menu.gallery import shelves
from tests.menu import menu


def test_every_card_and_leader_is_on_one_shelf():
    cards = load_cards()
    shelved = [card.id for shelf in shelves(cards).values() for card in shelf]
    assert sorted(shelved) == sorted([*cards.cards, *cards.leaders])


def test_the_keys_and_the_mouse_reach_any_card():
    window = menu().click("Card gallery")
    assert "Foltest: King of Temeria" in window.text
    assert "Leader of Nilfgaard" in window.press("tab").text
    last = shelves(load_cards())["monsters"][-1]
    assert last.name in window.click("Monsters").press("end", "down").text
    assert window.press("home", "enter", "right").page.top().card is shelves(load_cards())["monsters"][1]


def test_a_search_finds_a_card_with_its_flavour():
    window = menu((132, 50)).press("a", "/", *"zz", "enter")
    assert "No card matches" in window.text
    window.press("c-u", *"ves", " ", "5", "enter", "enter")
    assert flavour_of(load_cards().card("ves"))[:20] in window.text
    assert "close-up" in window.press("escape").footer
