"""Comments in a deck list. One that holds cards or a count is skipped with a note."""

import re
from collections.abc import Callable

from gwent_cli.cards.deck_list.entry import Entry
from gwent_cli.cards.deck_list.words import SAYS_A_COUNT, is_aside, is_description

# A spreadsheet's #N/A or #REF! is no comment: it stands where a card or its count was meant to.
COMMENT = re.compile(r"(?:^|\s)(#++(?!N/A|[A-Z/0]+[!?](?!\s))|//|```)(.*)")
NUMBERED = re.compile(r"#([0-9]+)\W+(?=\w)")
LONGEST_HEADING = 5  # words


def with_hashes_as_numbering(lines: list[str]) -> list[str]:
    """`#1 Ves` is a comment, unless the lines go on with `#2` and `#3`."""
    numbers = [int(found[1]) for line in lines if (found := NUMBERED.match(line))]
    if len(numbers) < 3 or numbers != list(range(1, len(numbers) + 1)):
        return lines
    return [NUMBERED.sub(r"\1. ", line, count=1) if NUMBERED.match(line) else line for line in lines]


def read_comment(
    line: int, comment: re.Match[str], read: Callable[[str], list[Entry]], is_card: Callable[[Entry], bool]
) -> list[Entry]:
    """What a comment means for the deck. `read` gives the entries of a text."""
    mark, text = comment[1], comment[2].strip()
    is_alone = not comment.start()
    is_markdown_heading = is_alone and mark.startswith("##")
    entries = read(text) if ":" in text or not is_alone or text[:1].isdecimal() else []
    if any(map(is_card, entries)):
        is_labelled = entries[0].key == "leader" or is_description(entries[0].text)
        if is_labelled and is_markdown_heading:
            return entries
        if is_labelled or not is_alone or NUMBERED.match(comment[0]):
            return [Entry(line, "", note=f"skipped the comment {text[:60]!r}, with the cards that it names.")]
    elif len(text.split()) <= LONGEST_HEADING and (is_aside(text) or SAYS_A_COUNT.search(text)):
        if is_markdown_heading:
            return [Entry(line, f"{text.rstrip(':')}:", marked=True)]
        return [
            Entry(line, "", note=f"skipped the comment {text[:60]!r}, which changes nothing in the deck.")
        ]
    return []
