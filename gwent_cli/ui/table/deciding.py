"""A person's decision on the screen: the keys that work in each state, and what the board shows of it."""

from functools import partial

from gwent_cli.cards.card import Card, Leader
from gwent_cli.engine import KEEP, LEADER, PASS, Move, side_for
from gwent_cli.flow.human_controller import HumanController, Intent
from gwent_cli.ui import controls
from gwent_cli.ui.table.layout import lay_out
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Scene, hand_tiles, show_preview
from gwent_cli.ui.terminal.canvas import Box, Canvas, wrap
from gwent_cli.ui.terminal.dialogs import draw_note
from gwent_cli.ui.terminal.page import Binding
from gwent_cli.ui.words.moves import proposal
from gwent_cli.ui.words.phrases import Line, Names, listed
from gwent_cli.ui.words.previews import has_preview, preview_text, question, refusal


def bindings(human: HumanController) -> list[Binding]:
    def send(intent: Intent | Move) -> partial[None]:
        return partial(human.send, intent)

    asked, pending = human.view.question, human.pending
    choosing = "" if human.confirming and not human.places else "choose"
    found = [
        controls.LEFT.to(send(Intent.PREVIOUS)),
        controls.RIGHT.to(send(Intent.NEXT), choosing),
        controls.SELECT.to(send(Intent.SELECT), "confirm" if human.confirming else "select"),
        Binding(("wheel_up",), send(Intent.PREVIOUS)),
        Binding(("wheel_down",), send(Intent.NEXT)),
    ]
    if pending:
        found.append(controls.BACK.to(send(Intent.CANCEL)))
    if human.places:
        found += [controls.UP.to(send(Intent.PREVIOUS), ""), controls.DOWN.to(send(Intent.NEXT))]
    cards = [choice for choice in human.choices if choice.card]
    found += [
        Binding((key,), send(choice)) for key, choice in zip(controls.NUMBERS.keys, cards, strict=False)
    ]
    if asked == "turn":
        found.append(controls.PASS.to(send(PASS), "" if pending else None))
        usable = LEADER in human.view.legal_moves() and not pending
        found.append(controls.LEADER.to(send(LEADER), None if usable else ""))
    elif asked == "redraw":
        found.append(controls.PASS.to(send(KEEP), "" if pending else "keep hand"))
    return found


def click(human: HumanController, place: Place) -> bool:
    """Whether the click meant something for the decision. A second click on a move confirms it."""
    move = _move_at(human, place)
    if move:
        _aim(human, move)
    return bool(move)


def _aim(human: HumanController, move: Move) -> None:
    again = human.confirming and (
        move == human.move or (move == human.choice != PASS and _is_only(human, move))
    )
    human.send(Intent.SELECT if again else move)


def _is_only(human: HumanController, choice: Move) -> bool:
    return human.moves_for(choice) == [human.move] and not human.places


def _move_at(human: HumanController, place: Place) -> Move | None:
    own = place.seat == human.seat
    if own and place.zone == "hand" and place.card:
        return next((choice for choice in human.choices if choice.card == place.card.id), None)
    if own and place.zone == "leader" and human.view.question == "turn":
        return LEADER
    for move in human.places or ([human.move] if human.confirming else []):
        target = _destination(human, move)
        if target and target[:2] == place[:2] and target.card in (None, place.card):
            return move
    return None


def _destination(human: HumanController, move: Move) -> Place | None:
    """The row that a card would go to, or the unit that a Decoy would take."""
    if move.verb != "play" or not move.card:
        return None
    card = human.view.card(move.card)
    row = move.row or (card.rows[0] if card.is_unit and not card.is_agile else None)
    target = human.view.card(move.target) if move.target else None
    return Place(side_for(human.seat, card), row, target) if row else None


