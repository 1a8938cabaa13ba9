"""Every figure and fact in a plan is held against the real game, in which the move is really made."""

import re
from collections import Counter
from functools import cache

import pytest

from gwent_cli import Game, Move, make_agent
from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.cards.card import ROWS
from gwent_cli.coach.hints import hint
from gwent_cli.coach.plans.keeping import why_keep
from gwent_cli.coach.plans.plan import LONGEST, plan_for, why
from gwent_cli.coach.plans.wording import listed, name_of
from gwent_cli.engine import PASS
from gwent_cli.grammar import NUMBERS
from tests.table import faction_decks, position

NUMBER = rf"\b(\d+|none|nothing|{'|'.join(NUMBERS)})\b"


class Facts:
    """A move made in the real game, with any that are to follow it."""

    def __init__(self, game, move, line=()):
        self.game, self.move, self.line = game, move, [one for one in line if one != PASS]
        self.seat = seat = game.to_move
        self.me, self.them, self.lead = game.view(seat).me, game.view(1 - seat).me, game.view(seat).lead
        self.card = game.view(seat).card(move.card) if move.card else None
        self.events = (after := game.copy()).step(move)
        self.my_end, self.their_end = after.view(seat).me, after.view(1 - seat).me
        self.swing = after.view(seat).lead - self.lead

    def cards(self, kind, side, cause=None):
        fitting = (event for event in self.events if event[:2] == (kind, side.seat))
        return [card for event in fitting if cause in (None, event.cause) for card in event.cards]

    def hands(self, own, theirs):
        now, then = (self.me, self.them), (self.my_end, self.their_end)
        is_later = self.cards("drew", self.me) or self.cards("took", self.me)
        return (own, theirs) == tuple(len(side.hand) for side in (then if is_later else now))

    def at_the_end(self):
        """The margin of the round, the cards left, and whether the match is won."""
        game, round_ = self.game.copy(), self.game.view(0).round
        for move in (self.move, *self.line):
            left = len(game.view(self.seat).preview(move).view.me.hand)
            game.play(move)
        if len(game.view(0).round_scores) < round_:
            game.play(PASS)
        scores = game.view(0).round_scores[round_ - 1]
        return scores[self.seat] - scores[1 - self.seat], left, game.winner == self.seat

    def after_passing(self):
        (game := self.game.copy()).play(PASS)
        return game.view(self.seat)

    def leads(self, cards=lambda card: True):
        """After each move with such a card."""
        view = self.game.view(self.seat)
        moves = (move for move in view.legal_moves() if move.card and cards(view.card(move.card)))
        return [self.lead + Facts(self.game, move).swing for move in moves]

    def units(self):
        return [card for card in self.me.hand if card.is_unit]

    def tallest(self):
        rows = [
            zip(side.row(row), side.strengths(row), strict=True)
            for side in (self.me, self.them)
            for row in ROWS
        ]
        return max(points for row in rows for card, points in row if card.is_plain)

    def may_hold(self, fits):
        """Whether fewer copies are in sight than a deck of their faction could have."""
        shown = Counter(card for row in ROWS for card in self.them.row(row) if "spy" not in card.abilities)
        cards = self.game.view(0).card_set.cards.values()
        possible = (card for card in cards if card.faction in ("neutral", self.them.faction) and fits(card))
        return self.them.hand and not self.them.passed and any(card.copies > shown[card] for card in possible)


