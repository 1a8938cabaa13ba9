"""The ghost as an agent: it makes the move that its player would most likely make."""

from collections.abc import Sequence

from gwent_cli.ai.built_in import BuiltInAgent
from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.ai.ghost.features import features_of
from gwent_cli.ai.ghost.network import GhostNetwork
from gwent_cli.ai.ghost.options import options_in
from gwent_cli.ai.stored_ghost import StoredGhost, own_share
from gwent_cli.engine import Move, View
from gwent_cli.grammar import counted


class Ghost(BuiltInAgent):
    def __init__(self, name: str, stored: StoredGhost) -> None:
        super().__init__()
        self.name, self.games, self.network = name, stored.games, GhostNetwork.of(stored)

    def choose_action(self, view: View) -> Decision:
        if len(moves := view.legal_moves()) == 1:
            only = Candidate(moves[0], {"chance": 1.0})
            return Decision(only.move, rule="only_move", reason="There is no other move.", candidates=[only])
        options, share = options_in(view), own_share(self.games)
        wins = [option.chance for option in options]
        chances = self.network.chances(features_of(view, options), wins, share).tolist()
        ranked = sorted(zip(moves, chances, strict=True), key=lambda weighed: -weighed[1])
        move, chance = ranked[0]
        reason = f"The chance that {self.name} would make this move is {min(chance, 0.99):.0%}."
        if share < 1:
            reason += f" It has seen only {counted(self.games, 'game')}, so it leans on the master."
        return Decision(
            move,
            rule="imitation",
            reason=reason,
            candidates=[Candidate(other, {"chance": its_chance}) for other, its_chance in ranked],
        )

    def choose_target(self, view: View, moves: Sequence[Move]) -> Decision:
        return self.choose_action(view)
