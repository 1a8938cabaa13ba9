"""A match that goes on from an earlier move. It gets a record of its own, and the original stays as it is."""

from msgspec import structs

from gwent_cli.career.names import YOU
from gwent_cli.career.saves import next_take
from gwent_cli.career.stakes import PLAYED_ON
from gwent_cli.errors import GwentError
from gwent_cli.grammar import counted
from gwent_cli.records.reader import Record, parse_record
from gwent_cli.records.setup import HUMAN, Player, ResumeInfo
from gwent_cli.records.writer import amended_header


def taken_back(record: Record, seat: int) -> Record | None:
    """The match before this seat's last turn, its picks included. None if it has had none."""
    setup = record.setup
    for moves, step in reversed(list(enumerate(record.steps))):
        if step.seat == seat and step.view.question != "pick":
            hinted = tuple(move for move in setup.about.hinted if move <= moves)
            about = structs.replace(setup.about, hinted=hinted, inherited=min(setup.about.inherited, moves))
            return _branch(record, moves, setup.players, about, is_practice=False)
    return None


def is_untried(record: Record) -> bool:
    """Whether a practice match is unfinished, and without a move of the person's own."""
    setup = record.setup
    tried = (step.seat in setup.people for step in record.steps[setup.about.inherited :])
    return not (record.is_over or any(tried))


def can_play_on(record: Record, moves: int) -> bool:
    return moves < len(record.steps) or (
        moves == len(record.steps) and (not record.is_over or bool(record.concession))
    )


def played_on(record: Record, moves: int, seat: int | None = None, *, is_hinted: bool = False) -> Record:
    """A practice match from after so many moves, with a person in `seat`.

    That is by default the person's own, or else the seat to move. `is_hinted` says that the coach has shown
    them the next move.
    """
    if not can_play_on(record, moves):
        held = counted(len(record.steps), "move")
        raise GwentError(f"has {held}, so there is no move {moves + 1:,} to play on from.", record.path)
    setup = record.setup
    if seat is None:
        seat = next(iter(setup.people), record.steps[moves].seat if record.steps[moves:] else 0)
    players = list(setup.players)
    if seat not in setup.people:  # a person who changes sides meets the agent that they played
        players[1 - seat] = players[seat] if setup.people else players[1 - seat]
        players[seat] = Player(YOU, HUMAN)
    about = structs.replace(
        setup.about,
        tutorial=False,
        campaign="",
        stakes=PLAYED_ON,
        opponent_rating=None,
        hinted=(moves,) if is_hinted else (),
        inherited=moves,
    )
    return _branch(record, moves, (players[0], players[1]), about, is_practice=True)


def _branch(
    record: Record, moves: int, players: tuple[Player, Player], about: ResumeInfo, *, is_practice: bool
) -> Record:
    lines = [amended_header(record.lines[0], players, about), *record.lines[1 : 1 + moves]]
    return parse_record("".join(lines), next_take(record.path, for_practice=is_practice))
