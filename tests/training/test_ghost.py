import json
import shutil

import numpy as np
import pytest

from gwent_cli import GwentError, make_agent
from gwent_cli.ai.ghost.network import GhostNetwork
from gwent_cli.ai.stored_ghost import ghost_path
from gwent_cli.career.branches import played_on
from gwent_cli.training.ghost.examples import played_game
from gwent_cli.training.ghost.fitting import gradients
from tests.command import gwent, simulate
from tests.menu import played_match, waiting_menu
from tests.table import position, random_game
from tests.test_samples import SAMPLES

SAMPLE = SAMPLES / "ghost_1.json"


def learn(*arguments):
    return json.loads(gwent("ghost", "learn", *arguments, "--json").stdout)


def adopt(name="ann"):
    ghost_path(name).parent.mkdir(parents=True, exist_ok=True)
    return shutil.copy(SAMPLE, ghost_path(name))


def test_a_ghost_learns_its_player_from_their_own_matches():
    for seed in range(10):
        played_match(seed)
    report = learn("me")
    assert (report["games"], report["leans_on_master"]) == (10, 0)
    assert report["match_rate"] > 0.85 > 0.5 > report["master_match_rate"]
    assert "takes the biggest swing" in report["style"]
    ghost, teacher = make_agent("ghost:of=ME", seed=0), make_agent("aggressive", seed=0)
    views = [step.view for step in played_match(99).steps if step.seat == 0]
    assert np.mean([ghost.choose(view).move == teacher.choose(view).move for view in views]) > 0.8


def test_with_too_few_games_it_says_so_and_leans_on_the_master():
    played_match()
    assert "too few games" in gwent("ghost", "learn", "me").stdout
    ghost, master = make_agent("ghost:of=me", seed=0), make_agent("master:effort=0", seed=0)
    views = [game.view(game.to_move) for game in random_game(1) if game.legal_moves()[1:]]
    assert np.mean([ghost.choose(view).move == master.choose(view).move for view in views]) > 0.5
    assert "leans on the master" in ghost.choose(views[0]).reason


def test_hinted_and_inherited_moves_are_not_learnt():
    record = played_match()
    own = [
        number for number, step in enumerate(record.steps) if step.seat == 0 and step.view.question == "turn"
    ]
    views = [example.view for example in played_game(record, 0).examples]
    unaided = [example.view for example in played_game(played_match(hinted=tuple(own[:2])), 0).examples]
    assert [view for view in views if view not in unaided and view.question == "turn"] == [
        record.steps[number].view for number in own[:2]
    ]
    assert played_game(played_on(record, 20), 0).examples == []


def test_a_seat_is_needed_for_two_agents_and_a_copy_counts_once(tmp_path):
    simulate("aggressive", "classic", "--record", folder := tmp_path / "games", games=2)
    shutil.copy(min(folder.glob("*.jsonl")), folder / "copy.jsonl")
    with pytest.raises(GwentError, match="--seat with 0, 1 or one of: aggressive, classic"):
        learn("x", folder)
    assert learn("x", folder, "--seat", "classic")["games"] == learn("aggressive", folder)["games"] == 2


def test_its_log_gives_the_chance_of_each_move():
    view = position(hand=["ves", "catapult", "scorch"]).view(0)
    decision = make_agent(f"ghost:of={SAMPLE}", seed=0).choose(view)
    chances = {move: figures["chance"] for move, figures in decision.candidates}
    assert (set(chances), max(chances, key=chances.get)) == (set(view.legal_moves()), decision.move)
    assert sum(chances.values()) == pytest.approx(1)


def test_it_plays_in_a_simulation_and_from_the_menu():
    adopt()
    assert simulate("ghost:of=ann", "classic", games=2) == simulate(
        "ghost:of=ann", "classic", games=2, jobs=2
    )
    window = waiting_menu().press("7")
    assert "Takes the biggest swing" in window.text
    assert window.press("enter").page.session.players[1].name == "Ghost of ann"


def test_the_menu_teaches_a_ghost():
    window = waiting_menu().press("7", "enter").until(lambda page: not hasattr(page, "ghosts"))
    assert "nothing to learn from" in " ".join(window.text.replace("│", "").split())
    played_match()
    assert "Ghost of you" in window.press("escape", "enter").until(lambda page: page.ghosts).text


def test_a_friends_file_may_have_any_name():
    adopt().rename(ghost_path("ann").with_name("Ann Lee (1).json"))
    (listed,) = json.loads(gwent("ghost", "list", "--json").stdout)
    assert make_agent(listed["spec"], seed=0).name == "Ann Lee (1)"


def test_a_users_opponent_may_still_be_called_ghost(home):
    home.mkdir()
    (home / "opponents.toml").write_text('[ghost]\nname = "Boo"\nbrain = "classic"\n')
    assert make_agent("ghost", seed=0).choose(position().view(0)).move


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("ghost", "say whose ghost"),
        ("ghost:of=anne", "Did you mean ann"),
        ("ghost:of=../ann", "cannot be a ghost's name"),
        ("ghost:of=missing.json", "cannot be read"),
    ],
)
def test_a_wrong_spec_says_what_is_wrong(spec, cause):
    adopt()
    with pytest.raises(GwentError, match=cause):
        make_agent(spec, seed=0)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[2,1,0]", "[2,1]", "line 4: inputs.biggest swing: should hold 3 weights, not 2"),
        ("[2,1,0]", "[2,1e99,0]", "line 4: .* from -1,000 to 1,000"),
        ('"format":1', '"format":2', "has ghost format 2"),
        ("puts", "", "is not a ghost"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line(old, new, cause):
    (path := adopt()).write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(GwentError, match=f"{path.name}.*{cause}"):
        make_agent("ghost:of=ann", seed=0)
    assert gwent("ghost", "list", "--json").stdout.strip() == "[]"


def test_the_gradients_are_those_of_the_loss():
    rng, sizes, choices = np.random.default_rng(0), np.array([2, 3]), np.array([1, 0])
    network, features = (
        GhostNetwork("abc", rng.normal(size=(3, 5)), rng.normal(size=4)),
        rng.normal(size=(5, 3)),
    )

    def loss():
        parts = np.split(network.scores(features), [2])
        return sum(
            np.log(np.exp(part).sum()) - part[choice] for part, choice in zip(parts, choices, strict=True)
        )

    for weights, slopes in zip(network[1:], gradients(network, features, sizes, choices), strict=True):
        for place in np.ndindex(weights.shape):
            before = loss()
            weights[place] += 1e-6
            assert (loss() - before) / 1e-6 == pytest.approx(slopes[place], abs=1e-3)
