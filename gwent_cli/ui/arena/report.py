"""The result of a simulation, for people."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gwent_cli.arena.checkpoint import name_of
from gwent_cli.arena.pairing import Entrant
from gwent_cli.arena.run import Run
from gwent_cli.arena.statistics import elo
from gwent_cli.arena.tally import Score, Tally
from gwent_cli.grammar import counted, joined
from gwent_cli.ui.arena import figures
from gwent_cli.ui.arena.tactics import tactic_tables
from gwent_cli.ui.printing import printable, quoted
from gwent_cli.ui.tables import literal, table

MOST_CAUSES: Final = 3
FEW_FORFEITS: Final = 0.1  # as a share of the games


def simulation_report(run: Run, worst_loss: Path | None, *, summary: bool) -> list[RenderableType]:
    (tally,), (a, b) = run.tallies, run.plan.entrants
    title = Text.assemble(_named(a, "A"), " against ", _named(b, "B"), subtitle(run))
    if not run.games:
        return [title]
    parts: list[RenderableType] = [title, "", *_headline(run), "", _breakdown(tally, a, b), ""]
    parts += [*_opening(tally), *_pace(tally)]
    if summary:
        sides = zip("AB", run.plan.entrants, tally.sides, strict=True)
        parts += [
            "",
            *tactic_tables({f"{side} {one.label}": totals.tactics for side, one, totals in sides}),
        ]
    parts += [*stopped_effects(run), *forfeits(run)]
    leads = [printable(lead) for lead in _leads(run, worst_loss, summary=summary)]
    return [*parts, "", *leads] if leads else parts


def subtitle(run: Run) -> Text:
    games = (
        counted(run.games, "game")
        if run.is_over
        else f"stopped at {run.games:,} of {2 * run.plan.pairs:,} games"
    )
    return Text(f" · {games} · seed {run.plan.seed}", "dim")


def score_so_far(run: Run) -> str:
    """For the progress bar."""
    if run.plan.command == "tournament" or not run.games:
        return ""
    overall = run.tallies[0].overall
    low, high = overall.interval
    return f"  {overall.score:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def stopped_effects(run: Run) -> list[RenderableType]:
    lines = [literal(sentence, "yellow") for sentence in stopped_sentences(run)]
    return ["", *lines] if lines else []


def stopped_sentences(run: Run) -> list[str]:
    return [
        f"The effect of {name} would not end, and was stopped, in {counted(games, 'game')}."
        for name, games in run.stopped_effects.most_common()
    ]


def forfeits(run: Run) -> list[RenderableType]:
    """For each entrant that forfeited: how often, the commonest causes, and where to look."""
    totals: Counter[int] = Counter()
    for matchup, tally in zip(run.plan.matchups, run.tallies, strict=True):
        totals.update({entrant: side.forfeits for entrant, side in zip(matchup, tally.sides, strict=True)})
    parts: list[RenderableType] = []
    for entrant, total in (+totals).items():
        name = run.plan.entrants[entrant].label
        parts += ["", literal(f"{name} forfeited {counted(total, 'game')}, counted as lost.", "bold red")]
        kept = [forfeit for forfeit in run.forfeits if forfeit.entrant == entrant]
        for why, _ in Counter(forfeit.why for forfeit in kept).most_common(MOST_CAUSES):
            first = next(forfeit for forfeit in kept if forfeit.why == why)
            parts += [
                literal(f"  Game {first.game}: {why}"),
                printable(f"    traceback: {Path(first.record).with_suffix('.txt')}"),
                printable(f"    gwent log {quoted(first.record)}"),
            ]
    return parts


def _leads(run: Run, worst_loss: Path | None, *, summary: bool) -> Iterator[str]:
    """Commands that look deeper."""
    if worst_loss:
        yield f"A's worst defeat:   gwent log {quoted(str(worst_loss))}"
    if run.plan.record and run.tallies[0].overall.losses:
        lost = quoted(str(run.records_folder / f"{run.prefix}-*-lost.jsonl"))  # `log` expands the pattern
        yield f"All that A lost:    gwent log --brief {lost}"
    has_tactics = any(side.tactics.uses for side in run.tallies[0].sides)
    if has_tactics and not summary and run.is_over and run.folder.exists():
        yield f"Tactics and rules:  gwent simulate --resume {quoted(name_of(run))} --summary"


def _named(entrant: Entrant, side: str) -> Text:
    deck = f" with {entrant.deck.name}" if entrant.deck else ""
    return Text.assemble(literal(entrant.label, "bold"), literal(f" ({side}){deck}"))


def _headline(run: Run) -> list[Text]:
    overall = run.tallies[0].overall
    low, high = overall.interval
    lead, least, most = (figures.rating(elo(score)) for score in (overall.score, low, high))
    return [
        Text.assemble(
            "A scores ",
            (f"{overall.score:.1%}", f"bold {figures.colour(overall)}"),
            f" (95% interval {figures.span(overall)}), Elo ",
            (lead, "bold"),
            f" ({least} to {most}).",
        ),
        Text(_with_forfeits(run, _conclusion(run, low, high)), "bold"),
    ]


def _with_forfeits(run: Run, conclusion: str) -> str:
    """After many forfeits, a verdict on strength would mislead."""
    counts = {
        name: side.forfeits for name, side in zip("AB", run.tallies[0].sides, strict=True) if side.forfeits
    }
    if not counts:
        return conclusion
    told = joined([f"{name} forfeited {count:,}" for name, count in counts.items()], "and")
    is_few = sum(counts.values()) < FEW_FORFEITS * run.games
    return f"{conclusion if is_few else 'This measures little.'} {told} of these games; see below."


def _conclusion(run: Run, low: float, high: float) -> str:
    if run.plan.margin:
        return {
            "stronger": "The sequential test finds A stronger.",
            "weaker": "The sequential test finds B stronger.",
            "equal": f"The sequential test finds them within {run.plan.margin:g} Elo of each other.",
            None: "The sequential test has not decided.",
        }[run.verdict]
    return "A is stronger." if low > 0.5 else "B is stronger." if high < 0.5 else "Too close to call."


def _breakdown(tally: Tally, a: Entrant, b: Entrant) -> Table:
    sheet = table("For A", "Won", "Drawn", "Lost", "Score", "95%", "0       50     100%")

    def add(label: str, score: Score, style: str = "") -> None:
        if score.games:
            counts = (f"{count:,}" for count in (score.wins, score.draws, score.losses))
            cells = *counts, f"{score.score:.1%}", figures.span(score)
            sheet.add_row(literal(label), *cells, figures.bar(score), style=style)

    add("All games", tally.overall, "bold")
    holder = "B with " if a.deck else "A with " if b.deck else ""
    for name, score in tally.by_deck.items():
        add(holder + name, score)
    for side, score in zip("AB", tally.by_opener, strict=True):
        add(f"When {side} opens", score)
    return sheet


def _opening(tally: Tally) -> Iterator[Text]:
    if gain := tally.opening_gain:
        doubt = ", which may be noise" if gain.is_noise else ""
        yield Text(f"Opening is worth {figures.points_and_span(gain)}{doubt}.")
    if chosen := tally.overall.games - sum(score.games for score in tally.by_opener):
        yield Text(f"{counted(chosen, 'game')} had no toss, and are not counted by opener.", "dim")


def _pace(tally: Tally) -> list[Text]:
    games = tally.overall.games
    a, b = (
        f"{figures.duration(side.seconds_a_move)} (slowest {figures.duration(side.slowest)})"
        for side in tally.sides
    )
    return [
        Text(f"A game lasts {tally.rounds / games:.1f} rounds and {tally.turns / games:.1f} turns."),
        Text(f"Time a move: A {a}, B {b}."),
    ]
