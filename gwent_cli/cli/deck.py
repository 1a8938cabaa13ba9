"""`gwent deck`: looking at decks, editing them, and moving them in and out."""

import json
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from gwent_cli.cli import completion, deck_drafting, deck_study
from gwent_cli.cli.deck_output import DeckName, Destination, Force, Output, Save, announce
from gwent_cli.cli.options import Cards, Json
from gwent_cli.cli.parsing import one_of
from gwent_cli.errors import GwentError

if TYPE_CHECKING:
    from gwent_cli.cards.card_set import CardSet
    from gwent_cli.cards.deck import Deck
    from gwent_cli.cards.reading import Reading

app = typer.Typer(
    name="deck",
    help="Look at, build, convert, draft, tune and analyse decks.",
    epilog="Example: gwent deck show monsters",
    no_args_is_help=True,
)


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"
    TXT = "txt"
    CODE = "code"


@app.command("list", epilog="Example: gwent deck list")
def list_decks(cards: Cards = None, as_json: Json = False) -> None:
    """List your saved decks and the shipped ones."""
    from gwent_cli.cards.library import is_shipped, known_decks, read_deck, unshipped_factions
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.decks.listing import deck_json, print_decks

    card_set = load_cards(*cards or ())
    decks: dict[str, Deck | GwentError] = {}
    files = known_decks()
    for name in [*unshipped_factions(card_set), *files]:
        try:
            decks[name] = read_deck(files.get(name, name), card_set).deck()
        except GwentError as error:
            # Ours are no use with a re-themed set, which is no fault of the user's.
            if not is_shipped(files[name]):
                decks[name] = error
    if as_json:
        entries = [
            {"id": name} | ({"error": str(deck)} if isinstance(deck, GwentError) else deck_json(deck))
            for name, deck in decks.items()
        ]
        print(json.dumps(entries))
    else:
        print_decks(decks)


@app.command("show", epilog="Example: gwent deck show northern_realms")
def show_deck(deck: DeckName, cards: Cards = None, as_json: Json = False) -> None:
    """Show a deck by rows, with its strength."""
    from gwent_cli.cards.library import load_deck
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.decks.listing import deck_json, print_deck

    loaded = load_deck(deck, cards=load_cards(*cards or ()))
    if as_json:
        print(json.dumps(deck_json(loaded)))
    else:
        print_deck(loaded)


@app.command(epilog="Example: gwent deck check my_deck.txt")
def check(
    decks: Annotated[
        list[str],
        typer.Argument(metavar="DECK", autocompletion=completion.decks, help="Decks by name, or deck files."),
    ],
    cards: Cards = None,
) -> None:
    """List every problem of a deck. Exits 1 if it has any."""
    from gwent_cli.engine import load_cards

    card_set = load_cards(*cards or ())
    if not all([_report_problems(deck, card_set) for deck in decks]):  # noqa: C419 - report on each
        raise typer.Exit(1)


def _report_problems(deck: str, cards: "CardSet") -> bool:
    from gwent_cli.cards.legality import problems
    from gwent_cli.cards.library import read_deck
    from gwent_cli.grammar import counted
    from gwent_cli.ui.decks.listing import verdict
    from gwent_cli.ui.decks.wording import summary
    from gwent_cli.ui.printing import tell
    from gwent_cli.ui.tables import show

    try:
        reading = read_deck(deck, cards)
    except GwentError as error:
        tell(f"gwent: {error}")
        return False
    reading.tell_notes()
    faults = [f"Line {f.line}: {f.cause}" if f.line else f"It {f.cause}" for f in reading.deck_faults()]
    legal = ""
    if reading.leaders:
        faults += problems(reading.readable_part())
        legal = f"{deck} is legal: {summary(reading.readable_part())}."
    show(*verdict(faults, legal, f"{deck} has {counted(len(faults), 'problem')}:"))
    if reading.faults and len(faults) > len(reading.faults):
        show("The counts leave out the lines that could not be read.")
    return not faults


