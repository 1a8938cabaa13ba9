"""Ghosts in words: what one has learnt, and how like its player it is."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gwent_cli.ai.ghost.stored import ENOUGH_GAMES, StoredGhost, ghosts_folder, own_share
from gwent_cli.grammar import counted, joined, sentence
from gwent_cli.ui.printing import command, printable
from gwent_cli.ui.tables import literal, show, table


def spec_of(path: Path) -> str:
    return f"ghost:of={path.stem}"


def style_in_words(ghost: StoredGhost) -> str:
    return f"{sentence(joined(ghost.style, 'and'))}." if ghost.style else "No habit stands out yet."


def show_ghost(path: Path, ghost: StoredGhost) -> None:
    learnt = f"{counted(ghost.moves, 'move')} in {counted(ghost.games, 'game')}"
    show(literal(f"The ghost of {path.stem} has learnt from {learnt}.", "bold"), "")
    if likeness := ghost.likeness:
        sheet = table("", "")
        sheet.add_row(literal("  The ghost", "bold"), literal(f"{likeness.ghost:.0%}", "bold"))
        sheet.add_row("  The master (effort=0)", f"{likeness.master:.0%}")
        turns = counted(likeness.turns, "turn")
        show(literal(f"Makes the same move, on {turns} from games that it had not learnt:"), sheet, "")
    show(literal(f"Style: {style_in_words(ghost)}"))
    if own_share(ghost.games) < 1:
        few = "That is too few games" if likeness else "That is too few games to test it, and"
        lean = f"it leans on the master for {1 - own_share(ghost.games):.0%} of each choice."
        show(
            literal(
                f"{few}{', so' if likeness else ''} {lean} From {ENOUGH_GAMES} it stands alone.", "yellow"
            )
        )
    show("", printable(f"To play it: {command('play', '--opponent', spec_of(path))}"))
    show(printable(f"To send it to a friend: {path}"))


def show_ghosts(ghosts: Mapping[Path, StoredGhost]) -> None:
    if not ghosts:
        show("There is no ghost yet. To make one from your matches: gwent ghost learn NAME")
    else:
        sheet = table("Spec", "Games", "Same move", "Style", worded=[3])
        for path, ghost in ghosts.items():
            likeness = f"{ghost.likeness.ghost:.0%}" if ghost.likeness else ""
            sheet.add_row(
                literal(spec_of(path)), f"{ghost.games:,}", likeness, literal(style_in_words(ghost))
            )
        show(sheet, "")
    show(printable(f"A friend's ghost goes in {ghosts_folder()}"))


def ghost_values(path: Path, ghost: StoredGhost) -> dict[str, Any]:
    likeness = ghost.likeness
    return {
        "name": path.stem,
        "spec": spec_of(path),
        "file": str(path),
        "games": ghost.games,
        "moves": ghost.moves,
        "tested_turns": likeness.turns if likeness else 0,
        "match_rate": likeness and likeness.ghost,
        "master_match_rate": likeness and likeness.master,
        "leans_on_master": round(1 - own_share(ghost.games), 4),
        "style": ghost.style,
    }