CLAIMS = {
    "you lead by #": lambda f, n: f.lead == n,
    "you trail by #": lambda f, n: f.lead == -n,
    "the scores are level": lambda f: f.lead == 0,
    "# cards? to their #": Facts.hands,
    "they hold # cards? to your #": lambda f, theirs, own: f.hands(own, theirs),
    "they can play no more": lambda f: f.them.passed or not f.them.hand,
    "the match is yours": lambda f: f.after_passing().winner == f.seat,
    "the round is yours": lambda f: (f.after_passing().me.lives, f.after_passing().opponent.lives)
    == (f.me.lives, f.them.lives - 1),
    "too far for # card": lambda f, n: max(f.leads(), default=-1) < 0,
    "let this round go": lambda f: f.me.lives == 2 and f.lead <= 0,
    "for the last round": lambda f: (f.me.lives, f.them.lives) == (1, 2),
    "win the match by #": lambda f, n: f.at_the_end()[::2] == (n, True),
    "take the round by # with # cards? left": lambda f, n, left: f.at_the_end()[:2] == (n, left),
    "and # more, and": lambda f, n: len(f.line) == n + 3,
    "burns their (.+), for a swing of (-?\\d+)": lambda f, names, n: (names, int(n))
    == (listed(f.cards("destroyed", f.them)), f.swing),
    "for new cards: it costs #": lambda f, n: f.cards("drew", f.me) and max(-f.swing, 0) == n,
    "and bring back (.+)\\.": lambda f, name: name in map(name_of, f.me.graveyard),
    "choose among # cards?": lambda f, n: len(f.game.view(f.seat).preview(f.move).view.legal_moves()) == n,
    "gives you back # points?, and them #": lambda f, own, theirs: (own, theirs)
    == (f.my_end.score - f.me.score, f.their_end.score - f.them.score),
    "costs them # points?, and you #": lambda f, theirs, own: (own, theirs)
    == (f.me.score - f.my_end.score, f.them.score - f.their_end.score),
    "musters # more, for # points? in one turn": lambda f, n, points: (n, points)
    == (len(f.cards("summoned", f.me, "muster")), f.swing),
    "bonds with your board, for # points": lambda f, n: f.swing == n
    and any(card.id in f.card.links for card in f.me.row(f.card.rows[0])),
    "adds # points?": lambda f, n: f.swing == n,
    "turns # berserkers?, for (-?\\d+)": lambda f, n, points: (2 * n, int(points))
    == (len(f.cards("transformed", f.me)), f.swing),
    "at # it is what a scorch would burn": lambda f, n: f.tallest() == n == -f.game.view(f.seat).swing(f.move)
    or (f.tallest() == n and n in f.me.strengths(f.move.row)),
    "you still hold # cards?": lambda f, n: len(f.my_end.hand) == n,
    "changes no lead": lambda f: f.swing == 0,
    "double # units? that you hold": lambda f, n: 0 < n <= len(f.units()),
    "it is the last round": lambda f: f.me.lives == f.them.lives == 1,
    "no weaker unit takes the lead": lambda f: f.lead + f.swing > 0
    and max(f.leads(lambda card: card.is_unit and card.power < f.card.power), default=0) <= 0,
    "they cannot afford to lose": lambda f: f.them.lives == 1,
    "you must win this round": lambda f: f.me.lives == 1,
    "your weakest unit": lambda f: f.card.power == min(card.power for card in f.units()),
    "a hero that": lambda f: f.card.kind == "hero",
    "whose bond you also hold": lambda f: any(card.id in f.card.links for card in f.my_end.hand),
    "would burn your own (.+)\\.": lambda f, names: names == listed(f.cards("destroyed", f.me)),
    "would burn their (.+)\\.": lambda f, names: names == listed(f.cards("destroyed", f.them)),
    "would burn nothing": lambda f: not f.cards("destroyed", f.me) + f.cards("destroyed", f.them),
    "until their (.+) has its bond": lambda f, name: f.may_hold(lambda card: name_of(card) == name)
    and any(name_of(card) == name for row in ROWS for card in f.them.row(row)),
    "for a spy: they may still hold one": lambda f: f.may_hold(lambda card: "spy" in card.abilities),
    "cost you # points? more than them": lambda f, n: f.swing == -n,
    "until your (\\w+) units are down: you still hold #": lambda f, row, n: n
    == sum(card.is_plain and row in card.rows and "spy" not in card.abilities
           for card in f.me.hand if card is not f.card),
    "nobody to bring back": lambda f: not any(card.is_plain for card in f.me.graveyard),
    "musters it out of the deck": lambda f: any(f.card.id in card.links for card in f.my_end.hand[:-1]),
    "you hold another": lambda f: f.me.hand.count(f.card) > 1,
    "no card to bond it with": lambda f: not any(card.id in f.card.links for card in f.my_end.hand[:-1]),
    "no unit in your hand is weaker": lambda f: f.card.power == min(card.power for card in f.units()),
}  # fmt: skip


