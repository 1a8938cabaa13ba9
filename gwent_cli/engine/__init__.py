"""The rules: what is legal, what a move does, and who may see it.

Other packages import from here, and agents from `engine.search` too. The other modules are internal.
"""

from gwent_cli.engine.abilities import ABILITIES, explain
from gwent_cli.engine.board import side_for
from gwent_cli.engine.card_files import load_cards, restore_checked_cards
from gwent_cli.engine.chance import Chance, ChanceOutcome, RecordedChance, derive_seed
from gwent_cli.engine.events import Event, seen_by
from gwent_cli.engine.game import (
    Choice,
    Game,
    Preview,
    View,
    checked_move,
    is_open_pick,
    random_events,
    round_winner,
    run_to_decision,
    seat_ahead,
    stopped_cards,
    transposition_key,
)
from gwent_cli.engine.leaders import LEADERS
from gwent_cli.engine.moves import FIRST, KEEP, LEADER, PASS, SECOND, Move, plays_of
from gwent_cli.engine.phases import OPENING_HAND, PERKS
from gwent_cli.engine.player_view import PlayerView
from gwent_cli.engine.position_file import read_position
from gwent_cli.engine.scoring import match_score
from gwent_cli.engine.state import LIVES, MOST_PICKS, SEATS, Phase

__all__ = [
    "ABILITIES",
    "FIRST",
    "KEEP",
    "LEADER",
    "LEADERS",
    "LIVES",
    "MOST_PICKS",
    "OPENING_HAND",
    "PASS",
    "PERKS",
    "SEATS",
    "SECOND",
    "Chance",
    "ChanceOutcome",
    "Choice",
    "Event",
    "Game",
    "Move",
    "Phase",
    "PlayerView",
    "Preview",
    "RecordedChance",
    "View",
    "checked_move",
    "derive_seed",
    "explain",
    "is_open_pick",
    "load_cards",
    "match_score",
    "plays_of",
    "random_events",
    "read_position",
    "restore_checked_cards",
    "round_winner",
    "run_to_decision",
    "seat_ahead",
    "seen_by",
    "side_for",
    "stopped_cards",
    "transposition_key",
]
