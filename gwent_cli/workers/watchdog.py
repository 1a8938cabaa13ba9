"""Ends a process and all that it has started, as soon as this program's input ends.

The system closes that pipe however its other end dies, so this works after `kill -9` too.
"""

import os
import signal
import sys
from contextlib import suppress

if __name__ == "__main__":
    leader = int(sys.argv[1])
    sys.stdin.read()
    if sys.platform == "win32":
        os.system(f"taskkill /F /T /PID {leader} >NUL 2>&1")
    else:
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)