def number(word):
    return int(word) if word.isdecimal() else 0 if word in ("none", "nothing") else NUMBERS.index(word)


def check(text, facts):
    """Returns the claims that were found. No figure may be left over."""
    found, rest = [], text
    for claim, holds in CLAIMS.items():
        if parts := re.search(claim.replace("#", NUMBER), text, re.IGNORECASE):
            kinds = re.findall(r"#|\(", claim)
            values = [
                number(part) if kind == "#" else part
                for kind, part in zip(kinds, parts.groups(), strict=True)
            ]
            assert holds(facts, *values), (claim, text)
            found.append(claim)
            rest = rest.replace(parts[0], "")
    assert not re.search(r"(?<!×)\d", rest), text
    return found


@cache
def decisions():
    """Each game just before a decision of the master's, with that decision."""
    made = []
    for seed in range(20):
        game = Game.new(faction_decks()[seed % 5], faction_decks()[seed // 4], seed=seed)
        agents = make_agent("classic", seed=seed), make_agent("veteran", seed=seed)
        while not game.is_over:
            view = game.view(game.to_move)
            made.append(
                (game.copy(), make_agent(f"master:effort={int(view.opponent.passed)}", seed=0).choose(view))
            )
            game.play(agents[view.seat].choose(view).move)
    return made


def test_every_claim_is_true_and_each_kind_is_made():
    made = set()
    for game, decision in decisions():
        view = game.view(game.to_move)
        made.update(check(why(view, decision), Facts(game, decision.move, decision.line)))
        for pick in view.preview(decision.move).view.legal_moves()[:1] if decision.move.card else ():
            if pick.verb == "choose":
                made.update(
                    check(why(view, Decision(decision.move, line=[pick])), Facts(game, decision.move))
                )
        assert len(plan_for(view, decision)) <= LONGEST + 30
        for move in view.legal_moves():  # the words must hold for a move that the coach would not make, too
            if view.preview(move).certain:
                made.update(
                    check(f"{why(view, Decision(move))} {why_keep(view, move) or ''}", Facts(game, move))
                )
    assert set(CLAIMS) - made == set()


def test_a_false_claim_would_be_caught():
    with pytest.raises(AssertionError):
        check("You lead by 4.", Facts(position(mine=["ves"]), PASS))


def test_a_round_is_let_go_for_the_cards():
    game = position(hand=["ves"] * 6, their_hand=["ves"] * 9, theirs=["geralt_of_rivia"])
    assert why(game.view(0), Decision(PASS)) == "They hold nine cards to your six: let this round go."


def test_scorch_waits_for_a_bond():
    view = position(hand=["scorch", "ves"], theirs=["catapult"]).view(0)
    assert why_keep(view, Move("play", "scorch")).startswith("Keep Scorch until their Catapult has its bond")


def test_a_weaker_medic_may_take_the_lead_too():
    game = position(hand=["ves", "etolian_auxiliary_archers"], graveyard=["catapult"], theirs=["nekker"])
    assert "no weaker unit" not in why(game.view(0), Decision(Move("play", "ves")))


def test_a_sure_win_is_spelt_out():
    game = position(hand=["ves", "scorch"], theirs=["catapult"], their_passed=True, lives=1, their_lives=1)
    assert (
        hint(game.view(0)).reason == "They can play no more: play Scorch, then Ves, and win the match by 5."
    )


@pytest.mark.parametrize(
    ("rival", "words"),
    [
        ({"win_chance": 0.59}, "Too close to call with passing, at 60%."),
        ({"win_chance": 0.56, "win_chance_margin": 0.1}, "Too close to call with passing, at 60%."),
        ({"win_chance": 0.56}, "That gives you 60%, against 56% for passing."),
    ],
)
def test_an_edge_is_claimed_only_beyond_the_searchs_error(rival, words):
    ves = Move("play", "ves")
    decision = Decision(ves, candidates=[Candidate(ves, {"win_chance": 0.6}), Candidate(PASS, rival)])
    assert plan_for(position().view(0), decision).endswith(words)
