"""The table of how often each tactic and rule fired, and how those games ended."""

from rich.console import RenderableType
from rich.text import Text

from gwent_cli.arena.tactics import RuleStats, TacticStats
from gwent_cli.ui.tables import literal, table

LEGEND = "Each round: times fired, then the score of the games in which it did."


def tactic_tables(by_player: dict[str, TacticStats]) -> list[RenderableType]:
    parts: list[RenderableType] = []
    for name, tactics in by_player.items():
        if tactics.uses:
            parts += [_table(name, tactics), ""]
    return [*parts, Text(LEGEND, "dim")] if parts else [Text("No decision named a tactic or a rule.")]


def _table(name: str, tactics: TacticStats) -> RenderableType:
    sheet = table(literal(name, "bold not dim"), "Round 1", "Round 2", "Round 3", "Games", "Score")
    for tactic, rules in tactics.rules_by_tactic().items():
        for rule in ("", *rules):
            label = literal(f"  {rule}") if rule else literal(tactic or "(no tactic)", "cyan")
            whole = tactics.use(tactic, rule)
            rounds = [_cell(tactics.use(tactic, rule, number)) for number in (1, 2, 3)]
            score = "" if whole.score is None else f"{whole.score:.0%}"
            sheet.add_row(label, *rounds, f"{whole.games:,}", score, style=None if rule else "bold")
    return sheet


def _cell(use: RuleStats) -> Text:
    if not use.fired:
        return Text("·", "dim")
    return Text.assemble(f"{use.fired:,}", ("" if use.score is None else f" {use.score:4.0%}", "dim"))
