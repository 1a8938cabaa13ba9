"""Train sb3-contrib's MaskablePPO against `classic`, and play the result as a bot.

pip install ".[rl]" sb3-contrib
python examples/maskable_ppo.py --minutes 10
gwent simulate examples/maskable_ppo.py classic --games 2000 --seed 1
"""

import argparse
import time
from functools import cache

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from gwent_cli import Agent, Decision, View, rl

MODEL = "ppo.zip"
STEPS_AT_A_TIME = 16_384

torch.set_num_threads(1)  # the network is small, and `gwent simulate` has a process on each core
load = cache(MaskablePPO.load)


class PPOBot(Agent):
    def __init__(self, *, seed: int, model: str = MODEL) -> None:
        super().__init__(seed=seed)
        self.model = load(model)

    def choose(self, view: View) -> Decision:
        action, _ = self.model.predict(
            rl.observation(view), action_masks=rl.action_mask(view), deterministic=True
        )
        return Decision(rl.MOVES[action])


def train(minutes: float, seed: int) -> None:
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(rl.SoloEnv, n_envs=64, seed=seed),
        n_steps=64,
        batch_size=512,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=1.0,  # only the result counts, however long the game
        gae_lambda=0.9,
        ent_coef=0.005,
        policy_kwargs={"net_arch": [128, 64], "activation_fn": torch.nn.ReLU},
        stats_window_size=1_000,
        seed=seed,
    )
    began = time.monotonic()
    while time.monotonic() - began < 60 * minutes:
        model.learn(STEPS_AT_A_TIME, reset_num_timesteps=False)
        model.save(MODEL)
        rewards = [episode["r"] for episode in model.ep_info_buffer or ()]
        print(f"{model.num_timesteps:,} steps: {(1 + sum(rewards) / len(rewards)) / 2:.0%}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
