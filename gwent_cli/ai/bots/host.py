"""The program in which a user's bot runs. `RemoteBot` starts it, and it plays one game after another."""

import faulthandler
import inspect
import os
import pickle
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path
from typing import Any, BinaryIO, Final

from gwent_cli.ai.agent import Agent
from gwent_cli.ai.bots.loading import last_line_in, make_bot, offer_bot, setup_error, user_traceback
from gwent_cli.ai.bots.messages import USUAL_PYTHONPATH, BotReply, BotRequest, Failure, NewGame
from gwent_cli.ai.decision import Candidate, Decision
from gwent_cli.ai.failures import describe_error, first_line
from gwent_cli.ai.source_file import SourceFile
from gwent_cli.ai.specs import Spec
from gwent_cli.ai.stored_decision import store_decision
from gwent_cli.engine import Move, checked_move
from gwent_cli.errors import GwentError
from gwent_cli.formats import to_json

BOT_FILE: Final = "GWENT_BOT_FILE"  # in the environment of what the bot starts


def main(keyboard: int | None) -> None:
    os.environ.pop("PYTHONPATH", None)  # it was meant for us alone, and not for what the bot starts
    if usual := os.environ.pop(USUAL_PYTHONPATH, ""):
        os.environ["PYTHONPATH"] = usual
    requests, replies = _take_pipes(keyboard)
    with suppress(EOFError, BrokenPipeError):
        while True:
            stream = pickle.Unpickler(requests)
            for reply in _play(stream.load(), iter(stream.load, None), replies):
                replies.write(reply.encode() + b"\n")
                replies.flush()


def _take_pipes(keyboard: int | None) -> tuple[BinaryIO, BinaryIO]:
    """Move our pipes out of the bot's way. It reads nothing, and what it prints goes to standard error."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY) if keyboard is None else keyboard, 0)
    os.dup2(2, 1)
    sys.stdin, sys.stdout = os.fdopen(0, closefd=False), sys.stderr
    if sys.platform != "win32":  # a forked child that held the pipe would hide this process's death
        os.register_at_fork(after_in_child=replies.close)
    return requests, replies


def _play(game: NewGame, requests: Iterator[BotRequest], replies: BinaryIO) -> Iterator[str]:
    path = game.file and game.file.path
    os.environ[BOT_FILE] = path or ""
    try:
        with _time_limit(game.setup_time, replies):
            bot = make_bot(Spec.parse(game.spec), game.file, game.seed)
    except BaseException as error:
        told = setup_error(game.spec, error, game.file)
        failure = Failure(told.cause, str(told.file or ""), told.line, user_traceback(error))
        yield to_json(BotReply(failure=failure))
        next(requests, None)  # the end of the game
        return
    yield to_json(BotReply())
    listens = _observes(bot)
    for events, view in requests:
        try:
            with _time_limit(game.finish_time if view.is_over else game.move_time, replies):
                reply = to_json(_answer(bot, BotRequest(events if listens else [], view)))
        except BaseException as error:
            if view.is_over:  # it is too late to forfeit, so nobody else will say
                print(f"{game.spec} failed after the game:", user_traceback(error), sep="\n", end="")
            failure = Failure(_cause(error), path or "", last_line_in(path, error), user_traceback(error))
            reply = to_json(BotReply(failure=failure))
        yield reply


def _observes(bot: Agent) -> bool:
    """A bot written for the first release may have an `observe` of its own, which takes a view."""
    return _takes_one(bot.observe) and "view" not in inspect.signature(bot.observe).parameters


def _takes_one(hook: Any) -> bool:
    try:
        inspect.signature(hook).bind(None)
    except (TypeError, ValueError):
        return False
    return True


def _answer(bot: Agent, request: BotRequest) -> BotReply:
    (events, view), began = request, time.perf_counter()
    if events:
        bot.observe(events)
    if view.is_over:
        if _takes_one(bot.finish):
            bot.finish(view)
        return BotReply()
    decision = bot.choose(view)
    seconds = time.perf_counter() - began
    if not isinstance(decision, Decision):
        raise GwentError(f"returned {type(decision).__name__} from choose, and not a Decision.")
    decision.move = checked_move(view, decision.move)
    _check_reasons(decision)
    return BotReply(store_decision(decision), seconds)


def _check_reasons(decision: Decision) -> None:
    names = [(field, getattr(decision, field)) for field in ("tactic", "rule")]
    texts = [(field, name) for field, name in names if not isinstance(name, Enum)]
    texts += [("reason", decision.reason), ("remark", decision.remark)]
    if isinstance(decision.notes, str):
        decision.notes = [decision.notes]
    if isinstance(decision.skipped, str):
        decision.skipped = [decision.skipped]
    for field, text in [*texts, *(("note", note) for note in decision.notes)]:
        if text is not None and not isinstance(text, str):
            raise GwentError(f"gave {type(text).__name__} as its {field}, which must be text.")
    decision.candidates = list(decision.candidates)
    for candidate in decision.candidates:
        if isinstance(candidate, Move) or not isinstance(candidate, tuple | list):
            kind = type(candidate).__name__
            raise GwentError(f"gave {kind} among its candidates. Each must be a Candidate(move, figures).")
        if len(candidate) != len(Candidate._fields) or not isinstance(candidate[1], Mapping):
            raise GwentError("gave a candidate that is not a move with a dict of figures.")


def _cause(error: BaseException) -> str:
    if isinstance(error, GwentError):
        return first_line(str(error))
    if isinstance(error, EOFError) and "reading a line" in str(error):
        return "called input(), but a bot has no keyboard"
    if type(error).__name__ == "BdbQuit":
        return "stopped at a breakpoint, which needs gwent simulate --trace"
    return f"raised {describe_error(error)}"


@contextmanager
def _time_limit(seconds: float | None, replies: BinaryIO) -> Iterator[None]:
    """When time is up, the stack goes out in place of a reply and the process ends, even in compiled code."""
    if seconds:
        faulthandler.dump_traceback_later(seconds, exit=True, file=replies)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    main(int(sys.argv.pop()) if len(sys.argv) > 1 else None)
elif __name__ == "__mp_main__" and os.environ.get(BOT_FILE):
    # In a process that the bot spawned with multiprocessing, which may ask for the bot's functions.
    offer_bot(SourceFile.read(Path(os.environ[BOT_FILE])))
