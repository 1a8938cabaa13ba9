"""Deck lists as people type them, or save them from a spreadsheet.

One rule holds: every line and column ends as a card, a count or something recognised. What is guessed or
skipped gets a note, and what is ambiguous is a fault.

`lines` and `tables` turn the text into entries, `verdicts` and `counts` decide what the values beside them
mean, and `reader` makes the deck.
"""
