"""The decisions that a ghost learns from, each as its player saw it."""

from typing import NamedTuple

from gwent_cli.ai.ghost.features import Features, features_of
from gwent_cli.ai.ghost.options import GhostOption, options_in
from gwent_cli.engine import View
from gwent_cli.records.reader import Record


class Example(NamedTuple):
    view: View
    options: list[GhostOption]
    features: list[Features]
    choice: int  # among the options

    @property
    def chosen(self) -> GhostOption:
        return self.options[self.choice]


class PlayedGame(NamedTuple):
    deal: int  # its seed, which copies and branches of a match share
    examples: list[Example]


def played_game(record: Record, seat: int) -> PlayedGame:
    """Without forced moves, hinted ones, and those that a branch has from the record that it came from."""
    about, examples = record.setup.about, []
    is_hinted = False
    for number, step in enumerate(record.steps):
        view = step.view
        # A hint for a medic names its pick as well.
        is_hinted = number in about.hinted or (is_hinted and view.question == "pick")
        is_own = step.seat == seat and number >= about.inherited and not is_hinted
        if is_own and len(view.legal_moves()) > 1:
            options = options_in(view)
            choice = view.legal_moves().index(step.decision.move)
            examples.append(Example(view, options, features_of(view, options), choice))
    return PlayedGame(record.setup.seed, examples)
