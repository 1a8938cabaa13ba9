"""Searching for the best way to end a round, once the opponent is out of it."""

from typing import Final

from gwent_cli.ai.tactics import Tactic
from gwent_cli.ai.veteran.assessment import Advice, Assessment
from gwent_cli.ai.veteran.options import Option, Options, draws

WIDTH: Final = 2  # the lines that are followed further at each step
WIDTH_FOR_ALL: Final = 3  # when the whole hand may be played, and its order matters more
LONGEST: Final = 16  # moves in a line
RESERVE_WEIGHT: Final = 0.8  # of a point in hand against one on the board, in choosing the lines to follow

OptionLine = tuple[Option, ...]


def finish_round(now: Assessment) -> Advice:
    if _odds(now, now.as_is) == 1:
        return Advice(now.as_is, Tactic.PASS, "take_match", "The opponent is out, and this wins the match.")
    line = _best_line(now) if now.moves.planned is None else now.moves.planned
    if line:
        now.moves_after(line[0]).planned = line[1:]
    end = line[-1] if line else now.as_is
    if now.must_win and not now.is_winning(end) and (spy := _best_draw(now)):
        return Advice(spy, Tactic.SPY, "dig_for_cards", "The hand falls short, so only new cards can help.")
    first, rest = line[0] if line else now.as_is, tuple(option.move for option in line[1:])
    if now.is_winning(now.as_is) and now.is_winning(end):
        if not line:
            return Advice(
                first, Tactic.PASS, "take_round", "The round is won, and no card would pay its way."
            )
        reason = "The round is won with points to spare, which can be traded for cards."
        return Advice(first, Tactic.MINIMIZE_WIN, "trim_win", reason, rest)
    if line and now.odds.winner(end.lead) != 1 - now.seat:
        reason = "The opponent is out: this is the cheapest way to catch them, and it is worth the price."
        return Advice(first, Tactic.MINIMAL_WIN, "overtake", reason, rest)
    if line:
        reason = "The round is not worth its price, so take what can be had for the next."
        return Advice(first, Tactic.MINIMIZE_LOSS, "cut_losses", reason, rest)
    if now.must_win:
        return Advice(first, Tactic.PASS, "out_of_reach", "Nothing in hand can catch the opponent.")
    return Advice(first, Tactic.PASS, "too_dear", "Catching up would cost more than the round is worth.")


def _odds(now: Assessment, option: Option) -> float:
    winner = now.odds.winner(option.lead)
    next_round = now.odds.next_round(winner)
    return next_round if isinstance(next_round, float) else now.odds.after(winner, option.reserve)


def _best_line(now: Assessment) -> OptionLine:
    def merit(line: OptionLine) -> tuple[float, float]:
        end = line[-1] if line else now.as_is
        odds = _odds(now, end)
        return odds, end.reserve if 0 < odds < 1 else -len(line)

    best: OptionLine = ()
    best_merit = merit(best)
    lines: list[OptionLine] = [(option,) for option in _next_options(now, now.as_is, now.moves)]
    for _ in range(LONGEST):
        if not lines:
            break
        for line in lines:
            if (its_merit := merit(line)) > best_merit:
                best, best_merit = line, its_merit
        hopeful = [line for line in lines if _may_beat(now, line[-1], best_merit[0])]
        lines = [
            (*line, option)
            for line in _most_promising(now, hopeful)
            for option in _next_options(now, line[-1], now.moves_after(line[-1]))
        ]
    return best


def _next_options(now: Assessment, end: Option, moves: Options) -> list[Option]:
    """Once the round is won, only a gain for the next is worth a card."""
    return moves.of_gainful_cards() if now.is_winning(end) else moves.all()


def _may_beat(now: Assessment, end: Option, odds: float) -> bool:
    """Whether a line could still do better than these odds, if the points it lacks came cheap."""
    if now.is_winning(end):
        return odds < 1 and end.cost < 0
    if now.can_finish:
        return odds < 1
    return now.odds.after(now.seat, end.reserve + end.lead / 2) > odds


def _most_promising(now: Assessment, lines: list[OptionLine]) -> list[OptionLine]:
    """The few distinct lines to follow further. If no card need be saved, the whole hand counts."""
    for_all = now.can_finish

    def promise(line: OptionLine) -> float:
        end = line[-1]
        return now.reach(end) + end.lead / 4 if for_all else end.lead + RESERVE_WEIGHT * end.reserve

    distinct: dict[tuple[object, ...], OptionLine] = {}
    for line in sorted(lines, key=promise, reverse=True):
        distinct.setdefault((line[-1].lead, *sorted([str(option.move) for option in line])), line)
        if len(distinct) == (WIDTH_FOR_ALL if for_all else WIDTH):
            break
    return list(distinct.values())


def _best_draw(now: Assessment) -> Option | None:
    drawing = [option for option in now.options if draws(now.scenario, option)]
    return max(drawing, key=lambda option: option.lead + option.reserve, default=None)
