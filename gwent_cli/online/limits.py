"""What a connection may ask of the host. The manual states each of these."""

from typing import Final

LOGIN_SECONDS: Final = 60  # time enough to compare the fingerprint
NEW_CONNECTIONS_A_SECOND: Final = 50  # more queue in the system, and take no time from the match
WAITING_CONNECTIONS: Final = 100  # not logged in yet. macOS allows a process 256 files
CONNECTIONS_A_SEAT: Final = 4
CHANNELS_A_CONNECTION: Final = 2
SILENT_SECONDS: Final = 30  # without an answer, after which a guest counts as dropped

COLUMNS: Final = 300
LINES: Final = 100
KEYS_A_SECOND: Final = 500  # a report of the mouse is one key
FRAMES_A_SECOND: Final = 100
UNREAD_INPUT: Final = 4_096  # characters. More waits at the guest's end
UNSENT_BYTES: Final = 8_000_000  # well above the 2 MB that OpenSSH lets us send ahead