@app.command(epilog="Example: gwent deck edit starter")
def edit(
    deck: Annotated[
        str | None,
        typer.Argument(
            metavar="DECK",
            autocompletion=completion.decks,
            help="A deck to start from. Without one, a new deck.",
        ),
    ] = None,
    cards: Cards = None,
) -> None:
    """Build a deck in a full-screen editor."""
    from gwent_cli.cards.library import find_deck, load_deck
    from gwent_cli.engine import load_cards
    from gwent_cli.ui.decks.editor import Editor
    from gwent_cli.ui.terminal.running import run_page
    from gwent_cli.ui.terminal.screen import full_screen

    card_set = load_cards(*cards or ())
    editor = Editor(load_deck(deck, cards=card_set), find_deck(deck)) if deck else Editor.blank(card_set)
    with full_screen() as screen:
        run_page(screen, editor)
    if editor.saved_to:
        announce(editor.builder.saved, editor.saved_to, cards)


@app.command("import", epilog="Example: gwent deck import GwentDeck.json --save realms")
def import_decks(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="gwent-classic JSON, text, CSV, the game's deck XML, or a deck code."
        ),
    ],
    save: Save = None,
    output: Output = None,
    force: Force = False,
    cards: Cards = None,
) -> None:
    """Save a deck from a file, and show what was read."""
    from gwent_cli.cards.library import read_decks
    from gwent_cli.cli.deck_import import import_all, import_one
    from gwent_cli.engine import load_cards

    readings = read_decks(file, load_cards(*cards or ()))
    if not (save or output):
        _set_names_apart(readings)
    if len(readings) == 1:
        import_one(readings[0], save, output, force=force, cards=cards)
    elif save or output:
        raise GwentError("holds several decks, which keep their own names: drop --save and --output.", file)
    else:
        import_all(readings, force=force, cards=cards)


def _set_names_apart(readings: "list[Reading]") -> None:
    """The statistics know a deck by its name. Scripts know it by its file, so that never changes."""
    from gwent_cli.cards.deck_names import DeckNames
    from gwent_cli.cards.reading import Note
    from gwent_cli.cards.saving import saved_path

    for reading in readings:
        name = reading.name or reading.path.stem
        if not DeckNames(own=saved_path(name)).holder(name):
            continue
        outcome = "the statistics count them as one. --save gives another"
        if saved_path(f"My {name}") == saved_path(name):
            reading.name, outcome = f"My {name}", f"this is 'My {name}'"
        reading.notes.append(Note(None, f"{name!r} is another deck's name, so {outcome}."))


@app.command(epilog="Example: gwent deck export monsters --output GwentDeck.json")
def export(
    deck: DeckName,
    output: Output = None,
    form: Annotated[
        Format | None,
        typer.Option(
            "--format",
            metavar="|".join(Format),
            parser=one_of(Format),
            autocompletion=completion.words(Format),
            help="What to print when there is no --output.",
            show_default="json",
        ),
    ] = None,
    force: Force = False,
    cards: Cards = None,
) -> None:
    """Write a deck as gwent-classic JSON, CSV, text or a code."""
    from gwent_cli.cards.deck_code import deck_code
    from gwent_cli.cards.library import load_deck
    from gwent_cli.cards.saving import WRITERS
    from gwent_cli.engine import load_cards

    if output and form is Format.CODE:
        raise typer.BadParameter("a code is one line to copy, so it is printed.", param_hint="--output")
    if output and form and output.suffix.lower() != f".{form}":
        raise typer.BadParameter(
            f"a file's format follows its suffix, so end it with .{form}", param_hint="--output"
        )
    loaded = load_deck(deck, cards=load_cards(*cards or ()))
    if output:
        Destination(None, output, force).write(loaded)
    elif form is Format.CODE:
        print(deck_code(loaded))
    else:
        print(WRITERS[f".{form or Format.JSON}"](loaded).rstrip("\n"))


app.add_typer(deck_drafting.app)
app.add_typer(deck_study.app)
