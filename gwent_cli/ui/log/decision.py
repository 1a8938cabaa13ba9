"""One decision and its reasons, as lines that fit a width: a whole terminal, or a side panel."""

from collections.abc import Sequence
from typing import Final

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.ai.tactics import is_unplayable
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine import Move
from gwent_cli.ui.log.facts import fact_phrases, figure, heading
from gwent_cli.ui.printing import printable
from gwent_cli.ui.tables import literal
from gwent_cli.ui.words.moves import move_name, move_phrase

POWER: Final = "power"  # the printed one, which the card tells and the decision need not
SHORT_HEADINGS: Final = {"power_change": "Change", "strategic_value": "Value", "win_chance": "Win"}
UNPLAYABLE: Final = "cannot be played"
NARROW: Final = 64
LEAST_NAME_WIDTH: Final = 14
_WRAPPER: Final = Console()


def decision_lines(decision: Decision, cards: CardSet, width: int) -> list[Text]:
    """All the reasons, the most telling first, so that a panel may cut the end off. The move is not named."""
    return [
        *reason_lines(decision, cards, width),
        *flowed([literal(phrase, "dim") for phrase in fact_phrases(decision.facts)], width),
        *candidate_lines(decision, cards, width),
        *_trial_lines(decision, width),
    ]


def reason_lines(decision: Decision, cards: CardSet, width: int) -> list[Text]:
    """The tactic and the rule, then the reason, the notes and the expected line."""
    paragraphs = [
        tactic_and_rule(decision),
        literal(decision.reason),
        *(literal(note) for note in decision.notes),
    ]
    if decision.line:
        paragraphs.append(Text(_expected(decision, cards)))
    if decision.remark:
        paragraphs.append(literal(f"Says: “{decision.remark}”", "italic"))
    return [line for text in paragraphs if text for line in wrapped(text, width)]


def _expected(decision: Decision, cards: CardSet) -> str:
    start = "Expects next, guessing at hidden cards" if decision.rule == "rollouts" else "Expects next"
    if (
        decision.rule == "rollouts"
        and not decision.replies
        and any(move.verb != "choose" for move in decision.line)
    ):
        # The first release did not note whose move each is.
        return f"{start}, from both sides: {', '.join(move_name(move, cards) for move in decision.line)}."
    replies = set(decision.replies)
    moves = (
        f"{'they' if place in replies else 'it'} {move_phrase(move, cards, by_you=place in replies)}"
        for place, move in enumerate(decision.line)
    )
    return f"{start}: {'; '.join(moves)}."


def _trial_lines(decision: Decision, width: int) -> list[Text]:
    paragraphs = []
    if decision.skipped:
        paragraphs.append(f"Did not apply: {', '.join(decision.skipped)}.")
    if decision.dice:
        rolls = (
            f"{rule} needed under {100 * chance:.0f} and threw {_thrown(rolled, chance)}"
            for rule, chance, rolled in decision.dice
        )
        paragraphs.append(f"Dice, of 100: {'; '.join(rolls)}.")
    return [line for text in paragraphs for line in wrapped(literal(text, "dim"), width)]


def _thrown(rolled: float, chance: float) -> int:
    """Rounded so that it stays on its side of the mark."""
    thrown, mark = int(100 * rolled), round(100 * chance)
    return min(thrown, max(mark - 1, 0)) if rolled < chance else max(thrown, mark)


def tactic_and_rule(decision: Decision) -> Text:
    named = [(decision.tactic, "bold cyan"), (decision.rule, "cyan")]
    return Text(" · ").join(literal(name, style) for name, style in named if name)


def candidate_lines(decision: Decision, cards: CardSet, width: int) -> list[Text]:
    """A table of the moves weighed, with the one made marked. Columns that do not fit are left out."""
    if not decision.candidates:
        return []
    columns = _columns(decision.candidates, cards, narrow=width < NARROW)
    gap = " " * (1 if width < NARROW else 2)
    while (
        columns
        and (room := width - 2 - sum(cell_len(gap + column[0]) for column in columns)) < LEAST_NAME_WIDTH
    ):
        columns.pop(0 if columns[0][0].strip() == heading(POWER) else -1)
    room = room if columns else width - 2
    names = ["Weighed", *(_fitted(move, cards, room) for move, _ in decision.candidates)]
    room = min(room, max(map(cell_len, names)))
    chosen = next((row for row, one in enumerate(decision.candidates, 1) if one.move == decision.move), None)
    cells = [gap.join(column[row] for column in columns) for row in range(len(names))]
    for row, (_, figures) in enumerate(decision.candidates, 1):
        if is_unplayable(figures):
            cells[row] = UNPLAYABLE.rjust(len(cells[0])) if len(cells[0]) >= len(UNPLAYABLE) else "no"
    return [
        Text(
            f"{'► ' if row == chosen else '  '}{set_cell_size(name, room)}{gap * bool(columns)}{cells[row]}",
            "bold" if row == chosen else "" if row else "dim",
        )
        for row, name in enumerate(names)
    ]


def _columns(candidates: Sequence[Candidate], cards: CardSet, *, narrow: bool) -> list[list[str]]:
    """Each is a heading and a cell for each candidate, all of one width."""
    powers = [
        card.power if (card := cards.cards.get(move.card or "")) and card.is_unit else None
        for move, _ in candidates
    ]
    values: dict[str, Sequence[float | None]] = {POWER: powers} if set(powers) != {None} else {}
    for name in dict.fromkeys(name for _, figures in candidates for name in figures):
        values[name] = [None if is_unplayable(figures) else figures.get(name) for _, figures in candidates]
    columns = []
    for name, numbers in values.items():
        title = SHORT_HEADINGS[name] if narrow and name in SHORT_HEADINGS else printable(heading(name))
        cells = [title, *("" if number is None else figure(name, number) for number in numbers)]
        size = max(map(cell_len, cells))
        columns.append([" " * (size - cell_len(cell)) + cell for cell in cells])
    return columns


def _fitted(move: Move, cards: CardSet, room: int) -> str:
    """Short names serve where a cut would hide the row or the target."""
    name = move_name(move, cards)
    if cell_len(name) > room and (move.row or move.target):
        name = move_name(move, cards, short=True)
    return name if cell_len(name) <= room else set_cell_size(name, room - 1).rstrip() + "…"


def flowed(phrases: Sequence[Text], width: int) -> list[Text]:
    """As many phrases to a line as fit whole."""
    lines: list[Text] = []
    for phrase in phrases:
        if lines and (joined := Text.assemble(lines[-1], (" · ", "dim"), phrase)).cell_len <= width:
            lines[-1] = joined
        else:
            lines.append(phrase)
    return [part for line in lines for part in wrapped(line, width)]


def wrapped(text: Text, width: int) -> list[Text]:
    lines = list(text.wrap(_WRAPPER, max(width, 1)))
    for line in lines:
        line.rstrip()
    return lines
