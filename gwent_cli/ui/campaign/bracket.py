"""A tournament's draw: who sits where, and who has gone through."""

from itertools import chain, count

from gwent_cli.career.campaign.journey import Journey
from gwent_cli.career.names import YOU


def bracket(journey: Journey, key: str, *, as_it_ended: bool = False) -> list[list[str]]:
    """The names in each round, and then the winner's. Those that are not known yet are empty.

    `as_it_ended` shows the attempt that the last match has ended, if it has, and not the next one.
    """
    tournament, progress = journey.campaign.tournaments[key], journey.progress
    others = chain(tournament.others, (f"Player {number}" for number in count(1)))
    seats = [YOU]
    for player in tournament.rounds:  # each heads as many seats as there are before theirs
        seats += [journey.campaign.players[player].name, *(next(others) for _ in seats[1:])]
    played, is_out = progress.rounds.get(key, 0), False
    if as_it_ended and (last := progress.played[-1]).score != 0.5:
        played, is_out = tournament.rounds.index(last.player) + 1, not last.score
    rounds = [seats]
    for number in range(1, len(tournament.rounds) + 1):
        through = rounds[-1][::2] if number <= played else [""] * (len(rounds[-1]) // 2)
        if is_out and number == played:
            through[0] = rounds[-1][1]
        rounds.append(through)
    return rounds


def round_name(number: int, rounds: int) -> str:
    """`number` counts from 0."""
    return {1: "Final", 2: "Semi-final", 3: "Quarter-final"}.get(rounds - number, f"Round {number + 1}")
