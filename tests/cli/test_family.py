"""What holds for every command."""

import re
import shlex
import subprocess
import sys
from collections import defaultdict
from importlib.metadata import version

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from gwent_cli.cli.family import MODULES, family
from gwent_cli.cli.main import main
from tests.command import gwent
from tests.command_tree import COMMANDS, options_of

each_command = pytest.mark.parametrize("words", COMMANDS)

# Their help names what the command at hand plays, writes or resumes.
WORDED_IN_PLACE = {"--agent", "--deck", "--games", "--list", "--record", "--resume"}


def help_of(words):
    result = gwent(*words.split()[1:], "--help")
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout


@pytest.fixture
def ending(monkeypatch, capsys):
    """The exit code, output and errors of a call, as a shell would see them."""
    monkeypatch.setattr("gc.set_threshold", lambda *_: None)

    def call(line):
        monkeypatch.setattr(sys, "argv", line.split())
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return call


@each_command
def test_the_help_ends_with_an_example_that_parses(words):
    assert re.search(rf"Examples?:\s+{words} ?", help_of(words))
    for example in re.findall(r"gwent .*", COMMANDS[words].epilog):
        name = max((name for name in COMMANDS if f"{example} ".startswith(f"{name} ")), key=len)
        COMMANDS[name].make_context(name, shlex.split(example.removeprefix(name)))


@each_command
def test_everything_is_explained(words):
    assert COMMANDS[words].help
    assert [parameter.name for parameter in COMMANDS[words].params if not parameter.help] == []
    assert "..." not in re.split("Commands:|Play:", f"{help_of(words)}Play:")[1]


def test_the_help_groups_the_commands_by_use():
    groups = re.findall(r"^(\w.*):\n  (\w+)", help_of("gwent"), re.MULTILINE)
    assert groups == [
        ("Play", "play"),
        ("Compare bots and decks", "simulate"),
        ("See why a move was made", "log"),
    ]
    assert set(re.findall(r"^  (\w+)  ", help_of("gwent"), re.MULTILINE)) == set(COMMANDS["gwent"].commands)


def test_a_flag_means_the_same_everywhere():
    meanings = defaultdict(set)
    for command in COMMANDS.values():
        for option in options_of(command):
            flag = option.opts[0]
            wording = () if flag in WORDED_IN_PLACE else (option.help, option.multiple)
            takes = option.metavar.replace("DIR", "FILE") if option.metavar else option.is_flag
            meanings[flag].add((takes, *option.opts, *wording))
    assert {flag: found for flag, found in meanings.items() if len(found) > 1} == {}


@each_command
def test_a_wrong_flag_exits_with_2(words, ending):
    code, out, errors = ending(f"{words} --no-such-flag")
    assert (code, out) == (2, "")
    assert "--no-such-flag" in errors


@pytest.mark.parametrize(
    "words", [words for words, one in COMMANDS.items() if any("--cards" in o.opts for o in options_of(one))]
)
def test_bad_input_exits_with_1_and_one_line(words, ending):
    needed = [parameter for parameter in COMMANDS[words].params if parameter.required]
    code, out, errors = ending(f"{words} {'monsters ' * len(needed)} --cards missing.xml")
    assert (code, out) == (1, "")
    assert re.fullmatch(r"gwent: missing\.xml: cannot be read: .*\n", errors)


def test_ctrl_c_exits_with_130(ending, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("gwent_cli.engine.load_cards", interrupted)
    assert ending("gwent cards")[0] == 130


def test_the_version(ending):
    assert ending("gwent --version") == (0, f"gwent {version('gwent-cli')}\n", "")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("t", "tutorial tournament train"),
        ("deck ex", "export"),
        ("play --opp", "--opponent --opponent-deck"),
        ("play --deck sco", "scoiatael scoiatael_normal"),
        ("play --opponent-deck e", "even"),
        ("play --opponent h", "hrolf human"),
        ("play --speed s", "slow"),
        ("simulate classic v", "veteran"),
        ("deck compare starter mo", "monsters monsters_hard"),
        ("deck generate --faction n", "northern_realms nilfgaard"),
        ("deck show ./", ""),
    ],
)
def test_a_shell_completes_commands_flags_and_values(typed, offered):
    asking = {"COMP_WORDS": f"gwent {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = CliRunner().invoke(family(), env={"_GWENT_COMPLETE": "complete_bash", **asking})
    assert result.stdout.split() == offered.split()


def test_each_command_is_found_in_its_own_module():
    assert set(MODULES) == set(COMMANDS["gwent"].commands)
    assert all(name in get_command(family(name)).commands for name in MODULES)


def test_the_help_loads_nothing_heavy():
    code = "import sys, gwent_cli.cli.main as m\ntry: m.main()\nfinally: print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code, "-h"], capture_output=True, text=True, check=True
    ).stdout
    assert "typer" in loaded.split()
    assert not {"numpy", "lxml", "prompt_toolkit", "rich.console", "gwent_cli.engine"} & set(loaded.split())
