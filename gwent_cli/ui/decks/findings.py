"""The reports of `gwent deck analyse` and `gwent deck compare`."""

from collections.abc import Iterator
from typing import Any, Final

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from gwent_cli.arena.statistics import Difference, PairedScores
from gwent_cli.cards.card import Leader
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.legality import MIN_UNITS
from gwent_cli.deckbuilding.analysis import CardFindings, DeckAnalysis
from gwent_cli.deckbuilding.comparison import Comparison
from gwent_cli.deckbuilding.field import Field
from gwent_cli.grammar import counted, joined
from gwent_cli.ui.arena.figures import difference_bar, difference_colour, points, points_and_span
from gwent_cli.ui.tables import literal, table

MOST_NAMED: Final = 3
# Of twenty cards, one is clear by chance. So a sentence names only those beyond this many margins.
HEADLINE_MARGINS: Final = 1.5
ROOMY: Final = 104  # columns, from which cards go by their full names
LEGEND: Final = (
    "Held, Not: the score when the card was dealt, and when it was not. Effect: the difference, in points. "
    "Cut: the gain from one copy fewer. ± reaches the end of the 95% interval that is nearer to 0. "
    "A * marks one that leaves 0 out; the rest may be noise. "
    "Swap: how often it was redrawn. Left: how often it was still in hand at the end."
)


def analysis_report(analysis: DeckAnalysis, field: Field, width: int) -> list[RenderableType]:
    title = Text.assemble(
        literal(analysis.deck.name, "bold"),
        f" scores {analysis.score:.1%} in {analysis.games:,} games",
        _method(field),
    )
    parts: list[RenderableType] = [title, "", *map(literal, _conclusions(analysis))]
    parts += ["", _card_table(analysis.cards, is_roomy=width >= ROOMY), Text(LEGEND, "dim")]
    if analysis.leaders:
        parts += ["", literal(_best_leader(analysis)), _leader_table(analysis)]
    return parts


def analysis_values(analysis: DeckAnalysis, field: Field) -> dict[str, Any]:
    return {
        "deck": analysis.deck.name,
        **_method_values(field),
        "games": analysis.games,
        "score": round(analysis.score, 4),
        "cards": [_card_values(findings) for findings in analysis.cards],
        "best_cut": {"id": cut.card.id, **_values("gain", cut.gain)} if (cut := analysis.best_cut) else None,
        "leaders": [
            {"id": leader.id, "games": scores.games, **_values("gain", scores.difference)}
            for leader, scores in _ranked(analysis.leaders)
        ],
        "best_leader": _leader_to_take(analysis).id if analysis.leaders else None,
    }


def comparison_report(names: list[str], comparison: Comparison, field: Field) -> list[RenderableType]:
    (a, b), overall = names, comparison.overall
    assert overall.difference
    first, second = overall.means
    title = literal(a, "bold"), " (A) beside ", literal(b, "bold"), " (B)"
    verdict = "The difference may be noise."
    if not overall.difference.is_noise:
        verdict = f"{'A' if overall.difference.mean > 0 else 'B'} is the better deck against this field."
    rows = {"All games": overall} | {
        rival.name: scores for rival, scores in zip(field.rivals, comparison.by_rival, strict=True)
    }
    sheet, reach = (
        table("Against", "A", "B", "A less B", "95%", ""),
        _reach(*(r.difference for r in rows.values())),
    )
    for name, scores in rows.items():
        if gap := scores.difference:
            cells = f"{scores.means[0]:.1%}", f"{scores.means[1]:.1%}", _marked(gap), _span(gap)
            sheet.add_row(
                literal(name), *cells, difference_bar(gap, reach), style="bold" if scores is overall else ""
            )
    return [
        Text.assemble(*title, _method(field)),
        "",
        Text(f"A scores {first:.1%} and B {second:.1%}: {points_and_span(overall.difference)}."),
        Text(verdict, "bold"),
        "",
        sheet,
        Text("A * marks a difference whose 95% interval leaves out 0.", "dim"),
    ]


def comparison_values(decks: list[Deck], comparison: Comparison, field: Field) -> dict[str, Any]:
    def values(scores: PairedScores) -> dict[str, Any]:
        means = [round(score, 4) for score in scores.means] if scores.games else None
        return {"games": scores.games, "scores": means, **_values("difference", scores.difference)}

    rivals = zip(field.rivals, comparison.by_rival, strict=True)
    return {
        "decks": [deck.name for deck in decks],
        **_method_values(field),
        **values(comparison.overall),
        "by_rival": {rival.name: values(scores) for rival, scores in rivals},
    }


def _method(field: Field) -> Text:
    rivals = field.rivals[0].name if len(field.rivals) == 1 else counted(len(field.rivals), "deck")
    return literal(
        f" · {field.agent} against {rivals} · {field.games:,} games in all · seed {field.seed}", "dim"
    )


def _method_values(field: Field) -> dict[str, Any]:
    return {"field": [rival.name for rival in field.rivals], "agent": field.agent, "seed": field.seed}


