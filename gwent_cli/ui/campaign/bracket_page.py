"""A tournament: its draw, what it takes to enter, and the next round."""

from functools import partial
from typing import Final

from gwent_cli.career.campaign import rules
from gwent_cli.career.campaign.playthrough import Playthrough
from gwent_cli.career.names import YOU
from gwent_cli.grammar import counted, within
from gwent_cli.ui.campaign import words
from gwent_cli.ui.campaign.bracket import bracket, round_name
from gwent_cli.ui.campaign.challenge_page import ChallengePage
from gwent_cli.ui.campaign.page import CampaignPage, rival_face
from gwent_cli.ui.portraits import draw_lineup
from gwent_cli.ui.table.faces import WHOLE
from gwent_cli.ui.terminal.canvas import Box, Canvas, clip, wrap
from gwent_cli.ui.terminal.page import ENTER, Binding
from gwent_cli.ui.words.phrases import Line

WIDEST_COLUMN: Final = 24


class BracketPage(CampaignPage):
    def __init__(self, playthrough: Playthrough, key: str, *, after_match: bool = False) -> None:
        super().__init__(playthrough)
        self.key, self.tournament = key, self.journey.campaign.tournaments[key]
        self._after_match = after_match

    def bindings(self) -> list[Binding]:
        journey, keys = self.journey, [*self.common_bindings(self.tournament.faction), self.back_binding()]
        if not journey.may_enter(self.key):
            return keys
        if self.key not in journey.progress.rounds and self.tournament.fee:
            label = f"pay {counted(self.tournament.fee, 'crown')} and enter"
        elif journey.progress.rounds.get(self.key):
            label = f"play {within(journey.campaign.players[journey.next_in(self.key)].name)}"
        else:
            label = "enter again" if self._after_match else "take your seat"
        return [Binding(ENTER, self._enter, "Enter", label), *keys]

    def draw(self, canvas: Canvas) -> None:
        area = self.draw_heading(canvas, self.tournament.name)
        rounds, notes = bracket(self.journey, self.key, as_it_ended=self._after_match), self._notes()
        width = min(area.width - 2, WIDEST_COLUMN * len(rounds))
        below = sum(len(wrap(line, width)) for line in notes)
        spare = area.height - len(rounds[0]) - below - 1
        faces = WHOLE[1] + 1 if canvas.pictures and spare > WHOLE[1] + 2 else 0
        spacing = 2 if spare - faces > len(rounds[0]) else 1
        area = area.centred(width, faces + spacing * len(rounds[0]) + below + 3)
        if faces:
            players = [rival_face(self.journey, player) for player in self.tournament.rounds]
            draw_lineup(canvas, area._replace(height=WHOLE[1]), players, [])
        self._draw_rounds(canvas, area.below(faces), rounds, spacing)
        canvas.paragraphs(area.below(area.height - below), notes, 0.5)

    def _draw_rounds(self, canvas: Canvas, box: Box, rounds: list[list[str]], spacing: int) -> None:
        rivals = {self.journey.campaign.players[player].name for player in self.tournament.rounds}
        width = (box.width - len("Winner") - 4) // (len(rounds) - 1)
        for number, names in enumerate(rounds):
            is_last, apart = number == len(rounds) - 1, spacing * 2**number
            x = box.x + number * width
            room = box.right - x if is_last else width - 3
            canvas.put(x, box.y, "Winner" if is_last else round_name(number, len(rounds) - 1), "accent")
            for seat, name in enumerate(names):
                y = box.y + 1 + seat * apart
                ink = "good" if name == YOU else "strong" if name in rivals else "muted"
                end = canvas.put(x - 1, y, f" {clip(name, room)} ", ink) if name else x
                if is_last:
                    continue
                canvas.put(end, y, "─" * (x + width - 2 - end) + ("┘" if seat % 2 else "┬─"), "faint")
                for between in range(y + 1, y + apart) if seat % 2 == 0 else ():
                    canvas.put(x + width - 2, between, "│", "faint")

    def _notes(self) -> list[Line]:
        journey = self.journey
        lines = [words.last_result(journey) if self._after_match else [(self.tournament.about, "italic")]]
        if self.key not in journey.progress.rounds:
            lines += words.requirement_lines(journey, journey.entry_requirements(self.key))
        player = journey.next_in(self.key)
        whom = f"{journey.campaign.players[player].name} is next. "
        return [*lines, [(whom, "strong"), *words.winnings_line(journey, player)]]

    def _enter(self) -> None:
        if self.attempt(partial(self.playthrough.change, rules.enter, self.key)):
            self._after_match = False
            self.overlay = ChallengePage(self.playthrough, self.journey.next_in(self.key))
