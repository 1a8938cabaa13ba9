"""Reading a TOML file of opponents, a table for each."""

import re
from collections.abc import Collection
from typing import Annotated, Any, Final

from msgspec import Meta

from gwent_cli.ai.ladder.habits import HABITS
from gwent_cli.ai.ladder.opponent import BRAINS, CONDITIONS, MEMORY_DIALS, Dials, Opponent
from gwent_cli.ai.specs import Spec, make_built_in
from gwent_cli.cards.pictures import read_picture_value
from gwent_cli.errors import GwentError
from gwent_cli.formats import FormatError, convert, errors_under_keys, one_of, short_text
from gwent_cli.toml_text import line_of, parse_toml

FORMAT: Final = 1
ID: Final = re.compile(r"\w{1,40}")
DIALS: Final = Dials.__struct_fields__


def _table(noun: str) -> Meta:
    return Meta(description=f"a table, with a {noun} on each line")


ConditionName = Annotated[str, one_of("condition", CONDITIONS)]
MovableDial = Annotated[str, one_of("dial", [dial for dial in DIALS if dial not in MEMORY_DIALS])]
DialChanges = Annotated[dict[MovableDial, Any], _table("dial")]
Remarks = dict[Annotated[str, one_of("habit", HABITS)], Annotated[str, short_text(100)]]


class StoredOpponent(Dials, frozen=True):
    name: Annotated[str, short_text(24)] = ""
    character: Annotated[str, short_text(200)] = ""
    deck: Annotated[str, short_text(500)] = Opponent.deck
    brain: Annotated[str, short_text(500)] = Opponent.brain
    when: Annotated[dict[ConditionName, DialChanges], _table("condition")] = {}
    remarks: Annotated[Remarks, _table("habit")] = {}
    greeting: Annotated[str, short_text(100)] = ""
    on_winning: Annotated[str, short_text(100)] = ""
    on_losing: Annotated[str, short_text(100)] = ""
    picture: Annotated[str, short_text(2_000)] = ""


def parse_opponents(text: str, path: str, taken: Collection[str] = ()) -> dict[str, Opponent]:
    """For a user's file, `taken` holds the ids that mean something else already."""
    tables = parse_toml(text, path)
    if (version := tables.pop("format", FORMAT)) not in (FORMAT, str(FORMAT)):
        cause = f"has format {version!r}; this version of gwent reads format {FORMAT}."
        raise GwentError(cause, path, line_of(text, ("format",)))
    opponents = {}
    try:
        for key, table in tables.items():
            with errors_under_keys(key):
                opponents[key] = _opponent(key, table, taken)
    except FormatError as error:
        raise GwentError(error.cause, path, line_of(text, error.keys)) from None
    return opponents


def _opponent(key: str, table: object, taken: Collection[str]) -> Opponent:
    if not isinstance(table, dict):
        raise GwentError("stands outside any opponent. Begin one with a line such as [my_rival].")
    if not ID.fullmatch(key):
        raise GwentError("an id should be up to 40 letters, digits and underscores.")
    if key in taken:
        raise GwentError("this id is taken. Choose another.")
    stored, when = convert(table, StoredOpponent), {}
    name, colon, options = stored.brain.strip().partition(":")
    brain = f"{name.lower()}{colon}{options}"
    with errors_under_keys("brain"):
        _check_brain(Spec.parse(brain), try_out=bool(taken))
    for condition, changes in stored.when.items():
        with errors_under_keys("when", condition):
            changed = convert(changes, Dials)
        when[condition] = {dial: getattr(changed, dial) for dial in changes}
    with errors_under_keys("picture"):
        picture = stored.picture and read_picture_value(stored.picture)
    return Opponent(
        key,
        stored.name.strip() or key.replace("_", " ").title(),
        stored.character.strip(),
        stored.deck.strip(),
        brain,
        Dials(**{dial: getattr(stored, dial) for dial in DIALS}),
        when,
        {habit: remark.strip() for habit, remark in stored.remarks.items()},
        stored.greeting.strip(),
        stored.on_winning.strip(),
        stored.on_losing.strip(),
        picture,
    )


def _check_brain(brain: Spec, *, try_out: bool) -> None:
    """The ladder's own are not tried out, so that listing them does not wait for numpy."""
    if brain.path or brain.name not in BRAINS:
        raise GwentError(f"there is no brain {brain.path or brain.name!r}. Choose from {', '.join(BRAINS)}.")
    if try_out and brain.options:
        make_built_in(brain, seed=0)
