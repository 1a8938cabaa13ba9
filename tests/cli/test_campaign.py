import json
import re
import shutil
import sys

import pytest
from typer.testing import CliRunner

from gwent_cli import GwentError
from gwent_cli.career.campaign.definition import DIFFICULTIES
from gwent_cli.cli.campaign import Level
from gwent_cli.cli.family import family
from tests.campaign import INNS, beating, opened, played
from tests.command import gwent


def typing(*lines, arguments=("Inns",)):
    typed = "".join(f"{line}\n" for line in lines)
    result = CliRunner().invoke(family(), ["campaign", *arguments], input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def status(*name):
    return json.loads(gwent("campaign", *name, "--status", "--json").stdout)


def test_a_new_campaign_has_the_starter_deck_and_a_small_purse():
    gwent("campaign", "--seed", 5)
    found = status()
    assert (found["crowns"], found["beaten"], found["finished"], found["seed"]) == (30, [], False, 5)
    assert (sum(found["cards"].values()), found["cards"]["ballista"], len(found["leaders"])) == (31, 2, 4)


def test_the_flag_offers_every_difficulty():
    assert list(Level) == list(DIFFICULTIES)


def test_status_makes_no_campaign_and_works_while_one_is_open(home):
    with pytest.raises(GwentError, match="no campaign called 'Inns'"):
        status("Inns")
    with opened() as game:
        game.change(beating, "miller")
        assert status("inns")["beaten"] == ["miller"]
        assert "Next: shop in the Ford, then play the regulars." in gwent("campaign", "--status").stdout


def test_a_named_campaign_keeps_its_terms_and_without_a_name_other_terms_begin_another():
    gwent("campaign", "Ciri", "--difficulty", "HARD", "--seed", 1)
    gwent("campaign", "Ciri", "--difficulty", "hard", "--seed", 1)
    with pytest.raises(GwentError, match="Ciri has begun, and keeps its own --difficulty"):
        gwent("campaign", "Ciri", "--difficulty", "easy")
    gwent("campaign", "--difficulty", "easy")
    names = re.findall(r"^(.*): (\w+)", gwent("campaign", "--list").stdout, re.MULTILINE)
    assert sorted(names) == [("Ciri", "hard"), ("My campaign", "easy")]


@pytest.mark.parametrize("name", ["", "...", "a\x1bb", "x" * 31])
def test_a_name_that_will_not_do_is_refused(name, home):
    with pytest.raises(GwentError, match="A campaign's name"):
        gwent("campaign", name)
    assert list(home.rglob("*.json")) == []


def test_no_name_leads_out_of_the_folder(home):
    gwent("campaign", "../../up")
    assert [path.parent for path in home.parent.rglob("*.json")] == [home / "campaigns"]


def test_plain_mode_buys_wagers_quits_and_resumes():
    first = typing("next", "1", "yes", "next", "11", "8", "quit", arguments=("Inns", "--from", str(INNS)))
    assert "Bought from the tinker: Decoy" in first
    assert "Always in their hand: Griffin." in first
    assert "with your wager on the table. To go on: gwent campaign Inns" in first
    assert (status()["crowns"], status()["wager"]) == (2, 8)
    assert "You lost 8 crowns to the miller." in typing("concede")
    assert (status()["crowns"], status()["wager"], status()["matches"]) == (2, 0, 1)


def test_plain_mode_offers_a_pick_and_travels_to_a_tournament():
    with opened() as game:
        game.change(beating, "miller")
        game.change(played, "regulars")
        card = game.journey.progress.offer.cards[1]
    text = typing("back", "2", "no", "map", "2", "1", "yes", "yes", "concede")
    assert "The way to the Keep is open." in text
    assert "Semi-final: You against The steward; Lady Ash against Player 1." in text
    assert "You can enter again" in text
    assert (status()["cards"][card], status()["crowns"]) == (1, 35)


def test_plain_mode_opens_the_deck_and_the_album():
    opened().close()
    text = typing("deck", "remove Ves", "back", "album", "Scorch", "back", "2", "0")
    assert "For completing Both Banks" in text
    assert "Your deck is not legal." in text


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_in_a_terminal_a_killed_match_goes_on_and_its_end_leads_back_to_the_place():
    from tests.terminal import GWENT, Terminal

    opened().close()
    command = [*GWENT, "campaign", "--speed", "instant"]
    with Terminal(command) as terminal:
        terminal.until("go there").send("\r").until("Who is here").send("j\r").until("Wager").send("\r")
        terminal.until("keep")
    with Terminal(command) as terminal:
        terminal.until("keep").send("c").until("Y concedes").send("y").until("go on").send("n")
        terminal.until("You lost 10 crowns to the miller.").send("q").until("go there").send("q")
        assert (terminal.finish(), bool(terminal.is_restored)) == (0, True)
    assert status()["crowns"] == 10


def test_the_plain_menu_begins_a_campaign():
    text = CliRunner().invoke(family(), [], input="0\n3\nquit\n", catch_exceptions=False).output
    assert "You set out from White Orchard." in text
    assert status()["difficulty"] == "hard"


def test_a_match_that_ended_elsewhere_is_reported_when_the_campaign_opens():
    opened().close()
    assert "That is not one of the choices." in typing("2", "ten", "10", "keep", "quit")
    CliRunner().invoke(family(), ["play", "--resume"], input="concede\n", catch_exceptions=False)
    assert "You lost 10 crowns to the miller." in typing()
    assert "You lost" not in typing()


def test_a_copied_save_goes_by_its_files_name(home):
    opened().close()
    shutil.copy(home / "campaigns/inns.json", home / "campaigns/backup.json")
    assert "To go on: gwent campaign backup" in typing(arguments=["backup"])
