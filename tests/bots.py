"""Bots that misbehave, each in its own way."""

import asyncio
import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path

from gwent_cli import Agent, Candidate, Decision, Move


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


class Cancels(Agent):
    def choose_action(self, view):
        raise asyncio.CancelledError


class Asks(Agent):
    def choose_action(self, view):
        return input("Your move? ")


class WeighsBareMoves(Agent):
    def choose_action(self, view):
        return Decision(Move("pass"), candidates=view.legal_moves())


class ReasonsInNumbers(Agent):
    def choose_action(self, view):
        return Decision(Move("pass"), reason=0.5)


class Freezes(Agent):
    def choose_action(self, view):
        return 10**10**10  # in compiled code, which lets no other thread run


class Shouts(Agent):
    def choose_action(self, view):
        print("by print")
        os.write(1, b"by descriptor \x1b[2J\n")
        subprocess.run([sys.executable, "-c", "print('by a child')"], check=True)
        return Move("pass")


class Counts(Agent):
    def choose_action(self, view):
        import numpy as np

        figures = {"whole": np.int64(3), "part": np.float32(0.5), "sure": np.True_, "lost": np.nan}
        return Decision(Move("pass"), facts=figures, candidates=[Candidate(Move("pass"), figures)])


def square(number):
    return number * number


class Forks(Agent):
    def __init__(self, *, seed=0, method="spawn"):
        super().__init__(seed=seed)
        self.method = method

    def choose_target(self, view, moves):
        with multiprocessing.get_context(self.method).Pool(1) as pool:
            return Decision(Move("keep"), reason=f"{pool.map(square, [7])}")


class Litters(Agent):
    """Leaves a process running, notes its id and its own in the file `pids`, and then does as it is told."""

    def __init__(self, *, seed=0, pids="", then="pass"):
        super().__init__(seed=seed)
        self.pids, self.then = pids, then

    def choose_action(self, view):
        child = multiprocessing.get_context("fork").Process(target=time.sleep, args=(600,))
        child.start()
        with Path(self.pids).open("a") as file:
            file.write(f"{os.getpid()} {child.pid}\n")
        if self.then == "exit":
            os._exit(1)
        return 10**10**10 if self.then == "freeze" else Move("pass")


class Crunches(Agent):
    """Stuck in compiled code, which no signal or thread of Python's can interrupt."""

    def choose(self, view):
        return 9**9**9


def pid_of(_):
    time.sleep(0.01)
    return os.getpid()


def note_and_die(file, _):
    with file.open("a") as tries:
        print(os.getpid(), file=tries)
    os._exit(1)


class Listens(Steady):
    """Writes what it is told into the file `motto`, a line for each game."""

    heard = ()

    def observe(self, events):
        self.heard += tuple(f"{event.kind}:{event.seat}:{event.cards}" for event in events)

    def finish(self, view):
        with Path(self.motto).open("a") as file:
            print(view.seat, view.is_over, *self.heard, sep="|", file=file)


class HasItsOwnNames(Agent):
    """Written before there were hooks of these names."""

    finish = 3

    def observe(self, view):
        return view.lead

    def choose_action(self, view):
        return Move("pass") if self.observe(view) > self.finish else view.legal_moves()[0]


class FailsAtTheEnd(Steady):
    def finish(self, view):
        raise RuntimeError("too late")
