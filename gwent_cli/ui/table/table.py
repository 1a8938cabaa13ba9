"""The page on which a match is played or watched. It feeds the controllers keys, and draws them."""

import time
from functools import partial
from typing import Final

from gwent_cli.cards.card import ROWS, UNKNOWN
from gwent_cli.career.base_session import BaseSession
from gwent_cli.career.preferences import next_speed
from gwent_cli.career.stakes import RATED
from gwent_cli.engine import SEATS, View
from gwent_cli.flow.human_controller import HumanController, Intent
from gwent_cli.records.reader import Record
from gwent_cli.ui import controls
from gwent_cli.ui.table import deciding
from gwent_cli.ui.table.animations import add_animation, draw_animation
from gwent_cli.ui.table.board_page import BoardPage
from gwent_cli.ui.table.coaching import Coaching
from gwent_cli.ui.table.display import TableDisplay
from gwent_cli.ui.table.layout import lay_out
from gwent_cli.ui.table.notices import NoticeDialog, draw_greeting, draw_notice
from gwent_cli.ui.table.personas import personas_of
from gwent_cli.ui.table.places import Place
from gwent_cli.ui.table.scene import Scene, Tile, hand_tiles, last_played, onlookers_scene, show_reasons
from gwent_cli.ui.table.tip_page import TipPage
from gwent_cli.ui.terminal.canvas import Action, Canvas
from gwent_cli.ui.terminal.page import Binding, Page, soonest
from gwent_cli.ui.words.phrases import Line
from gwent_cli.ui.words.stakes import HINT_WARNING, TAKEN_BACK, stakes_line, why_no_takeback
from gwent_cli.ui.words.tactics import tactic_lines, tactic_notice

KEY_REPEAT: Final = 0.1  # seconds: presses that follow each other faster are one key held down


