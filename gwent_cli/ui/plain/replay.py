"""A record told line by line."""

from gwent_cli.records.playback import play_back
from gwent_cli.records.reader import Record
from gwent_cli.ui.plain.lines import say
from gwent_cli.ui.words.board import board_in_words, hands_in_words
from gwent_cli.ui.words.narration import narrate
from gwent_cli.ui.words.phrases import listed, names_of, text_of


def replay_plainly(record: Record, first_move: int = 0) -> None:
    names, made = names_of(record.setup.players), 0
    if first_move:
        say(*board_in_words(view := record.steps[first_move - 1].view, names), *hands_in_words(view))
    for update in play_back(record):
        if (made := made + bool(update.decision)) < first_move:
            continue
        for event in update.events:
            if event.kind == "dealt" and event.seat is not None:
                say(f"{names[event.seat]} began with {listed(event.cards)}.")
            if event.kind == "round_ended":
                say(*board_in_words(update.views[0], names)[1:])
        say(*map(text_of, narrate(update, names, "everyone", tactics=True)))
        if update.decision and update.decision.reason:
            say(f"  Why: {update.decision.reason}")
