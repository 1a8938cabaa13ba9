"""How much a user's file may hold. Each limit lies far above real use."""

CARD_FILE_BYTES = 2_000_000
CARDS_IN_A_SET = 5_000
POWER = 999
COPIES = 99
LINKS = 100
NAME_LENGTH = 100
FLAVOUR_LENGTH = 200
TEXT_LENGTH = 2_000  # an effect, or a card's explanation

DECK_FILE_BYTES = 250_000
CARDS_IN_A_DECK = 1_000
DECK_CODE_LENGTH = 8_000
DECK_LINES = 5_000
DECK_LINE_LENGTH = 500
STRANGE_NAMES = 200  # in a deck list: headings in a user's own words, and faults
