"""The report of `gwent review --by`."""

from collections.abc import Iterator
from typing import Any, Final

from rich.console import RenderableType
from rich.text import Text

from gwent_cli.coach.review import NOISE
from gwent_cli.coach.rule_costs import Grouping, PlayerCosts, RuleCost
from gwent_cli.grammar import counted
from gwent_cli.ui.printing import command, printable
from gwent_cli.ui.tables import literal, table

BAR: Final = 18
EXAMPLES: Final = 3


def costs_report(players: dict[str, PlayerCosts], by: Grouping) -> Iterator[RenderableType]:
    for name, costs in players.items():
        lost = sum(rule.total for rule in costs.rules.values()) / costs.games
        about = f" loses {100 * lost:.1f} points of win chance a game"
        yield Text.assemble(literal(name, "bold"), about, (f" · {counted(costs.games, 'game')}", "dim"))
        yield from ("", _table(costs, by), "")
        worst = [(rule, cost.worst[0]) for rule, cost in costs.ranked() if cost.worst][:EXAMPLES]
        for rule, move in worst:
            where = f"The worst of {rule}" if rule else f"The worst with no {by}"
            yield literal(f"{where}: {move.played} in place of {move.best}, {100 * move.cost:.0f} points.")
            yield printable(f"  {command('advise', move.record, '--move', move.number)}")
        if worst:
            yield ""
    yield Text(
        "A game, A time: the points of win chance lost beside the coach's move, in a game and each time that "
        f"it fired. Slips: the times that cost {100 * NOISE:.0f} points or more, which is beyond the coach's "
        "own error.",
        "dim",
    )


def costs_values(players: dict[str, PlayerCosts], by: Grouping) -> dict[str, Any]:
    return {
        "by": by,
        "players": {
            name: {
                "games": costs.games,
                f"{by}s": [{by: rule or None, **_values(cost, costs.games)} for rule, cost in costs.ranked()],
            }
            for name, costs in players.items()
        },
    }


def _table(costs: PlayerCosts, by: Grouping) -> RenderableType:
    sheet = table(by.title(), "Fired", "Slips", "A time", "A game", "95%", "", worded=[6])
    most = max((rule.total for rule in costs.rules.values()), default=0) or 1
    for name, rule in costs.ranked():
        margin = rule.margin(costs.games)
        sheet.add_row(
            literal(name, "cyan") if name else Text("(none)", "dim"),
            f"{rule.fired:,}",
            f"{rule.slips / rule.fired:.0%}",
            f"{100 * rule.total / rule.fired:.1f}",
            Text(f"{100 * rule.total / costs.games:.2f}", "bold"),
            Text("" if margin is None else f"±{100 * margin:.2f}", "dim"),
            Text("━" * round(BAR * rule.total / most), "red"),
        )
    return sheet


def _values(rule: RuleCost, games: int) -> dict[str, Any]:
    mean, margin = rule.total / games, rule.margin(games)
    return {
        "fired": rule.fired,
        "slips": rule.slips,
        "cost_per_firing": round(rule.total / rule.fired, 5),
        "cost_per_game": round(mean, 5),
        "cost_per_game_ci95": None
        if margin is None
        else [round(max(mean - margin, 0), 5), round(mean + margin, 5)],
        "worst": [
            {
                "record": str(record),
                "number": number,
                "move": str(played),
                "best": str(best),
                "cost": round(cost, 4),
            }
            for cost, record, number, played, best in rule.worst
        ],
    }
