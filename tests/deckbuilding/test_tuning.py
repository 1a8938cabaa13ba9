from collections import Counter

import numpy as np
import pytest

from gwent_cli import GwentError, load_cards, load_deck
from gwent_cli.cards.legality import problems
from gwent_cli.deckbuilding.deck_model import DeckModel
from gwent_cli.deckbuilding.tuning import Checkpoint, Owned, Tuner, TuningJob
from gwent_cli.files import shipped
from gwent_cli.workers.pool import Pool

card = load_cards().card


def job_for(name, owned=None):
    return TuningJob(load_deck(name), [load_deck("prologue")], "classic", 40, owned)


def tune(job, report=lambda games: None):
    with Pool(1) as pool:
        return Tuner(job, pool, Checkpoint.open(job, 1, any_seed=False), report).run()


def test_the_model_learns_what_wins_against_its_first_guess():
    job, rng = job_for("starter"), np.random.default_rng(1)
    model = DeckModel(job.deck, job.usable_cards(), job.usable_leaders(), 1)
    assert card("skellige_storm") not in model.best().cards
    for _ in range(3):
        decks = model.trials(300, rng)
        model.learn(decks, [0] * 300, [0.3 + 0.4 * (card("skellige_storm") in deck.cards) for deck in decks])
    assert card("skellige_storm") in model.best().cards


def test_only_owned_cards_join_and_an_illegal_deck_comes_out_legal():
    extra = [card(name) for name in ("geralt_of_rivia", "thaler", "vernon_roche", "olaf")]
    job = job_for("tutorial", Owned(extra, []))
    deck = tune(job).deck
    assert Counter(deck.cards) <= Counter([*extra, *job.deck.cards, *job.deck.top])
    assert (deck.leader, problems(deck)) == (job.deck.leader, [])


def test_too_few_cards_to_choose_from_are_refused():
    with pytest.raises(GwentError, match="only 20"):
        tune(job_for("tutorial", Owned([], [])))


def test_a_stopped_run_resumes_to_the_same_result():
    job = job_for("starter")

    def stop_half_way(games):
        if games > 20:
            raise KeyboardInterrupt

    unbroken = tune(job)
    with pytest.raises(KeyboardInterrupt):
        tune(job, stop_half_way)
    assert len(Checkpoint.open(job, 2, any_seed=True).parts) == 10
    assert Checkpoint.open(job, 2, any_seed=False).parts == []
    assert tune(job) == unbroken
    assert not job.checkpoint_path().exists()


def test_a_checkpoint_of_the_first_release_opens(monkeypatch, request):
    monkeypatch.setattr(
        TuningJob, "checkpoint_path", lambda job: request.config.rootpath / "tests/samples/tuning_1.json"
    )
    checkpoint = Checkpoint.open(job_for("starter"), 1, any_seed=True)
    assert (checkpoint.seed, checkpoint.parts) == (7, [[0.5], [1.0]])


@pytest.mark.parametrize(
    ("files", "name"), [((), "984a6d0eef10aef5"), (("example_pack.xml",), "9e869f96ef4dab49")]
)
def test_a_checkpoint_is_looked_for_where_the_first_release_put_it(files, name, home):
    cards = load_cards(*(shipped("xml") / file for file in files))
    job = TuningJob(load_deck("starter", cards=cards), [load_deck("prologue", cards=cards)], "classic", 40)
    assert job.as_it_was_begun() is job
    (home / "tuning").mkdir(parents=True)
    (home / "tuning" / f"{name}.json").touch()
    assert job.as_it_was_begun().checkpoint_path().stem == name
