"""Lists as people really write them. Each gives the right cards, with a note on any guess, or a fault."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gwent_cli import load_cards
from gwent_cli.cards.deck_list.reader import read_list

BRAN = "leader: King Bran\n"


def read(text, **options):
    return read_list(text, Path("list.txt"), load_cards(), **options)


def cards_of(reading):
    """As in `2 Catapult, Ves`, by short names."""
    assert list(map(str, reading.deck_faults())) == []
    assert [leader.id for leader in reading.leaders] == ["king_bran"]
    counts = Counter(card.short_name for card in reading.cards)
    return ", ".join(f"{count} {name}".removeprefix("1 ") for name, count in counts.items())


TYPED = {
    "## Heroes\n### Siege: 2x Catapult\n# Ves\nThaler # a fine spy, this one": "2 Catapult, Thaler",
    "#1 Geralt\n#2 Catapult\n#3 Catapult": "Geralt, 2 Catapult",
    "Spies (Thaler, Dijkstra)\nCatapult (both)\nDecoy х2": "Thaler, Dijkstra, 2 Catapult, 2 Decoy",
    "-- Geralt\n--- 2 Catapult\n== Ves ==\n[Thaler]\n[[Roche]]": "Geralt, 2 Catapult, Ves, Thaler, Roche",
    "> Geralt\n-> Ves\n=> 2 Decoy\n⚔️ Ciri\n→ Roche\na) Thaler": "Geralt, Ves, 2 Decoy, Ciri, Roche, Thaler",
    "--Geralt\n**Ves**\n__2 Decoy__\n`Ciri`\n* **Catapult** x2": "Geralt, Ves, 2 Decoy, Ciri, 2 Catapult",
    "1. 2 Catapult\n2) Ves\n10. Decoy x3": "2 Catapult, Ves, 3 Decoy",
    "two Catapults\nThree Ghouls\n2 Harpies\nDecoy (2 copies)": "2 Catapult, 3 Ghoul, 2 Harpy, 2 Decoy",
    "Heroes: Geralt, Ciri\nSpies - Thaler and Dijkstra": "Geralt, Ciri, Thaler, Dijkstra",
    "Siege: Catapult\nMedic: Yennefer\n**Specials (3):** 2 Decoy; Scorch": (
        "Catapult, Yennefer, 2 Decoy, Scorch"
    ),
    "Heroes: Geralt; Weather: Frost, Fog x2, and Rain.": "Geralt, Frost, 2 Fog, Rain",
    "Close combat: 2 Ghoul + Ves\nRanged: none\nSpies: 2\nTotal: 25 cards": "2 Ghoul, Ves",
    "Deck: Geralt, Ves": "Geralt, Ves",
    "Thaler (spy, siege)\nGeralt [hero]\nVes - close combat\nCatapult x2 (tight bond)": (
        "Thaler, Geralt, Ves, 2 Catapult"
    ),
    "Catapult - siege - x2\nVes: melee\nCiri (15 strength)\nDecoy — 2": "2 Catapult, Ves, Ciri, 2 Decoy",
    "Mysterious Elf (Avallac'h)\nDandelion (horn)\nBorch - scorch": "Elf, Dandel., Villen",
    "Crone (Brewess)\nVampire, Bruxa\nHarpy, Celaeno Harpy\nGhoul, Ghoul": (
        "Brewess, Bruxa, Harpy, Celaeno, 2 Ghoul"
    ),
    "Yen\nJaskier\nMousesack\n2 Poor F***ing Infantry\nPoor F*cking Infantry\nPFI": (
        "Yennefer, Dandel., Ermion, 4 Infantry"
    ),
    "Skellige Isles\nNorthern Kingdoms:\nCommander Horn\nClear Skies": "Horn, Clear",
    "Catapult,2,Decoy,3\nVes | 1": "2 Catapult, 3 Decoy, Ves",
    "Yennefer,Hero,Medic\nVillentretenmerth,1,Scorch\nDandelion, Horn": "Yennefer, Villen, Dandel., Horn",
    "2 Decoy\n1 Decoy": "3 Decoy",
    "Nekker (2)\nDecoy (3)": "2 Nekker, 3 Decoy",
    "8 Catapult": "8 Catapult",
}
TABLES = {
    "Heroes,Units,Specials\nGeralt,2 Catapult,Decoy\n,Ves,": "Geralt, 2 Catapult, Decoy, Ves",
    "| Row | Cards |\n|-|-|\n| Melee | Geralt, 3x Ghoul |": "Geralt, 3 Ghoul",
    "Card Name,Power,Card Count\nCatapult,8,2": "2 Catapult",
    "Card;# of copies;Max copies\nCatapult;1;2\nDecoy;2,0;3": "Catapult, 2 Decoy",
    "No. of cards\tCard\n2\tCatapult": "2 Catapult",
    "#,Card\n2,Catapult\n1,Ves\n1,Thaler": "2 Catapult, Ves, Thaler",
    "Card,Strength,In deck\nCatapult,8,2\nCiri,15,0": "2 Catapult",
    "| **Card** | Copies |\n|:--|--:|\n| Catapult | 2 |\n| Ves | 1 |\n\n2 Decoy": "2 Catapult, Ves, 2 Decoy",
    "+------+-----+\n| Card | Qty |\n+------+-----+\n| Decoy | 2 |\n+------+-----+": "2 Decoy",
    "Card       Power  Qty\n---------  -----  ---\nCatapult   8      2\nDecoy             3": (
        "2 Catapult, 3 Decoy"
    ),
    "Card,Qty\nCatapult,2\nTotal,2\n\nQty,Card\n3,Decoy": "2 Catapult, 3 Decoy",
    "Card,Ability,Qty\nVillentretenmerth,Scorch,1\nDecoy,Decoy,2": "Villen, 2 Decoy",
    "id,name,count\ncatapult,Catapult,2": "2 Catapult",
}
NOTED = {
    "## Cut and thrust\nVes": ("Ves", "took 'Cut and thrust' for a heading"),
    "#,Card\n1,Geralt\n2,Catapult\n5,Ves": ("Geralt, Catapult, Ves", "for row numbers"),
    "Card,Qty,,Card,Qty\nVes,1,,Decoy,2\nCatapult,2,,,": ("Ves, 2 Decoy, 2 Catapult", "columns for one deck"),
    "Qty,Units,Qty,Specials\n2,Catapult,3,Decoy\n,,1,Scorch": (
        "2 Catapult, 3 Decoy, Scorch",
        "columns for one deck",
    ),
    "# Melee: Geralt, Ves\nThaler": ("Thaler", "with the cards that it names"),
    "Geralt // Ciri": ("Geralt", "with the cards that it names"),
    "Catapult # x2": ("Catapult", "changes nothing"),
    "Ves\n// cut these\nThaler": ("Ves, Thaler", "changes nothing"),
    "Scorch:\nVillentretenmerth": ("Villen", "took 'Scorch' for a heading"),
    "Ves ❌\nThaler": ("Thaler", "left out Ves"),
    "Karte;Im Deck\nVes;WAHR\nCiri;FALSCH": ("Ves", "left out Cirilla"),
    "Catapult I\nCatapult II": ("2 Catapult", "numbers of single copies"),
    "Card,Qty,Missing\nCatapult,2,1": ("2 Catapult", "skipped column 'Missing'"),
    "Card,Qty\nSpies,Thaler\nVes,1": ("Ves", "skipped 'Thaler'"),
    "Nekker (1)\nGhoul (1)\nNekker (2)\nNekker (3)": ("3 Nekker, Ghoul", "numbers of single copies"),
    "Ghoul (1)\nGhoul (2)\nGhoul (3)": ("3 Ghoul", "numbers of single copies"),
    "Nekker\nNekker (2)\nNekker (3)": ("3 Nekker", "numbers of single copies"),
    "Nekker 1\nNekker 2": ("2 Nekker", "numbers of single copies"),
    "Nekker (1/3)\nNekker (2/3)": ("2 Nekker", "numbers of single copies"),
    "Nekker 1 of 3\nGhoul (3 of 3)\nArachas (copy 2)": ("Nekker, Ghoul, Arachas", "numbers of single copies"),
    "Card,Copy\nNekker,1\nNekker,2\nVes,1": ("2 Nekker, Ves", "column 'Copy' for the numbers of single"),
    "Decoy 2/3": ("2 Decoy", "for counts"),
    "Geralt (15)\nNekker (2)\nDecoy": ("Geralt, Nekker, Decoy", "for powers"),
    "2 Catapult (8)\nCommando (4) x3": ("2 Catapult, 3 Commando", "for powers"),
    "15 Geralt\n5 Ves\n8 Catapult": ("Geralt, Ves, Catapult", "for powers"),
    "Catapult,8,2\nDecoy,,3": ("2 Catapult, 3 Decoy", "column 2 for powers"),
    "1 Geralt\n2 Catapult\n3 Ves\n4 Decoy": ("Geralt, Catapult, Ves, Decoy", "for row numbers"),
    "1,Geralt,1\n2,Catapult,2\n3,Ves,1": ("Geralt, 2 Catapult, Ves", "column 1 for row numbers"),
    "1 Ves\n2 Catapult\n3 Decoy": ("Ves, 2 Catapult, 3 Decoy", "though they run like row numbers"),
    "No.,Card\n1,Ves\n2,Catapult\n3,Decoy": ("Ves, Catapult, Decoy", "column 'No.' for row numbers"),
    ",name,count\n0,Ves,1\n1,Catapult,2": ("Ves, 2 Catapult", "column 1 for row numbers"),
    "Card #,Card\n7,Ves\n2,Catapult\n3,Decoy": ("Ves, Catapult, Decoy", "for row numbers"),
    "Karte;Stärke;Anzahl\nCatapult;8;2\nVes;5;1": ("2 Catapult, Ves", "column 'Anzahl' for counts"),
    "Card,Owned,In deck\nCatapult,2,1\nVes,1,\nDecoy,3,2": ("Catapult, 2 Decoy", "skipped column 'Owned'"),
    "Card,Qty\nCatapult,2\nVes,": ("2 Catapult, Ves", "empty cell in column 'Qty' for 1"),
    "Card,Owned\nVes,TRUE\nCiri,FALSE\nThaler,y": ("Ves, Thaler", "left out Cirilla"),
    "Card,Copies,In deck?\nCatapult,2,x\nDecoy,3,": ("2 Catapult", "empty cell in column 'In deck?' for 0"),
    "- [x] Ves\n- [ ] Ciri\n✅ 2 Decoy\nThaler ✗\nRoche - no": (
        "Ves, 2 Decoy",
        "left out Cirilla Fiona Elen Riannon, Thaler and Vernon Roche",
    ),
    "- [ ] Ves\n- [ ] 2 Decoy": ("Ves, 2 Decoy", "none is ticked"),
    "Ves\n~~Ciri~~": ("Ves", "struck out"),
    "Card,Qty,Swap for\nVes,1,Thaler": ("Ves", "skipped column 'Swap for'"),
    "Card,Qty\nCatapult,2\n,2": ("2 Catapult", "names no card"),
    "Thaler (draws 2 cards)\nVes - play in round 2": ("Thaler, Ves", "skipped the remark 'play in round 2'"),
    "The big guns: Catapult x2\n== The rest ==\nVes": (
        "2 Catapult, Ves",
        "took 'The big guns' for a heading",
    ),
    "Ladies: Brewess, Weavess": ("Brewess, Weavess", "took 'Ladies' for a heading"),
    "Author: Ves, of Temeria\nThaler": ("Thaler", "is about the deck"),
    "#1 Geralt\nVes": ("Ves", "with the cards that it names"),
}
AMBIGUOUS = {
    'Faction: "",""': "there is no faction",
    "Ves\n## Not in deck\n- Ciri": "whether the cards under 'Not in deck'",
    "Ves (cut)": "whether Ves belongs to the deck",
    "Two of each: Catapult": "which cards 'Two of each' counts",
    "Card,Missing\nVes,Yes\nCiri,No": "what 'Yes' in column 'Missing' means for Ves",
    "Card,Notes\nCatapult,x2": "what 'x2' in column 'Notes' means",
    "Card,Status\nVes,Sideboard": "what 'Sideboard' in column 'Status' means",
    "Card,Qty,,Sideboard,Qty\nCatapult,2,,Scorch,1": "could be in column 'Qty' or column 'Qty'",
    "Card,Have/Total\nCatapult,1/2": "'1/2' is no count",
    "Card,Deck A,Deck B\nDecoy,1,2": "could be in column 'Deck A' or column 'Deck B'",
    "Card,Rating\nVes,4\nDecoy,4": "whether column 'Rating' holds the counts",
    "Card,Golden\nVes,yes\nDecoy,no": "whether column 'Golden' says which cards count",
    "Card,Qty\nVes,lots": "'lots' is no count",
    "Card,Qty\n,2\nVes,1": "no card's name",
    "Nekker (1)\nNekker (2)\nDecoy (3)": "whether 3 is the count of Decoy or the number of one copy",
    "Geralt (15)\nDecoy (2)\nCatapult (2)": "whether 15 is the count of Geralt of Rivia or its power",
    "2 Decoy 3": "could be in the numbers",
    "Catapult (need 2)": "whether 'need 2' holds the count",
    "Geralt - Ciri": "names both Geralt of Rivia and Cirilla",
    "Catapult,2,Decoy": "which cell is the card",
    "Ves\nSideboard:\nThaler": "whether the cards under 'Sideboard",
    "Heroes: Gerlat, Ciri": "no card 'Gerlat'. Did you mean Geralt of Rivia?",
    "-- Gerlat": "no card 'Gerlat'",
    "Ves, Hero, Thalor": "no card 'Thalor'",
    "Gaunter O'Dimm: Darkniss": "Did you mean Gaunter O'Dimm: Darkness?",
    "Ghoul Ghoul": "no card",
    "Roach": "version 4",
}


@pytest.mark.parametrize(("text", "cards"), (TYPED | TABLES).items())
def test_what_is_plain_is_read_without_a_word(text, cards):
    reading = read(BRAN + text)
    assert (cards_of(reading), reading.notes) == (cards, [])


@pytest.mark.parametrize(("text", "expected"), NOTED.items())
def test_a_guess_or_a_skip_gets_a_note(text, expected):
    reading = read(BRAN + text)
    assert cards_of(reading) == expected[0]
    assert expected[1] in " ".join(note.text for note in reading.notes)


@pytest.mark.parametrize(("text", "complaint"), AMBIGUOUS.items())
def test_what_is_ambiguous_is_a_fault_that_names_it(text, complaint):
    assert complaint in " ".join(fault.cause for fault in read(BRAN + text).faults)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Leader - King Bran",
            "**Leader:** Bran",
            "- leader = king_bran",
            "Leader card: King Bran (passive)",
        ),
        *("King Bran (leader)", "King Bran - Leader", "Leader\tKing Bran", "| Leader | King Bran |"),
        *(
            "Faction: Skellige Isles\nKing Bran",
            "Leader: King Bran, Faction: Skellige",
            "Faction: Skellige | Leader: Bran",
            "## Leader: King Bran",
        ),
        "Type,Card,In deck\nLeader,Crach an Craite,\nLeader,King Bran,1",
        "Card,In deck\nKing Bran,\nOlaf,0",
        "Leader,Card,Qty\nKing Bran,Olaf,0\nKing Bran,Cerys,0",
    ],
)
def test_the_leader_may_be_named_in_many_ways(text):
    assert cards_of(read(text)) == ""


@pytest.mark.parametrize(
    "title",
    [
        "2024 tournament deck",
        "Blue Stripes\n",
        "Light Longships\n",
        "Olaf and friends\n",
        "Sea, salt",
        "Olaf - my bear deck\n",
        "== Raiders ==",
    ],
)
def test_a_title_is_a_guess_so_it_gets_a_note(title):
    reading = read(f"{title}\n{BRAN}Olaf")
    assert (reading.name, cards_of(reading)) == (title.strip("= \n"), "Olaf")
    assert [note.line for note in reading.notes] == [1]


def test_lines_above_a_table_are_its_title_and_are_skipped():
    reading = read("Raiders,,\nPrinted on Monday,,\n,,\nCard,Qty,Row\nKing Bran,1,\nOlaf,1,close")
    assert (reading.name, cards_of(reading), [note.line for note in reading.notes]) == (
        "Raiders",
        "Olaf",
        [1, 2],
    )


@pytest.mark.parametrize("first", ["Gerlat", "Gerlat\n", "Yenefer", "Clan Brokvar Archr", "Light Lonship x2"])
def test_a_mistyped_first_card_is_no_title(first):
    [fault] = read(f"{first}\n{BRAN}Olaf").faults
    assert (fault.line, "Did you mean" in fault.cause) == (1, True)


def test_a_collection_counts_what_is_owned():
    assert cards_of(read(f"{BRAN}Card,Owned,In deck\nDecoy,3,1", collection=True)) == "3 Decoy"


STANDARD = [card for card in load_cards().cards.values() if card.copies]
FORMS = [
    "{n} {name}",
    "- {name} x{n}",
    "{name}: {n}",
    "{n}x {name} ({kind})",
    "{name};{n}",
    "{n}\t{id}\t{kind}",
]


@settings(max_examples=60)
@given(
    cards=st.lists(st.sampled_from(STANDARD), min_size=1, max_size=8, unique=True),
    form=st.sampled_from(FORMS),
)
def test_any_cards_in_any_form_are_read_whole(cards, form):
    lines = [form.format(n=card.copies, name=card.name, id=card.id, kind=card.kind) for card in cards]
    reading = read(BRAN + "\n".join(lines))
    assert (reading.faults, Counter(reading.cards)) == ([], {card: card.copies for card in cards})


PIECES = [
    *'\n\n\t,;|:#-x()[]"/ ',
    "  ",
    "2",
    "15",
    "Ves",
    "Decoy",
    "Card",
    "Qty",
    "Leader",
    "Spies",
    "yes",
    "top",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=24))
def test_any_jumble_is_read_or_refused_at_a_line(pieces):
    assert all(fault.line for fault in read(BRAN + "".join(pieces)).faults)
