import pytest

from gwent_cli import GwentError, make_agent
from gwent_cli.ai import registry
from gwent_cli.ai.specs import installed_bots
from tests.command import BOTS

BOT = "from gwent_cli import Agent\nclass Mine(Agent):\n    name = 'Síle'\n"


def test_a_class_in_a_file_takes_options_of_their_defaults_types():
    bot = make_agent(f"{BOTS}:Steady:patience=3,loud=yes,motto=a:b.py", seed=1)
    assert (bot.patience, bot.loud, bot.motto) == (3, True, "a:b.py")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_only_bot_of_a_file_needs_no_name_however_the_file_was_saved(tmp_path, encoding):
    path = tmp_path / "my bots" / "random.py"
    path.parent.mkdir()
    path.write_text(BOT, encoding=encoding, newline="\r\n")
    assert make_agent(str(path), seed=1).name == "Síle"


def test_a_bot_imports_the_modules_beside_it(tmp_path):
    (tmp_path / "beside_a_bot.py").write_text(BOT, encoding="utf-8")
    (tmp_path / "bot.py").write_text("from beside_a_bot import Mine")
    assert make_agent(f"{tmp_path / 'bot.py'}:Mine", seed=1).name == "Síle"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\ndef broken(:", r"bot.py, line 2: cannot be imported: SyntaxError"),
        ("\n\nimport no_such_module", r"line 3: cannot be imported: ModuleNotFoundError: .*no_such_module"),
        ("raise SystemExit('bye')", "line 1: cannot be imported: SystemExit: bye"),
        ("class Mine: pass", "Mine should be a subclass of gwent_cli.Agent"),
        ("", "defines no subclass"),
        (BOT.replace("Mine", "Other"), "has no class 'Mine'. Its bots: Other."),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_cause(tmp_path, source, message):
    (tmp_path / "bot.py").write_text(source, encoding="utf-8")
    with pytest.raises(GwentError, match=message):
        make_agent(f"{tmp_path / 'bot.py'}:Mine", seed=1)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("clasic", "no agent 'clasic'. Did you mean classic?"),
        ("classic:repared=true", "no option 'repared'. Did you mean repaired?"),
        ("classic:repaired", "needs a value"),
        ("classic:repaired=perhaps", "should be true or false"),
        ("random:luck=1", "It has no options"),
        ("missing.py:Bot", "missing.py: cannot be read"),
        ("{bots}", "has several bots"),
        ("{bots}:Steady:patience=long", "should be a whole number"),
        ("{bots}:TakesNoSeed", "cannot be set up: TypeError: .*'seed'"),
    ],
)
def test_a_bad_spec_names_the_cause(spec, message):
    with pytest.raises(GwentError, match=message):
        make_agent(spec.format(bots=BOTS), seed=1)


def test_an_installed_package_offers_bots_through_entry_points(tmp_path, monkeypatch, request):
    (tmp_path / "installed_bots.py").write_text(BOT, encoding="utf-8")
    info = tmp_path / "installed_bots-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: installed-bots\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(
        "[gwent_cli.agents]\nmine = installed_bots:Mine\ngone = gone:Bot\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    installed_bots.cache_clear()
    request.addfinalizer(installed_bots.cache_clear)
    assert make_agent("mine", seed=1).name == "Síle"
    assert registry.is_bot("mine")
    with pytest.raises(GwentError, match="installed bot gone cannot be imported"):
        make_agent("gone", seed=1)
