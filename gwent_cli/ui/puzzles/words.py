"""What is said of a puzzle before, during and after a try."""

from collections.abc import Sequence
from datetime import date
from typing import Final, NamedTuple

from gwent_cli.ai.win_chance import WinChance
from gwent_cli.career.puzzles.attempt import Attempt
from gwent_cli.career.puzzles.own import OwnAttempt
from gwent_cli.career.puzzles.progress import PuzzleProgress, load_progress
from gwent_cli.career.puzzles.proven import ProvenAttempt
from gwent_cli.coach.plans.wording import named
from gwent_cli.coach.puzzles.collection import PLAYER, daily_puzzle, puzzles
from gwent_cli.grammar import counted, joined, sentence
from gwent_cli.records.updates import Update
from gwent_cli.ui.words.moves import move_name, move_phrase

# A name, and a first hint.
THEMES: Final = {
    "decoy": ("Decoy", "A Decoy is the key. What is worth playing twice, and who should have the last word?"),
    "medic": ("a medic chain", "A medic can do more than one thing. Look through your graveyard."),
    "scorch": ("Scorch order", "It turns on what burns. Who will have the strongest card, and when?"),
    "weather": ("weather", "The weather decides it. Mind what it falls on, and what can follow it."),
    "horn": ("the horn", "It turns on the horn. Where does it go, and what could punish it?"),
    "waiting": ("a waiting move", "Whoever shows their hand first loses. Can you make them move?"),
    "pass": ("a timely pass", "Count what they can still reach. Do you need to play at all?"),
}
GOAL: Final = "Find the one first move that wins the match."
NONE_OF_YOURS: Final = (
    "The coach finds no costly move of yours to go back to. Finish a match, and look again."
)


class Verdict(NamedTuple):
    title: str
    text: str
    standing: str = ""


def heading(attempt: Attempt) -> str:
    if isinstance(attempt, OwnAttempt):
        return f"Your match against {attempt.players[1 - attempt.people[0]].name}, move {attempt.number}"
    assert isinstance(attempt, ProvenAttempt)
    title = "Today's puzzle" if attempt.puzzle is daily_puzzle(date.today()) else "Puzzle"
    return f"{title} {attempt.puzzle.id} · {attempt.puzzle.difficulty}"


def goal(attempt: Attempt, story: Sequence[Update]) -> str:
    if isinstance(attempt, OwnAttempt):
        return f"You chose {move_name(attempt.played, attempt.match.last_view.card_set)}. Find a better move."
    if isinstance(attempt, ProvenAttempt) and attempt.mistake:
        return "That does not win. Watch the answer."
    has_moved = any(update.decision and update.mover == PLAYER for update in story)
    return "Right so far. Go on." if has_moved else GOAL


def first_hint(attempt: Attempt) -> str | None:
    """One that names no move."""
    return THEMES[attempt.puzzle.theme][1] if isinstance(attempt, ProvenAttempt) else None


def verdict(attempt: Attempt, story: Sequence[Update]) -> Verdict:
    if isinstance(attempt, OwnAttempt):
        text = _coachs_verdict(attempt)
    else:
        assert isinstance(attempt, ProvenAttempt)
        theme = f"The theme was {THEMES[attempt.puzzle.theme][0]}."
        text = f"You win {_ending(story)}. {theme}" if attempt.is_solved else _refutation(attempt, story)
    if not attempt.is_solved:
        return Verdict("Not solved", text)
    progress = load_progress()
    title = "Solved" if attempt.puzzle_id in progress.helped else "Solved at the first try"
    return Verdict(title, text, standing(progress) if isinstance(attempt, ProvenAttempt) else "")


def standing(progress: PuzzleProgress) -> str:
    solved = f"{sum(puzzle in progress.solved for puzzle in puzzles())} of {len(puzzles())} solved"
    return with_streak(solved, progress)


def with_streak(text: str, progress: PuzzleProgress) -> str:
    streak = progress.streak(date.today())
    return f"{text} · a streak of {counted(streak, 'day')}" if streak else text


def _refutation(attempt: ProvenAttempt, story: Sequence[Update]) -> str:
    assert attempt.mistake
    cards = story[-1].view.card_set
    answers = [move_phrase(move, cards, by_you=True) for move in attempt.refutation[:2]]
    answer = f"They {joined(answers, 'and then')}, and" if answers else "After it,"
    outcome = "drawn" if story[-1].view.winner is None else "lost"
    return (
        f"{sentence(named(story[-1].view, attempt.mistake))} does not win. "
        f"{answer} nothing that you do is enough: here the match is {outcome} {_ending(story)}."
    )


def _ending(story: Sequence[Update]) -> str:
    own, theirs = story[-1].view.round_scores[-1]
    return f"{own}–{theirs}"


def _coachs_verdict(attempt: OwnAttempt) -> str:
    reviewed = attempt.reviewed
    name, chance = sentence(named(reviewed.view, reviewed.played)), WinChance(reviewed.chance.value)
    if not attempt.is_solved:
        best = WinChance(reviewed.best_chance.value)
        return f"{name} leaves you {chance}, and there is a move that gives {best}."
    lead_in = "" if reviewed.played == reviewed.best.move else "The coach's own choice: "
    return f"{name} gives you {chance}. {lead_in}{reviewed.plan}"