def add_decision(scene: Scene, human: HumanController) -> None:
    """Add the cursor, the preview and the prompt to a scene."""
    view, pending = human.view, human.pending
    move = pending or human.choice
    unplayable = [choice.card for choice in human.choices if not human.moves_for(choice)]
    scene.hand = hand_tiles(view.choice.options if view.choice else view.me.hand, unplayable)
    scene.numbered = True
    scene.detail = card = _card_of(human, move)
    held = Place(human.seat, "hand", card) if isinstance(card, Card) else card and Place(human.seat, "leader")
    scene.selected = [place for place in (held, _destination(human, move)) if place]
    scene.prompt = [_prompt(human, scene.names)]
    if view.choice:
        scene.status = "your pick"
        scene.aside = ("Your hand", [[(listed(view.me.hand) or "It is empty.", "")]])
    if pending and has_preview(pending):
        show_preview(scene, view, pending)
        scene.status = "preview"


def _card_of(human: HumanController, move: Move) -> Card | Leader | None:
    if move == LEADER:
        return human.view.me.leader
    return human.view.card(move.card) if move.card else None


def _prompt(human: HumanController, names: Names) -> Line:
    view, pending = human.view, human.pending
    if human.refusal:
        return refusal(human.refusal)
    if pending and not pending.card and pending != LEADER:
        return []  # a button asks instead
    if pending and human.confirming:
        return [(f"{proposal(view, pending)}? ", "accent"), *preview_text(view, pending, names)]
    if pending:
        asks = f"Take back {view.card(pending.target).name}" if pending.target else f"The {pending.row} row"
        return [(f"{asks}? ", "accent"), *preview_text(view, pending, names)]
    if view.question == "pick":
        return [(f"{question(view)} ", "accent"), *preview_text(view, human.choice, names)]
    return _first_look(human, names) if view.question == "turn" else []


def _first_look(human: HumanController, names: Names) -> Line:
    view, moves = human.view, human.moves_for(human.choice)
    if not moves:
        nothing = " P passes." if view.legal_moves() == (PASS,) else ""
        return [("Not now: ", "bad"), (f"{view.why_not(human.choice)}{nothing}", "")]
    if len(moves) > 1 or moves[0].target:
        then = "a unit to take back" if moves[0].target else "a row"
        return [(f"Select it, then choose {then}.", "muted")]
    return [
        (f"If you {'use' if moves[0] == LEADER else 'play'} it: ", "muted"),
        *preview_text(view, moves[0], names),
    ]


def draw_question(canvas: Canvas, scene: Scene, human: HumanController, plan: Line) -> None:
    """The decisions that have no card to point at get buttons: who opens, keeping a hand, and passing."""
    view, layout = human.view, lay_out(canvas, open_hands=scene.far_hand is not None)
    if human.pending == PASS:
        words = plan or preview_text(view, PASS, scene.names)
        box, needed = layout.prompt.inset(-1), 1 + len(wrap(words, layout.prompt.width))
        if needed > box.height:  # it then covers the foot of the hand
            box = box._replace(y=box.bottom - needed, height=needed)
        canvas.fill(box, "panel")
        canvas.on_click(box, lambda: None)
        asked = canvas.write(box.centred(48, box.height), [("Pass for this round? ", "accent")])
        _draw_buttons(canvas, Box(asked.right, box.y, 26, 1), human, [PASS])
        canvas.paragraphs(box.below(1).inset(1), [words], 0.5)
    elif view.question in ("opener", "redraw"):
        title = "The redraw" if view.question == "redraw" else "Who opens?"
        lines: list[Line] = [[(question(view), "strong")]]
        if view.question == "redraw":
            lines.append([("Select a card to swap, or keep them all.", "muted")])
        side = layout.lanes(layout.near_side)
        inside = draw_note(
            canvas,
            side,
            title,
            [*lines, *[[]] * (1 + (side.height > 6))],
            width=min(58, side.width),
            align=0.5,
        )
        _draw_buttons(canvas, inside.line(-1), human, [choice for choice in human.choices if not choice.card])


def _draw_buttons(canvas: Canvas, line: Box, human: HumanController, moves: list[Move]) -> None:
    width = line.width // len(moves)
    for number, move in enumerate(moves):
        chosen = move == (human.pending or human.choice)
        name = proposal(human.view, move)
        if chosen and human.confirming:
            name += "? Enter confirms" if len(moves) == 1 else "? Enter"
        label = [(f"► {name} ◄", "selected") if chosen else (f"  {name}  ", "bar")]
        place = canvas.write(line._replace(x=line.x + number * width, width=width), label, 0.5)
        canvas.on_click(place, partial(_aim, human, move))
