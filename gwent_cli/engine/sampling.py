"""Dealing cards in place of a view's face-down ones, from a guess at the deck or from its list."""

from collections import Counter
from operator import attrgetter
from random import Random

from gwent_cli.cards.card import UNKNOWN, Card, Pile
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.factions import faction_name
from gwent_cli.cards.lookalikes import lookalikes
from gwent_cli.engine.agenda import resolve
from gwent_cli.engine.chance import Chance
from gwent_cli.engine.masking import shown_cards, unseen_cards
from gwent_cli.engine.state import State
from gwent_cli.errors import GwentError


def sampled(known: State, seat: int, seed: int, opponent_deck: Deck | None) -> State:
    """A playable state that fits a seat's masked one."""
    rng, opponent = Random(seed), known.sides[1 - seat]
    known = with_own_deck_guessed(known, seat, rng)
    in_hand, deck = opponent.hand.count(UNKNOWN), opponent.deck[opponent.blind_draws :]
    count = in_hand + deck.count(UNKNOWN)
    if opponent_deck is None:
        model = tuple(sorted(own_cards(known, seat), key=attrgetter("id")))
        seen = shown_cards(known, 1 - seat)
        guesses = lookalikes(model, seen, known.cards, opponent.leader.faction, count, rng)
    else:
        guesses = _rest_of(opponent_deck, known, 1 - seat, count, rng)
    return dealt(known, seat, guesses[:in_hand], list(filled(deck, guesses[in_hand:])), rng.getrandbits(48))


def _guessed_cards(state: State, seat: int, rng: Random) -> list[Card]:
    """A card of this seat's faction for each of its face-down ones."""
    side = state.sides[seat]
    if not (needed := side.hand.count(UNKNOWN) + side.deck.count(UNKNOWN)):
        return []
    pool = list(unseen_cards(state, seat).elements()) or list(state.cards.cards.values())
    return rng.sample(pool * (1 + needed // len(pool)), needed)


def filled(pile: Pile, cards: list[Card]) -> Pile:
    """The pile with its face-down cards replaced by ones taken off the end of `cards`."""
    return tuple([cards.pop() if card is UNKNOWN and cards else card for card in pile])


def dealt(known: State, seat: int, opposing_hand: list[Card], opposing_deck: list[Card], seed: int) -> State:
    """A playable state from a seat's masked one, whose own deck must be face up. Both decks are shuffled."""
    state = known.copy(Chance(seed))
    state.masked = False
    own, opponent = state.sides[seat], state.sides[1 - seat]
    opponent.hand = filled(opponent.hand, opposing_hand)
    opponent.deck = state.chance.shuffled(opposing_deck)

    bottom = Counter(own.redrawn) & Counter(own.deck)  # R3.4
    deck = [*state.chance.shuffled(list((Counter(own.deck) - bottom).elements())), *bottom.elements()]
    own.hand = tuple([deck.pop(0) if card is UNKNOWN and deck else card for card in own.hand])
    own.deck = tuple(deck)
    own.blind_draws = opponent.blind_draws = 0

    if state.pick and not state.pick.options:  # the opponent's options were hidden, so find them again
        state.agenda, state.pick = (state.pick.step, *state.agenda), None
        resolve(state)
    return state


def with_own_deck_guessed(known: State, seat: int, rng: Random) -> State:
    """A typed position may give the seat's own deck as a count. This fills it with cards of its faction."""
    if UNKNOWN not in known.sides[seat].deck:
        return known
    state = known.copy()
    own = state.sides[seat]
    own.deck = filled(own.deck, _guessed_cards(known, seat, rng))
    return state


def own_cards(known: State, seat: int) -> Pile:
    """The deck that a seat began with, as far as the table tells."""
    return tuple([card for card in shown_cards(known, seat) + known.sides[seat].deck if card.copies])


def _rest_of(deck: Deck, known: State, seat: int, count: int, rng: Random) -> list[Card]:
    """The `count` cards of the list that are likeliest to be unseen, those that are always dealt first.

    Which they are can be in doubt: a spy changes hands, a leader sounds a horn, a berserker becomes a bear.
    """
    _check_fit(deck, known, seat, count)
    shown = Counter(shown_cards(known, seat))
    played = Counter(turn.move.card for turn in known.history if turn.seat == seat)
    earlier: Counter[Card] = Counter()
    ranked = []
    for place, listed in enumerate(deck.top + deck.cards):
        card = known.cards.card(listed.id)
        earlier[card] += 1
        is_shown, was_played = earlier[card] <= shown[card], earlier[card] <= played[card.id]
        stays_on_its_side = card.is_unit and "spy" not in card.abilities
        evidence = sum((is_shown, is_shown and stays_on_its_side, was_played))  # that it has been seen
        ranked.append((evidence, place >= len(deck.top), rng.random(), card))
    unseen = sorted(ranked, key=lambda entry: entry[:3])[:count]
    return [card for *_, card in sorted(unseen, key=lambda entry: entry[1:3])]


def _check_fit(deck: Deck, known: State, seat: int, count: int) -> None:
    if not isinstance(deck, Deck):
        raise GwentError(f"opponent_deck should be a Deck, as load_deck gives, not {type(deck).__name__}.")
    if deck.faction != (faction := known.sides[seat].leader.faction):
        raise GwentError(
            f"the opponent plays {faction_name(faction)}, but {deck.name} is {faction_name(deck.faction)}."
        )
    if (size := len(deck.top + deck.cards)) < count:
        raise GwentError(f"the opponent has {count} unseen cards, but {deck.name} has only {size} in all.")
