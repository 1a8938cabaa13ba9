"""A bot that speaks the protocol: exec_bot.py FAULT [LOG]. The fault comes at a game's second decision."""

import json
import os
import subprocess
import sys
import time

fault, *logs = sys.argv[1:]
LINES = {
    "chatter": b"thinking...\n",
    "list": b'["pass"]\n',
    "cheat": b'{"move": "play ace_of_spades"}\n',
    "number": b'{"move": "pass", "reason": 5}\n',
    "latin": b'{"move": "pass", "reason": "d\xe9j\xe0"}\n',
}


def note(values):
    for log in logs:
        with open(log, "a") as file:  # noqa: PTH123
            print(json.dumps(values | {"pid": os.getpid()}), file=file)


def misbehave():
    if fault == "litter":
        note({"type": "child", "child": subprocess.Popen([sys.executable, "-c", "while 1: pass"]).pid})
    if fault in ("crash", "litter"):
        os._exit(3)
    if fault == "sleep":
        time.sleep(600)
    while fault == "endless":
        os.write(1, b"x" * 4096)
    return LINES.get(fault)


if fault == "deaf":
    time.sleep(600)
for line in sys.stdin:
    note(message := json.loads(line))
    if message["type"] == "game":
        decisions = 0
    if message["type"] == "result" and fault == "once":
        break
    if message["type"] == "decide":
        decisions += 1
        answer = json.dumps(
            {"move": message["legal"][0], "reason": "Первый.", "rule": None, "mood": 1}
        ).encode()
        sloppy = b"\xef\xbb\xbf%s\r\n\r\n" if fault == "sloppy" else b"%s\n"
        os.write(1, (decisions == 2 and misbehave()) or sloppy % answer)