def _conclusions(analysis: DeckAnalysis) -> Iterator[str]:
    clear = [
        (one.card, effect.mean)
        for one in analysis.cards
        if (effect := one.effect) and _is_beyond_doubt(effect)
    ]
    if best := [card.name for card, effect in clear if effect > 0]:
        yield f"It is carried by {joined(best[:MOST_NAMED], 'and')}."
    if worst := [card.name for card, effect in reversed(clear) if effect < 0]:
        yield f"It does worst holding {joined(worst[:MOST_NAMED], 'or')}."
    if not clear:
        yield "No card's effect stands out from the noise. More games may tell."
    if not analysis.best_cut:
        yield "No cut is a clear gain."
        return
    card, gain = analysis.best_cut
    if gain.low <= 0:
        yield f"No cut is a clear gain. {card.name} looked best; on new deals: {points_and_span(gain)}."
        return
    units = sum(one.is_unit for one in analysis.deck.top + analysis.deck.cards)
    limit = (
        f" It would need another unit, to keep {MIN_UNITS}." if card.is_unit and units <= MIN_UNITS else ""
    )
    yield f"The best cut is {card.name}: {points_and_span(gain)} on new deals.{limit}"


def _card_table(cards: list[CardFindings], *, is_roomy: bool) -> Table:
    sheet = table("Card", "Held", "Not", "Effect", "", "Cut", "Swap", "Left")
    sheet.padding, reach = (0, 1 if is_roomy else 0, 0, 1), _reach(*(one.effect for one in cards))
    for one in cards:
        name = one.card.name if is_roomy else one.card.short_name
        if one.copies > 1:
            name += f" ×{one.copies}"
        sheet.add_row(
            literal(name),
            *(f"{score:.0%}" for score in one.scores) if one.scores else ("", ""),
            _with_margin(one.effect),
            difference_bar(one.effect, reach) if one.effect else "",
            _with_margin(one.cut.difference),
            _share(one.redrawn, one.dealt),
            _share(one.unplayed, one.in_hand),
        )
    return sheet


def _card_values(one: CardFindings) -> dict[str, Any]:
    held, not_held = (round(score, 4) for score in one.scores) if one.scores else (None, None)
    return {
        "id": one.card.id,
        "name": one.card.name,
        "copies": one.copies,
        "score_held": held,
        "score_not_held": not_held,
        **_values("effect", one.effect),
        **_values("cut_gain", one.cut.difference),
        "redrawn": round(one.redrawn / one.dealt, 4) if one.dealt else None,
        "unplayed": round(one.unplayed / one.in_hand, 4) if one.in_hand else None,
    }


def _ranked(leaders: dict[Leader, PairedScores]) -> list[tuple[Leader, PairedScores]]:
    return sorted(leaders.items(), key=lambda item: -gain.mean if (gain := item[1].difference) else 1)


def _leader_to_take(analysis: DeckAnalysis) -> Leader:
    leader, scores = _ranked(analysis.leaders)[0]
    return leader if scores.difference and scores.difference.mean > 0 else analysis.deck.leader


def _best_leader(analysis: DeckAnalysis) -> str:
    best, (rival, scores) = _leader_to_take(analysis), _ranked(analysis.leaders)[0]
    is_sure = scores.difference and _is_beyond_doubt(scores.difference)
    if best is not rival:
        return f"The best leader is its own, {best.name}{'' if is_sure else ', though that may be noise'}."
    verdict = "and beats its own" if is_sure else "though that may be noise"
    return f"The best leader here is {best.name}, {verdict}."


def _leader_table(analysis: DeckAnalysis) -> Table:
    sheet = table("In place of its own", "Gain", "")
    reach = _reach(*(scores.difference for scores in analysis.leaders.values()))
    for leader, scores in _ranked(analysis.leaders):
        if gain := scores.difference:
            sheet.add_row(literal(leader.name), _with_margin(gain), difference_bar(gain, reach))
    return sheet


def _values(name: str, difference: Difference | None) -> dict[str, Any]:
    mean, *interval = (round(figure, 4) for figure in difference) if difference else [None]
    return {name: mean, f"{name}_ci95": interval or None}


def _reach(*differences: Difference | None) -> float:
    """The size of difference that fills half a bar."""
    return max([0.01, *(max(-one.low, one.high) for one in differences if one)])


def _margin(difference: Difference) -> float:
    """An interval may be lopsided, and only its end towards 0 decides whether the difference is clear."""
    return difference.mean - difference.low if difference.mean > 0 else difference.high - difference.mean


def _is_beyond_doubt(difference: Difference) -> bool:
    return abs(difference.mean) > HEADLINE_MARGINS * _margin(difference)


def _marked(difference: Difference) -> Text:
    return Text(
        points(difference.mean) + (" " if difference.is_noise else "*"), difference_colour(difference)
    )


def _with_margin(difference: Difference | None) -> Text:
    if not difference:
        return Text()
    return _marked(difference) + Text(f"±{100 * _margin(difference):.1f}".ljust(5), "dim")


def _span(difference: Difference) -> str:
    return f"{points(difference.low)} to {points(difference.high)}"


def _share(part: int, whole: int) -> Text:
    return Text(f"{part / whole:.0%}") if part and whole else Text("·", "dim")