class Table(BoardPage):
    leave_label = controls.QUIT.label

    def __init__(self, session: BaseSession, speed: str, wake: Action) -> None:
        """`wake` asks for a new frame from another thread."""
        self.shows_tactic = not session.people
        self._held_until = 0.0
        self._weather_in_sight = False
        self._coach = Coaching(wake)
        self.sit_down(session, speed, wake)

    def sit_down(self, session: BaseSession, speed: str, wake: Action) -> None:
        self.session, self.display = session, TableDisplay(session, speed, wake)
        self.notice: Line = []  # stays until the next move
        self._seen: View | None = None  # the decision that has been on the screen
        self._noticed: View | None = None  # the decision during which the notice was there
        self._personas, self.inspected = personas_of(session.players), None
        if self.display.story:  # it is resumed, and the player may have forgotten
            self.notice = stakes_line(session.stakes)
        session.open(self.display)

    def result_page(self, record: Record) -> Page:
        """For a session that keeps a record."""
        raise NotImplementedError

    @property
    def human(self) -> HumanController | None:
        """The controller that takes keys now."""
        human = None if self.display.busy() else self.session.asking
        return human if human and human.seat == self.display.viewer else None

    @property
    def _changeover(self) -> HumanController | None:
        human = None if self.display.busy() else self.session.asking
        return human if human and human.seat != self.display.viewer else None

    def update(self) -> float | None:
        display = self.display
        display.advance()
        if self.top() is self:
            if human := self.human:
                self._coach.deliver(human)
            self.session.run()
        if self._noticed and not (self.human and self.human.view is self._noticed):
            self.notice, self._noticed = [], None
        if self._changeover:
            display.viewer, self.inspected = None, None
        if self.session.notices:
            self.notice = [(self.session.notices.pop(), "bad")]
        if self.top() is self and not display.animation:
            if display.tips:
                is_empty = _is_untouched(display.latest.view)
                self.overlay = TipPage(display.tips, self.close, board_is_empty=is_empty)
            elif display.showing_result and (record := self.session.record()):
                self.overlay = self.result_page(record)
        return soonest(super().update(), display.next_frame(weather_in_sight=self._weather_in_sight))

    def press(self, key: str) -> None:
        """Handle a key. One typed before the decision was on the screen, or held since, decides nothing."""
        human, now = self.human, time.monotonic()
        in_turn = bool(self._changeover or (human and human.view is self._seen))
        if key in controls.SELECT.keys and (not in_turn or now < self._held_until):
            self._held_until = now + KEY_REPEAT
            if human or self._changeover:
                return
        if self.display.animation and not any(key in binding.keys for binding in self.standing_bindings()):
            self.display.skip()
        elif in_turn or not human or key in controls.QUIT.keys:
            super().press(key)
            self._follow(human)

    def click(self, place: Place) -> None:
        human = self.human
        if human and deciding.click(human, place):
            self.inspected = None
        elif not (human and human.pending):
            super().click(place)

    def bindings(self) -> list[Binding]:
        if human := self._changeover:
            ready = controls.SELECT.to(partial(setattr, self.display, "viewer", human.seat), "I am ready")
            return [ready, controls.HELP.to(self.show_help), controls.QUIT.to(self._leave)]
        if self.display.animation or (self.session.people and self.display.viewer is None):
            return [Binding((), self.display.skip, "Any key", "skips"), *self.standing_bindings()]
        own, busy_with_card = self.inspecting_bindings(), False
        if human := self.human:
            busy_with_card = bool(human.pending)
            decide = deciding.bindings(human)
            if own:  # the arrows and Enter are the inspector's, and any other key leaves it
                decide = [
                    key._replace(action=partial(self._stop_inspecting, key.action), label="")
                    for key in decide
                ]
            own += [
                *decide,
                controls.HINT.to(partial(self._ask_coach, human), "" if busy_with_card else None),
                controls.UNDO.to(
                    partial(self._take_back, human.seat),
                    "" if busy_with_card or not self.session.allows_takeback else None,
                ),
            ]
        if busy_with_card:
            *quiet, show_help, leave = self.standing_bindings()
            return [*own, *(key._replace(label="") for key in quiet), show_help, leave]
        return [*own, *self.board_bindings(), *self.standing_bindings()]

    def standing_bindings(self) -> list[Binding]:
        """The keys that work whoever is to move, even during an animation. Help and quit come last."""
        found = [controls.SPEED.to(self._change_speed, None if self.session.people else self.display.speed)]
        if len(self.session.people) < 2:
            found.append(controls.TACTIC.to(self._toggle_tactic))
        if not self.session.people:
            found.append(
                Binding(
                    controls.SELECT.keys,
                    self._toggle_pause,
                    "Space",
                    "go on" if self.display.paused else "pause",
                )
            )
        elif self.display.viewer is not None and not self.session.is_over:
            found.append(controls.CONCEDE.to(partial(self._offer_concession, self.display.viewer)))
        return [*found, controls.HELP.to(self.show_help), controls.QUIT.to(self._leave, self.leave_label)]

    def scene(self) -> Scene:
        display, latest = self.display, self.display.latest
        scene = (
            self._players_scene()
            if self.session.people
            else onlookers_scene(latest, 0, display.names, self._personas)
        )
        scene.clock, scene.last_played = display.weather_clock, last_played(display.story)
        scene.history = display.history(tactics=self.shows_tactic)
        if latest.turn is not None:
            scene.turn = latest.turn
            scene.status = "your turn" if scene.turn == display.viewer else "waiting"
        if not self.session.people:
            show_reasons(scene, display.last_decision() if self.shows_tactic else None)
        elif self.shows_tactic:
            scene.aside = ("Their tactic", tactic_lines(self._last_tactic))
        if display.animation:
            add_animation(scene, display.animation, display.moment)
        elif display.tips:
            scene.selected = [Place(scene.view.seat, "leader")] if display.tips[0].lights_leader else []
        elif human := self.human:
            deciding.add_decision(scene, human)
            scene.prompt = self._coach.prompt(human, scene.prompt)
            if human.view.question in ("opener", "redraw") and not (self.notice or self._coach.plan(human)):
                scene.prompt += filter(None, [stakes_line(self.session.stakes)])
        scene.prompt = [*filter(None, [self.notice]), *scene.prompt]
        return scene

    def _players_scene(self) -> Scene:
        views, viewer = self.display.latest.views, self.display.viewer
        if viewer is None:  # two people are changing seats, so the hand lies face down
            view = views[human.seat if (human := self.session.asking) else 0]
            return Scene(view, self.display.names, self._personas, [Tile(UNKNOWN, 0, 0)] * len(view.me.hand))
        view = views[viewer]
        known = tuple(card for card in view.opponent.hand if card is not UNKNOWN)
        return Scene(
            view,
            self.display.names,
            self._personas,
            hand_tiles(view.me.hand),
            known=known,
            fresh=self.display.last_arrivals(1 - viewer),
        )

    def draw_over(self, canvas: Canvas, scene: Scene) -> None:
        self._weather_in_sight = canvas.pictures and bool(scene.view.weather)
        if self.session.people and _is_untouched(scene.view):
            far, layout = 1 - scene.view.seat, lay_out(canvas)
            draw_greeting(canvas, layout.lanes(layout.far_side), scene.names[far], scene.personas[far])
        if self.display.viewer is None and self.session.people:
            canvas.forget_clicks()
        if animation := self.display.animation:
            draw_animation(canvas, scene, animation, self.display.moment)
            canvas.on_click(canvas.box, self.display.skip)
        elif human := self._changeover:
            lines = [
                [(f"{self.display.names[human.seat]}, it is your move.", "strong")],
                [("Press Enter when the other player has looked away.", "")],
            ]
            draw_notice(canvas, "Change seats", lines)
            canvas.on_click(canvas.box, self.bindings()[0].action)
        elif human := self.human:
            self._seen = human.view
            self._noticed = human.view if self.notice else None
            if not self.inspected:
                deciding.draw_question(canvas, scene, human, self._coach.plan(human))

    def _follow(self, human: HumanController | None) -> None:
        """Let the controller act on a key at once, so that the next key finds it in its new state."""
        if human:
            self.session.run()

    def _stop_inspecting(self, action: Action) -> None:
        self.inspected = None
        action()

    def _change_speed(self) -> None:
        self.display.speed = next_speed(self.display.speed)
        if self.session.people:
            self.notice = [("Speed: ", "muted"), (self.display.speed, "strong")]

    @property
    def _last_tactic(self) -> str | None:
        return decision.tactic if (decision := self.display.last_decision()) else None

    def _toggle_tactic(self) -> None:
        self.shows_tactic = not self.shows_tactic
        if self.session.people:
            self.notice = tactic_notice(self._last_tactic, is_shown=self.shows_tactic)

    def _toggle_pause(self) -> None:
        self.display.paused = not self.display.paused
        self.display.skip()

    def _ask_coach(self, human: HumanController) -> None:
        if self.session.stakes != RATED:
            self._take_hint(human)
            return
        take = controls.YES.to(partial(self._take_hint, human), "take the hint")
        self.overlay = NoticeDialog("Take a hint?", [[(HINT_WARNING, "")]], take)

    def _take_hint(self, human: HumanController) -> None:
        self.session.note_hint()
        self.inspected, self.notice = None, []
        while human.pending:
            human.send(Intent.CANCEL)
            self._follow(human)
        self.give_hint(human)

    def give_hint(self, human: HumanController) -> None:
        self._coach.ask(human, self.session.opposition(human.view.seat))

    def _take_back(self, seat: int) -> None:
        if self.session.take_back(seat):
            self.sit_down(self.session, self.display.speed, self.display.wake)
            self.display.viewer, self.notice = seat, [(TAKEN_BACK, "accent")]
        else:
            self.notice = [(why_no_takeback(self.session), "muted")]

    def _offer_concession(self, seat: int) -> None:
        concede = controls.YES.to(partial(self.session.concede, seat), "concede")
        lost = "is lost, with any wager" if self.session.campaign else "counts as lost"
        self.show(NoticeDialog("Concede?", [[(f"The match ends now, and {lost}. Y concedes.", "")]], concede))

    def _leave(self) -> None:
        if self.session.is_saved or self.session.is_over or not self.session.people:
            self.close()
            return
        warning = [[("This match could not be saved, so leaving ends it. Y leaves.", "")]]
        self.overlay = NoticeDialog("Leave?", warning, controls.YES.to(self.close, "leave"))


def _is_untouched(view: View) -> bool:
    """Whether the match has yet to see its first move."""
    sides = [view.player(seat) for seat in SEATS]
    in_play = any(side.passed or side.row(row) or side.special(row) for side in sides for row in ROWS)
    return not (
        in_play or view.weather or view.round_scores or view.is_over or any(side.graveyard for side in sides)
    )
