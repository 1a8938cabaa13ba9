"""Who is at a screen, and what they have to hand."""

from collections.abc import Sequence
from typing import NamedTuple

from gwent_cli.cards.deck import Deck
from gwent_cli.career.hosting.visit import Visit
from gwent_cli.ui.hosting.invitation import Invitation


class Participant(NamedTuple):
    visit: Visit
    decks: Sequence[Deck]  # to choose from
    invitation: Invitation | None = None  # the host has it, to show again
