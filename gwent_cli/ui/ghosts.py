"""Ghosts in words: what one has learnt, and how like its player it is."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

from gwent_cli.ai.stored_ghost import ENOUGH_GAMES, StoredGhost, ghosts_folder, own_share
from gwent_cli.grammar import counted, joined, sentence
from gwent_cli.ui.printing import command, printable
from gwent_cli.ui.tables import literal, show, table

LEARN: Final = "Teach your own ghost"


def spec_of(path: Path) -> str:
    return f"ghost:of={path.stem}"


def style_in_words(ghost: StoredGhost) -> str:
    return f"{sentence(joined(ghost.style, 'and'))}." if ghost.style else "No habit stands out yet."


def about_ghost(ghost: StoredGhost) -> list[str]:
    """Its style, what it has learnt from, and how like its player it is."""
    learnt = f"It has learnt from {counted(ghost.moves, 'move')} in {counted(ghost.games, 'game')}."
    lines = [style_in_words(ghost), learnt]
    if likeness := ghost.likeness:
        lines.append(
            f"In games that it had not learnt from, it makes the same move on {likeness.ghost:.0%} "
            f"of {counted(likeness.turns, 'turn')}. The master's network makes it on {likeness.master:.0%}."
        )
    if (share := own_share(ghost.games)) < 1:
        lines.append(
            f"That is too few games, so it leans on the master for {1 - share:.0%} of each choice. "
            f"From {ENOUGH_GAMES} games it stands alone."
        )
    return lines


def show_ghost(path: Path, ghost: StoredGhost) -> None:
    style, *rest = about_ghost(ghost)
    show(
        literal(f"The ghost of {path.stem}", "bold"), literal(f"Style: {style}"), "", *map(literal, rest), ""
    )
    show(printable(f"To play it: {command('play', '--opponent', spec_of(path))}"))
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
