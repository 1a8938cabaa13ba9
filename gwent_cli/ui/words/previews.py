"""What a player is asked, and what a move would do. All of it comes from the player's own view."""

from typing import Final

from gwent_cli.cards.card import ROWS
from gwent_cli.engine import PASS, Choice, Event, Move, Preview, View, seat_ahead
from gwent_cli.grammar import sentence
from gwent_cli.ui.words.phrases import Line, Names, listed, whose
from gwent_cli.ui.words.signs import label_of

PICKS: Final = {
    "summon": "Choose a card to bring into play.",
    "give": "Choose a card to take into your hand.",
    "destroy": "Choose a card to send to the graveyard.",
    "shuffle": "Choose a card to shuffle into the deck.",
}
EFFECTS: Final = {
    "summoned": "Brings in {}.",
    "drew": "Draws {}.",
    "took": "Takes {} into the hand.",
    "discarded": "Discards {}.",
    "cleared": "Clears {}.",
    "shuffled": "Shuffles back {}.",
    "moved": "Moves {}.",
}


def question(view: View) -> str:
    if view.choice:
        return _pick(view.choice)
    if view.question == "opener":
        return "As Scoia'tael, you decide who goes first."
    if view.question == "redraw":
        left = view.redraws_left
        return f"You may swap {f'up to {left} cards for new ones' if left > 1 else 'one more card'}."
    return "Your turn: play a card, use your leader or pass."


def _pick(choice: Choice) -> str:
    if choice.cause == "medic":
        return "Choose a unit to bring back from your graveyard."
    return PICKS.get(choice.action, "Choose a card.")


def has_preview(move: Move) -> bool:
    return move.verb in ("play", "leader", "choose")


def preview_text(view: View, move: Move, names: Names) -> Line:
    """The exact result of a legal move, as far as the player may know it."""
    if move == PASS:
        return _passing(view, names)
    if move.verb == "redraw":
        return [("It goes under your deck, and you draw the top card.", "")]
    if not has_preview(move):
        return []
    preview = view.preview(move)
    return [
        *_scores(view, preview.view, names),
        *_burnings(preview.events, view, names),
        (_effects(view, preview), ""),
    ]


def _scores(before: View, after: View, names: Names) -> Line:
    line: Line = []
    for was, now, gain in ((before.me, after.me, 1), (before.opponent, after.opponent, -1)):
        line.append((f"{', ' if line else ''}{names[was.seat]} {was.score}", ""))
        if now.score != was.score:
            line.append((f" → {now.score}", "good" if (now.score - was.score) * gain > 0 else "bad"))
    return [*line, (".", "")]


def _burnings(events: list[Event], view: View, names: Names) -> Line:
    line: Line = []
    for seat in (view.seat, 1 - view.seat):
        if burnt := [event.cards[0] for event in events if event.kind == "destroyed" and event.seat == seat]:
            line.append(
                (f" Burns {whose(names[seat])} {listed(burnt)}.", "bad" if seat == view.seat else "good")
            )
    return line


def _effects(view: View, preview: Preview) -> str:
    chosen = view.choice is not None  # the pick itself needs no telling
    events = preview.events[chosen:]
    parts = [
        template.format(listed(cards))
        for kind, template in EFFECTS.items()
        if (cards := [card for event in events if event.kind == kind for card in event.cards])
    ]
    if beasts := [event.cards[0] for event in events if event.kind == "transformed"]:
        parts.append(f"Transforms {listed(beasts)}.")
    if preview.view.choice:
        parts.append(f"Then: {_pick(preview.view.choice).lower()}")
    if not preview.certain:
        parts.append("The rest hangs on chance or on hidden cards.")
    if changes := _changes(view, preview.view):
        parts.append(f"Changes {', '.join(changes)}.")
    return "".join(f" {part}" for part in parts)


def _changes(before: View, after: View) -> list[str]:
    changes = []
    for was, now in ((before.me, after.me), (before.opponent, after.opponent)):
        for row in ROWS:
            old = dict(zip(was.row(row), was.strengths(row), strict=True))
            new = dict(zip(now.row(row), now.strengths(row), strict=True))
            changes += [
                f"{label_of(card)} {old[card]}→{new[card]}"
                for card in old
                if new.get(card, old[card]) != old[card]
            ]
    return changes


def _passing(view: View, names: Names) -> Line:
    me, opponent = view.me, view.opponent
    winner = seat_ahead(view)
    standing = f"{me.score} to {opponent.score}"
    if winner == view.seat and opponent.passed:
        return [(f"You win the {'match' if opponent.lives == 1 else 'round'}, {standing}.", "good")]
    if winner == view.seat:
        return [(f"You stop at {standing}, but {names[opponent.seat]} may play on.", "")]
    if me.lives == 1 and (winner is not None or opponent.lives > 1):
        return [(f"Warning: passing at {standing} loses the match!", "bad")]
    if winner is not None:
        return [(f"You give up this round at {standing}, and a life.", "bad")]
    if opponent.passed:
        ending = "the match is drawn" if me.lives == 1 else "both lose a life"
        ending = "you win the match" if me.lives > opponent.lives else ending
        return [(f"The round is drawn at {standing}: {ending}.", "")]
    danger = (
        "Warning: one more point loses you the match!" if me.lives == 1 else "One more point takes the round."
    )
    return [(f"You stop at {standing}, and {names[opponent.seat]} may play on. ", ""), (danger, "bad")]


def refusal(why: str) -> Line:
    return [(sentence(why), "bad")]
