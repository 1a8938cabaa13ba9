from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gwent_cli import GwentError, load_deck, make_agent
from gwent_cli.ai.ladder.opponents_file import parse_opponents
from gwent_cli.arena.pairing import Entrant, pair
from gwent_cli.arena.plan import check_agents
from gwent_cli.arena.referee import Referee

SAMPLE = (Path(__file__).parents[2] / "samples" / "opponents_1.toml").read_text(encoding="utf-8")


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "opponents.toml"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_first_format_opens_however_it_was_saved(file, encoding):
    file.write_text(SAMPLE, encoding=encoding, newline="\r\n")
    innkeeper = make_agent("innkeeper:delay=2", seed=0).opponent
    assert (innkeeper.name, innkeeper.dials.mistakes, innkeeper.dials.delay) == (
        "Björn the Innkeeper",
        0.3,
        2,
    )
    assert innkeeper.when == {"last_life": {"mistakes": 0}}
    assert make_agent("stable_boy", seed=0).opponent.name == "Stable Boy"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("[a]\nname = Bob", 2, "not valid TOML"),
        ("[a]\nmistakes = 0\n[b]\n# mistakes = 0\nmistakes = 30", 5, "from 0 to 1, not 30"),
        ("[a]\nmistaks = 0", 2, "Did you mean mistakes"),
        ('[a]\nbrain = "my_bot.py:Bot"', 2, "there is no brain"),
        ('[a]\nbrain = "master:efort=0"', 2, "Did you mean effort"),
        ("[a]\n\n[a.when.last_lives]\nmistakes = 0", 3, "Did you mean last_life"),
        ("[a]\nwhen.last_life = { forgiveness = 0 }", 2, "no dial 'forgiveness' here"),
        ("[a]\nremarks.weather = 3", 2, "text in quotes"),
        ('name = "Bob"', 1, "outside any opponent"),
        ("[a]\n[master]", 2, "is taken"),
        ('["a b"]', 1, "letters, digits and underscores"),
        ("format = 2", 1, "reads format 1"),
    ],
)
def test_a_fault_is_told_with_its_file_and_line(file, text, line, words):
    file.write_text(text)
    with pytest.raises(GwentError, match=words) as error:
        make_agent("a", seed=0)
    assert (error.value.file, error.value.line) == (str(file), line)


def test_a_file_pasted_from_a_web_page_opens():
    assert parse_opponents(SAMPLE.replace(" ", "\xa0"), "a.toml") == parse_opponents(SAMPLE, "a.toml")


def test_a_broken_file_does_not_stop_the_ladder(file):
    file.write_text("[")
    assert make_agent("pim", seed=0).opponent.name == "Pim"


def test_an_opponent_travels_to_a_worker_that_lacks_the_file(file):
    file.write_text(SAMPLE, encoding="utf-8")
    referee = Referee(files=check_agents(["innkeeper", "classic"]))
    file.unlink()
    game, _ = pair(Entrant("innkeeper"), Entrant("classic"), load_deck("monsters"), seed=1, number=0)
    assert referee.play(game).forfeit is None


@given(st.integers(0, len(SAMPLE)), st.integers(0, 12), st.text('[]{}="., \n0a', max_size=3))
def test_a_slip_of_the_hand_gives_opponents_or_a_placed_error(place, cut, typed):
    try:
        found = parse_opponents(SAMPLE[:place] + typed + SAMPLE[place + cut :], "opponents.toml")
    except GwentError as error:
        found = {error.file: error.line}
    assert all(found.values())
