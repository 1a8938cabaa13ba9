"""One decision and its reasons, as lines that fit a width: a whole terminal, or a side panel."""

from collections.abc import Sequence
from typing import Final

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.cards.card_set import CardSet
from gwent_cli.engine import Move
from gwent_cli.ui.log.facts import fact_phrases, figure, heading
from gwent_cli.ui.printing import printable
from gwent_cli.ui.tables import literal
from gwent_cli.ui.words.moves import move_name

POWER: Final = "power"  # the printed one, which the card tells and the decision need not
SHORT_HEADINGS: Final = {"power_change": "Change", "strategic_value": "Value", "win_chance": "Win"}
NARROW: Final = 64
LEAST_NAME_WIDTH: Final = 14
_WRAPPER: Final = Console()


def decision_lines(decision: Decision, cards: CardSet, width: int) -> list[Text]:
    """All the reasons, the most telling first, so that a panel may cut the end off. The move is not named."""
    return [
        *reason_lines(decision, cards, width),
        *_flowed(fact_phrases(decision.facts), width),
        *candidate_lines(decision, cards, width),
    ]


def reason_lines(decision: Decision, cards: CardSet, width: int) -> list[Text]:
    """The tactic and the rule, then the reason, the notes and the expected line."""
    paragraphs = [
        tactic_and_rule(decision),
        literal(decision.reason),
        *(literal(note) for note in decision.notes),
    ]
    if decision.line:
        expected = ", ".join(move_name(move, cards) for move in decision.line)
        whose = " from both sides, guessing at hidden cards" if decision.rule == "rollouts" else ""
        paragraphs.append(Text(f"Expects next{whose}: {expected}."))
    if decision.remark:
        paragraphs.append(literal(f"Says: “{decision.remark}”", "italic"))
    return [line for text in paragraphs if text for line in _wrapped(text, width)]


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
    return [
        Text(
            gap.join(
                [("► " if row == chosen else "  ") + set_cell_size(name, room), *(c[row] for c in columns)]
            ),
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
        values[name] = [figures.get(name) for _, figures in candidates]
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


def _flowed(phrases: Sequence[str], width: int) -> list[Text]:
    """As many phrases to a line as fit whole."""
    lines: list[str] = []
    for phrase in map(printable, phrases):
        if lines and cell_len(joined := f"{lines[-1]} · {phrase}") <= width:
            lines[-1] = joined
        else:
            lines.append(phrase)
    return [part for line in lines for part in _wrapped(Text(line, "dim"), width)]


def _wrapped(text: Text, width: int) -> list[Text]:
    lines = list(text.wrap(_WRAPPER, max(width, 1)))
    for line in lines:
        line.rstrip()
    return lines
