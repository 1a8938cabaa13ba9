"""The coach's review in a replay: worked out on another thread, and shown on the board."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import TYPE_CHECKING, Final

from gwent_cli.ai.win_chance import WinChance
from gwent_cli.coach.plans.plan import chances_in
from gwent_cli.coach.plans.wording import named
from gwent_cli.engine import LEADER, match_score
from gwent_cli.grammar import sentence
from gwent_cli.records.reader import Record
from gwent_cli.ui.table.graph import Graph
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Scene, hand_tiles, show_preview
from gwent_cli.ui.terminal.background import in_background
from gwent_cli.ui.terminal.canvas import Action
from gwent_cli.ui.words.moves import move_name
from gwent_cli.ui.words.phrases import Line
from gwent_cli.ui.words.previews import has_preview

if TYPE_CHECKING:
    from gwent_cli.coach.review import ReviewedMove

MOST_LISTED: Final = 4  # of the coach's moves


class Review:
    """Of one seat. It judges a move each time that it is advanced, so it stops when its page is left."""

    def __init__(self, record: Record, seat: int, wake: Action) -> None:
        self.judged: dict[int, ReviewedMove] = {}  # by number
        self.costly: list[int] = []  # their numbers, in order
        self.is_done = False
        self._record, self._seat, self._wake = record, seat, wake
        self._moves = self._reviewed()
        self._judging: Future[ReviewedMove | None] | None = None
        starts: dict[int, int] = {}  # by round, the number of its first turn
        for number, step in enumerate(record.steps, 1):
            if (view := step.view).question == "turn":
                starts.setdefault(view.round, number)
        self._rounds = {number: round_ for round_, number in starts.items()}

    def advance(self) -> None:
        if self.is_done or (self._judging and not self._judging.done()):
            return
        if self._judging:
            from gwent_cli.coach.review import costliest

            if not (reviewed := self._judging.result()):
                self.is_done = True
                return
            self.judged[reviewed.number] = reviewed
            self.costly = sorted(slip.number for slip in costliest(list(self.judged.values())))
        self._judging = in_background(lambda: next(self._moves, None), self._wake)

    def graph(self, cursor: int, go_to: Callable[[int], object]) -> Graph:
        record, moves = self._record, len(self._record.steps)
        chances = {number: reviewed.chance.value for number, reviewed in self.judged.items()}
        if self.is_done and record.is_over and not record.concession:
            chances[moves] = match_score(record.winner, self._seat)
        known = moves if self.is_done else max(self.judged, default=0)
        graph = Graph(moves, self._rounds, chances, known, self.costly, cursor, "", go_to)
        if not self.is_done:
            return graph._replace(label=f"judging {len(self.judged)}/{record.moves_of(self._seat)}")
        chance = graph.chance_at(cursor)
        return graph._replace(label="" if chance is None else str(WinChance(chance)))

    def _reviewed(self) -> Iterator["ReviewedMove"]:
        from gwent_cli.coach.review import reviewed_one_by_one  # it brings numpy

        yield from reviewed_one_by_one(self._record, self._seat)


def add_verdict(scene: Scene, reviewed: "ReviewedMove", *, is_costly: bool) -> None:
    """To the scene just after the move."""
    scene.aside = _weighed(reviewed)
    if is_costly:
        drop = f"{WinChance(reviewed.best_chance.value)} → {WinChance(reviewed.chance.value)}. "
        scene.prompt = [[("A costly move: ", "bad"), (drop, ""), ("B shows a better one.", "muted")]]


def add_better_move(scene: Scene, reviewed: "ReviewedMove") -> None:
    """To the scene just before the move: the coach's in preview, as a player would see it at the table."""
    view, move = reviewed.view, reviewed.best.move
    if view.choice:
        scene.hand = hand_tiles(view.choice.options)
    if move.card:
        scene.detail = card = view.card(move.card)
        scene.selected = [Place(view.seat, "hand", card)]
    elif move == LEADER:
        scene.detail, scene.selected = view.me.leader, [Place(view.seat, "leader")]
    if has_preview(move):
        show_preview(scene, view, move)
    played = f"Played: {move_name(reviewed.played, view.card_set)}, {WinChance(reviewed.chance.value)}. "
    better = f"Better, {WinChance(reviewed.best_chance.value)}: "
    scene.prompt = [[(played, "bad"), (better, "good"), (reviewed.lesson, "")]]
    scene.aside, scene.status = _weighed(reviewed), "better"


def _weighed(reviewed: "ReviewedMove") -> tuple[str, list[Line]]:
    best = dict(list(chances_in(reviewed.best).items())[:MOST_LISTED]) | {reviewed.played: reviewed.chance}
    lines = []
    for move, chance in sorted(best.items(), key=lambda weighed: -weighed[1].value):
        name = sentence(named(reviewed.view, move))
        lines.append([(f"{WinChance(chance.value)} ", "strong"), (name, "")])
        if move == reviewed.played:
            lines[-1].append((" ◄ played", "accent"))
    return "The coach", lines
