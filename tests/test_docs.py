"""The manual's examples work, and its links lead somewhere."""

import json
import re
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest

from gwent_cli import Game, load_cards, load_deck, make_agent
from gwent_cli.files import shipped
from tests.command import gwent
from tests.command_tree import COMMANDS, options_of

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
each_page = pytest.mark.parametrize("page", PAGES)

FENCE = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# These are only parsed: they search, learn, or need a full screen, a cluster or a run that was stopped.
NOT_RUN = re.compile(
    r"master|aurelia|review|replay  |train|ghost|host|deck edit|--scheduler|simulate --resume"
)
FEW_GAMES = {"gwent simulate": "2", "gwent tournament": "2", "gwent deck tune": "40"}
FEW_GAMES |= {"gwent deck analyse": "3", "gwent deck compare": "2"}
GAP = "…"


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page, language):
    return [body for kind, body in FENCE.findall(text_of(page)) if kind == language]


def prose(page):
    return FENCE.sub("", text_of(page))


def shell_lines(page):
    return re.findall(r"^gwent\b.*", "".join(blocks(page, "sh")), re.MULTILINE)


def transcripts(page):
    """Each `$ command`, with what the page shows under it."""
    parts = [
        part for body in blocks(page, "text") for part in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]
    ]
    return [part.split("\n", 1) for part in parts]


def split(line):
    """A command's name, and the words after it."""
    words = shlex.split(line, comments=True)
    length = max(length for length in (1, 2, 3) if " ".join(words[:length]) in COMMANDS)
    return " ".join(words[:length]), words[length:]


def run(line, *, shorten):
    name, words = split(line)
    words = [found for word in words for found in (Path().glob(word) if "*" in word else [word])]
    if any("--jobs" in option.opts for option in options_of(COMMANDS[name])):
        words += ["--jobs", "1"]
    if shorten and name in FEW_GAMES:
        words += ["--games", FEW_GAMES[name]]
    result = gwent(*name.split()[1:], *words)
    assert result.exit_code == 0, f"{line}\n{result.output}"
    return result.stdout


