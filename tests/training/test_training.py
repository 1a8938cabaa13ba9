import numpy as np
import pytest

from gwent_cli import GwentError, load_cards, make_agent
from gwent_cli.ai.master.belief import Evidence, hand_shares
from gwent_cli.ai.master.card_table import card_table
from gwent_cli.ai.master.network import Network, load_network
from gwent_cli.engine.search import Scenario
from gwent_cli.training.learner import BELIEF_WEIGHT, Learner
from gwent_cli.training.run import CHECKPOINT, WEIGHTS, train
from gwent_cli.training.samples import Sample, credited, targets, to_batch
from gwent_cli.training.self_play import self_play
from tests.table import position


def test_training_brings_win_chances_nearer_their_targets():
    rng = np.random.default_rng(1)
    learner, batch = Learner.untrained(rng), self_play(load_network(), seed=1, games=8)
    errors = [learner.train_step(batch, 3e-3, rng) for _ in range(30)]
    assert errors[-1] < errors[0] / 2


def batch_from(regrets, result):
    """Seat 0's samples, from moves that the seats make in turn."""
    samples = [
        Sample(Scenario.of(position().view(move % 2)), (), regret) for move, regret in enumerate(regrets)
    ]
    return to_batch(credited(samples, 0, result))


@pytest.mark.parametrize(
    ("td_lambda", "expected"), [(0, [0.4, 0.8, 1]), (0.5, [0.65, 0.9, 1]), (1, [1, 1, 1])]
)
def test_a_target_blends_later_judgements_with_the_result(td_lambda, expected):
    chances = np.array([0.2, 0.4, 0.8], dtype=np.float32)
    assert targets(batch_from([0] * 5, 1), chances, td_lambda) == pytest.approx(expected)


def test_a_target_undoes_the_explorations_of_both_players():
    batch = batch_from([0.3, 0.1, 0, 0, 0.25], result=0.5)
    assert targets(batch, np.zeros(3, dtype=np.float32), 1) == pytest.approx([0.65, 0.75, 0.5])


def test_a_run_goes_on_from_its_checkpoint_and_its_weights_play(tmp_path):
    assert [step.games for step in train(tmp_path, games=3, seed=1, jobs=1)] == [0, 3]
    before = (tmp_path / WEIGHTS).read_bytes()
    assert [step.games for step in train(tmp_path, games=5, seed=1, jobs=1)] == [3, 5]
    assert (tmp_path / WEIGHTS).read_bytes() != before
    game = position()
    agent = make_agent(f"master:effort=0,weights={tmp_path / WEIGHTS}", seed=0)
    assert agent.choose(game.view(0)).move in game.legal_moves()


def test_a_damaged_checkpoint_is_left_alone(tmp_path):
    (tmp_path / CHECKPOINT).write_text("mine")
    with pytest.raises(GwentError, match="is damaged"):
        list(train(tmp_path, games=1, seed=1, jobs=1))
    assert (tmp_path / CHECKPOINT).read_text() == "mine"


def loss(network, batch, wanted):
    """What the learner says that it descends: both cross-entropies, written out apart from its gradients."""
    chances, clues = network.evaluate(batch.features, batch.stages)
    of_result = -(wanted * np.log(chances) + (1 - wanted) * np.log(1 - chances))
    known = Evidence(*batch.evidence.astype(np.float64).transpose(1, 0, 2))
    held = batch.hidden_hands * (known.unseen > 0)
    shares = hand_shares(card_table(load_cards(), None), clues, known)
    of_hand = -(held * np.log(shares + 1e-300)).sum(1) / np.sqrt(np.maximum(held.sum(1), 1))
    return (of_result + BELIEF_WEIGHT * of_hand).mean()


def test_the_learners_gradients_are_those_of_its_loss():
    rng, step = np.random.default_rng(1), 1e-7
    batch = self_play(load_network(), seed=1, games=1)
    batch, wanted = batch._replace(features=batch.features.astype(np.float64)), rng.random(len(batch.stages))
    weights = [array.astype(np.float64) for array in Network.untrained(rng).parameters]
    gradients, _ = Learner([weights] * 4, 0, 0)._gradients(batch, wanted)
    for layer, gradient in enumerate(gradients):
        direction = rng.normal(size=gradient.shape)
        up, down = (
            loss(
                Network([*weights[:layer], weights[layer] + by * direction, *weights[layer + 1 :]]),
                batch,
                wanted,
            )
            for by in (step, -step)
        )
        assert (gradient * direction).sum() == pytest.approx((up - down) / (2 * step), rel=1e-4)
