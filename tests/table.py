"""Set a table in a line, so that a test reads like a ruling. Cards go by id, and "I" am seat 0."""

import random
from functools import cache

from gwent_cli import Card, Game, load_cards, load_deck
from gwent_cli.cards.card import ROWS
from gwent_cli.cards.card_set import CardSet
from gwent_cli.cards.factions import FACTIONS
from gwent_cli.files import shipped

PACK = load_cards(shipped("xml") / "example_pack.xml")
QUIET_LEADER = "foltest_king_of_temeria"  # does nothing without Fog in the deck
LEADERS = {leader.ability: leader.id for leader in load_cards().leaders.values()}
VERBS = ("first", "second", "redraw", "keep", "play", "leader", "pass", "choose")


def position(*, mine=(), theirs=(), weather=(), round=1, turn=0, seed=0, cards=None, **players):
    """A game between two turns.

    `mine` and `theirs` list the two sides of the board; add a row where there is a choice, as in
    "yaevinn ranged" or "commanders_horn siege". Any other keyword is a key of my player in a position
    (`hand`, `deck`, `graveyard`, `lives`, `passed`, `leader`...), or with `their_` of the opponent's.
    A leader may go by its ability. Unless told otherwise, each player holds a Ves, to stay in the round.
    """
    cards = cards or load_cards()
    own = {key: value for key, value in players.items() if not key.startswith("their_")}
    other = {key.removeprefix("their_"): value for key, value in players.items() if key not in own}
    table = {
        "round": round,
        "turn": turn,
        "weather": [{"card": card, "owner": 0} for card in weather],
        "players": [_player(own, mine, cards), _player(other, theirs, cards)],
    }
    return Game.from_position(table, seed=seed, cards=cards)


def _player(keys, on_board, cards):
    player = {"hand": ["ves"], "leader": QUIET_LEADER, "specials": {}, **keys}
    player["leader"] = LEADERS.get(player["leader"], player["leader"])
    for entry in on_board:
        card_id, _, row = entry.partition(" ")
        card = cards.card(card_id)
        if card.kind == "special" and card.rows:
            player["specials"][row] = card_id
        else:
            player.setdefault(row or card.rows[0], []).append(card_id)
    return player


def play(game, *moves):
    """Make the moves, whoever's they are, and return the events. The word "play" may be left out."""
    events = []
    for move in moves:
        events += game.play(move if move.split()[0] in VERBS else f"play {move}")
    return events


def ids(cards):
    return [card.id for card in cards]


def me(game):
    """Seat 0, as it sees itself."""
    return game.view(0).me


def them(game):
    """Seat 1, as it sees itself."""
    return game.view(1).me


def board(player):
    """The ids on a player's side, in board order."""
    return [card.id for row in ROWS for card in player.row(row)]


def legal(game):
    return [str(move) for move in game.legal_moves()]


@cache
def faction_decks():
    return tuple(load_deck(faction) for faction in FACTIONS)


def random_game(seed, decks=None):
    """Yield one game at each decision and at its end, as random moves play it out. Passes are rare."""
    rng = random.Random(seed)
    game = Game.new(*(decks or rng.choices(faction_decks(), k=2)), seed=seed)
    while not game.is_over:
        yield game
        moves = game.legal_moves()
        game.play(
            rng.choice(moves[:-1] if moves[1:] and moves[-1].verb == "pass" and rng.random() < 0.7 else moves)
        )
    yield game


def with_card(effect, **more):
    """The example pack, and a card `imp` with this effect."""
    card = Card("imp", "Imp", "Imp", "neutral", "unit", 1, ("close",), effect=effect, **more)
    return CardSet([*PACK.cards.values(), card], PACK.leaders.values())