@pytest.fixture
def readers_files(tmp_path, monkeypatch):
    """What the pages take their reader to have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    shutil.copytree(shipped("xml"), "xml")
    shutil.copy(ROOT / "tests/samples/deck_1.json", "GwentDeck.json")
    for name in "my_deck.txt", "my_cards.txt":
        shutil.copy(shipped("decks") / "starter.txt", name)
    gwent("deck", "import", "starter", "--save", "my_starter")


@each_page
def test_every_command_has_known_words_and_flags(page):
    inline = re.findall(r"`(gwent\s[^`]*)`", prose(page))
    for line in [*shell_lines(page), *(line for line, _ in transcripts(page)), *inline]:
        name, words = split(line)
        if hasattr(COMMANDS[name], "commands"):
            assert all(word.startswith("-") for word in words), line
        # A bare name may lack its arguments, and these flags act as soon as they are parsed.
        if words not in ([], ["--help"], ["--version"], ["--install-completion"]):
            COMMANDS[name].make_context(name, words)


@each_page
def test_every_flag_that_is_mentioned_exists(page):
    flags = {flag for command in COMMANDS.values() for option in options_of(command) for flag in option.opts}
    assert set(re.findall(r"`(--[a-z-]+)", prose(page))) <= flags | {"--help"}


@pytest.mark.usefixtures("readers_files")
@pytest.mark.parametrize(
    "page",
    ["README", "campaign", "playing", "opponents", "simulation", "data", "decks", "custom-cards", "puzzles"],
)
def test_the_quick_commands_run_in_their_order(page):
    quick = [line for line in shell_lines(page) if not NOT_RUN.search(line.partition("#")[0])]
    assert quick
    for line in quick:
        run(line, shorten=True)


@pytest.mark.usefixtures("readers_files")
@pytest.mark.parametrize("page", [page for page in PAGES if transcripts(page)])
def test_a_transcript_is_what_the_command_prints(page, monkeypatch):
    monkeypatch.setattr("gwent_cli.ui.tables.unicode_works", lambda: True)
    for line, shown in transcripts(page):
        printed = [row.rstrip() for row in run(line, shorten=False).splitlines()]
        assert [row for row in shown.splitlines() if row not in [*printed, GAP]] == []


def test_the_environments_play(capsys):
    exec(*blocks("reinforcement-learning", "python"), {})
    assert "The match is over." in capsys.readouterr().out


def test_the_position_can_be_played_on():
    (position,) = blocks("formats", "json")
    assert "play scorch" in map(str, Game.from_position(json.loads(position), seed=1).legal_moves())


def test_the_typed_table_gets_advice():
    told = gwent("advise", "--deck", "northern_realms", typing="".join(blocks("coach", "json")))
    assert (told.stdout.split()[0], told.stderr) == ("Thaler", "")


def test_the_deck_loads(tmp_path):
    (tmp_path / "deck.txt").write_text(blocks("decks", "text")[0], encoding="utf-8")
    deck = load_deck(tmp_path / "deck.txt")
    assert (deck.name, deck.faction, len(deck.cards)) == ("Deep woods", "scoiatael", 4)


def test_the_card_file_adds_one_card_and_changes_another(tmp_path):
    (tmp_path / "cards.xml").write_text(*blocks("custom-cards", "xml"), encoding="utf-8")
    cards = load_cards(tmp_path / "cards.xml")
    assert (cards.card("court_scribe").power, cards.card("catapult").power) == (2, 9)


def test_the_campaign_is_the_sample():
    sample = ROOT / "tests" / "samples" / "campaign_1.toml"
    assert blocks("campaign-files", "toml") == [sample.read_text(encoding="utf-8")]


def test_the_picture_is_the_sample():
    sample = ROOT / "tests" / "samples" / "cards_1_with_picture.xml"
    assert blocks("pictures", "xml") == [sample.read_text(encoding="utf-8")]


def test_the_effects_listed_are_those_of_the_example_pack():
    cards = load_cards(shipped("xml") / "example_pack.xml").cards.values()
    listed = dict(re.findall(r"^\| (\w[\w ]+) \| `(\w+\(.*)` \|$", prose("custom-cards"), re.MULTILINE))
    assert listed
    assert listed.items() <= {card.name: card.effect for card in cards}.items()


def test_the_opponent_and_the_profile_load(home):
    home.mkdir()
    (home / "opponents.toml").write_text(*blocks("opponents", "toml"), encoding="utf-8")
    (home / "profile.json").write_text(*blocks("opponents", "json"), encoding="utf-8")
    make_agent("innkeeper", seed=1)
    assert "The Innkeeper" in gwent("opponents").stdout
    assert "1 won" in gwent("stats").stdout


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        assert not anchor or anchor in anchors(target.stem), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    assert {*re.findall(r"^\| \[.*?\]\(docs/(.*)\.md\)", prose("README"), re.MULTILINE), "README"} == {*PAGES}


def test_the_files_that_the_architecture_names_exist():
    named = re.findall(r"`([\w/]+\.py)`", prose("architecture"))
    assert named
    assert [
        name for name in named if not any((top / name).exists() for top in (ROOT, ROOT / "gwent_cli"))
    ] == []


def test_the_architecture_lists_every_package_in_the_order_of_its_imports():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["importlinter"]
    layers = next(contract["layers"] for contract in contracts["contracts"] if "layers" in contract)
    packages = {path.parent.name for path in ROOT.glob("gwent_cli/*/__init__.py")}
    listed = re.findall(r"^\| `(\w+)` \|", prose("architecture"), re.MULTILINE)
    assert (listed, set(listed)) == (layers[: len(packages)], packages)


def test_every_ruling_that_is_cited_is_in_the_rules():
    number = re.compile(r"\bR\d+\.\d+\b")
    sources = [*ROOT.glob("gwent_cli/**/*.py"), *ROOT.glob("tests/**/*.py")]
    cited = {found for path in sources for found in number.findall(path.read_text(encoding="utf-8"))}
    assert cited - set(number.findall(text_of("rules"))) == set()
