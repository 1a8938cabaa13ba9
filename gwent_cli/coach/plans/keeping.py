"""Why to keep a card for later, and which to swap before the match."""

from gwent_cli.cards.card import ROWS, Card, Pile, Row
from gwent_cli.coach.plans.wording import listed, name_of
from gwent_cli.engine import FIRST, KEEP, SECOND, Move, View
from gwent_cli.engine.search import Scenario
from gwent_cli.grammar import counted, spelt


def why_keep(view: View, move: Move) -> str | None:
    """What is wrong with playing this card now, if the table shows it."""
    if move.verb != "play" or not move.card:
        return None
    card = view.card(move.card)
    keep, me = f"Keep {name_of(card)}", view.me
    if any(ability.startswith("scorch") for ability in card.abilities):
        return _why_keep_scorch(view, move, keep)
    if card.kind == "weather" and card.rows and view.swing(move) < 0:
        return f"{keep}: now it would cost you {counted(-view.swing(move), 'point')} more than them."
    if "horn" in card.abilities and (row := move.row or card.rows[0]):
        coming = [unit for unit in units_for(row, me.hand) if unit is not card]
        if coming:
            return f"{keep} until your {row} units are down: you still hold {spelt(len(coming))}."
    if "medic" in card.abilities and not any(unit.is_plain for unit in me.graveyard):
        return f"{keep}: your graveyard has nobody to bring back yet."
    if "decoy" in card.abilities and me.deck and _may_play_a_spy(view):
        return f"{keep} for a spy: they may still hold one."
    if card.kind == "hero" and me.lives > 1 and not card.abilities:
        return f"{keep} for a round that you must win."
    return None


def units_for(row: Row, hand: Pile) -> list[Card]:
    """Those that a horn in this row would double."""
    return [card for card in hand if card.is_plain and row in card.rows and "spy" not in card.abilities]


def _why_keep_scorch(view: View, move: Move, keep: str) -> str | None:
    burnt = [event for event in view.preview(move).events if event.kind == "destroyed"]
    if own := [event.cards[0] for event in burnt if event.seat == view.seat]:
        return f"{keep}: now it would burn your own {listed(own)}."
    card, unseen = view.card(move.card or ""), Scenario.of(view).unseen_cards()
    rows = [row for row in ROWS if {"scorch", f"scorch_{row}"} & set(card.abilities)]
    for unit in (unit for row in rows for unit in view.opponent.row(row)):
        if "bond" in unit.abilities and unseen[unit] and _may_play_more(view):
            return f"{keep} until their {name_of(unit)} has its bond: they may hold another."
    if not burnt:
        return f"{keep}: now it would burn nothing."
    return f"{keep} for a bigger target: now it would burn their {listed(event.cards[0] for event in burnt)}."


def _may_play_more(view: View) -> bool:
    return bool(view.opponent.hand) and not view.opponent.passed


def _may_play_a_spy(view: View) -> bool:
    unseen = Scenario.of(view).unseen_cards()
    return _may_play_more(view) and any(unit.is_plain and "spy" in unit.abilities for unit in unseen)


def why_before_the_match(view: View, move: Move) -> str:
    """For the redraw, and for who opens."""
    if move == FIRST:
        return "Go first, and set the pace."
    if move == SECOND:
        return "Go second, so that you see each of their cards before you answer it."
    if move == KEEP:
        return "Keep this hand: the coach sees no swap that is worth the gamble."
    card = view.card(move.card or "")
    return f"Swap {name_of(card)}: {_why_swap(view, card)}."


def _why_swap(view: View, card: Card) -> str:
    rest = list(view.me.hand)
    rest.remove(card)
    if any("muster" in other.abilities and card.id in other.links for other in rest):
        return "another card in your hand musters it out of the deck anyway"
    if not card.is_unit and card in rest:
        return "you hold another"
    if "bond" in card.abilities and not any(other.id in card.links for other in rest):
        return "you hold no card to bond it with"
    if card.is_unit and all(card.power <= other.power for other in rest if other.is_unit):
        return "no unit in your hand is weaker"
    return "the coach expects more of a fresh card"
