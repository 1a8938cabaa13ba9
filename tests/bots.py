"""Bots that misbehave, each in its own way."""

import os
import sys
import time
from pathlib import Path

from gwent_cli import Agent, Decision, Move


class Steady(Agent):
    def __init__(self, *, seed=0, patience=1, loud=False, motto=""):
        super().__init__(seed=seed)
        self.patience, self.loud, self.motto = patience, loud, motto

    def choose_action(self, view):
        if self.loud:
            print("thinking")
        return self.rng.choice(view.legal_moves())


class Raises(Steady):
    def choose_action(self, view):
        if view.round == 2:
            raise RuntimeError("out of ideas")
        return super().choose_action(view)


class Cheats(Agent):
    def choose_action(self, view):
        return Move("play", "ace_of_spades")


class ReturnsNothing(Agent):
    def choose_action(self, view):
        return None


class Babbles(Agent):
    def choose_action(self, view):
        return Decision(Move("pass"), candidates=[1, 2])


class Quits(Agent):
    def choose_action(self, view):
        sys.exit(3)


class Dawdles(Agent):
    def choose_action(self, view):
        while True:
            time.sleep(0.01)


class Crashes(Agent):
    def choose_action(self, view):
        os._exit(9)


class CrashesOnce(Steady):
    def choose_action(self, view):
        if not Path(self.motto).exists():
            Path(self.motto).touch()
            os._exit(9)
        return super().choose_action(view)


class TakesNoSeed(Agent):
    def __init__(self):
        pass
