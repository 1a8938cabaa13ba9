"""What tuning changed, and what it gained."""

from collections import Counter
from itertools import zip_longest
from typing import Any

from gwent_cli.cards.card import Card
from gwent_cli.cards.deck import Deck
from gwent_cli.cards.deck_writer import tallied
from gwent_cli.deckbuilding.tuning import Tuned, TuningJob


def tuning_notes(job: TuningJob, tuned: Tuned, seed: int) -> list[str]:
    field = job.field[0].name if len(job.field) == 1 else f"{len(job.field)} decks"
    method = f"Measured with {job.agent} against {field}, on {tuned.games:,} fresh games each. Seed {seed}."
    if tuned.deck == job.deck:
        return [f"Nothing that was tried beat the deck, which scores {tuned.before:.1%}.", method]
    out, new = (
        [f"{count} {card.name}" for card, count in tallied(side.elements())]
        for side in swaps(job.deck, tuned.deck)
    )
    if tuned.deck.leader is not job.deck.leader:
        out, new = [job.deck.leader.name, *out], [tuned.deck.leader.name, *new]
    width = max(map(len, ["Out", *out]))
    low, high = (100 * end for end in tuned.gain_ci95)
    gain = f"{100 * (tuned.after - tuned.before):+.1f} points (95%: {low:+.1f} to {high:+.1f})"
    return [
        *(
            f"{gone:<{width}}  {come}".rstrip()
            for gone, come in zip_longest(["Out", *out], ["In", *new], fillvalue="")
        ),
        f"Score: {tuned.before:.1%} before, {tuned.after:.1%} after: {gain}.",
        method,
    ]


def tuning_json(start: Deck, tuned: Tuned) -> dict[str, Any]:
    out, new = ({card.id: count for card, count in side.items()} for side in swaps(start, tuned.deck))
    return {
        "removed": out,
        "added": new,
        "score_before": round(tuned.before, 4),
        "score_after": round(tuned.after, 4),
        "gain": round(tuned.after - tuned.before, 4),
        "gain_ci95": [round(end, 4) for end in tuned.gain_ci95],
        "measured_games": tuned.games,
    }


def swaps(old: Deck, new: Deck) -> tuple[Counter[Card], Counter[Card]]:
    """The cards that went out, and those that came in."""
    before, after = Counter(old.top + old.cards), Counter(new.top + new.cards)
    return before - after, after - before
