"""Taking a run to its end or to an interruption, and reporting either."""

import csv
import json
import logging
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Final

import typer

from gwent_cli.arena import checkpoint, results
from gwent_cli.arena.plan import Command, RunPlan
from gwent_cli.arena.run import Run
from gwent_cli.cli.run_options import RunFlags
from gwent_cli.cli.tracing import start_trace
from gwent_cli.errors import INTERRUPTED, GwentError
from gwent_cli.ui.arena.report import score_so_far, simulation_report, stopped_sentences
from gwent_cli.ui.printing import command, tell
from gwent_cli.ui.progress import progress_bar
from gwent_cli.ui.tables import show
from gwent_cli.workers.interrupts import uninterrupted
from gwent_cli.workers.pool import Pool

SAVE_SECONDS: Final = 1.0


def start(plan: RunPlan, flags: RunFlags) -> None:
    checkpoint.prune()
    _run_and_report(Run.new(plan, checkpoint.new_folder()), flags)


def resume(name: str | None, kind: Command, flags: RunFlags) -> None:
    run = checkpoint.load(path := checkpoint.find(name, kind))
    if run.plan.commands and run.is_over:  # so there is no need to ask, or to play its worst game again
        _report(run, None, flags)
        return
    if run.plan.commands:
        from gwent_cli.ui.consent import ask_to_run

        ask_to_run(run.plan.commands, run.plan.folder, path)
    _run_and_report(run, flags)


class _Saver:
    """Saves a run about once a second. If it cannot, it says so once, and the run goes on."""

    def __init__(self, run: Run) -> None:
        self.run, self.due, self.failed = run, 0.0, False

    def save(self, *, if_due: bool = False) -> None:
        if if_due and time.monotonic() < self.due:
            return
        try:
            with uninterrupted():
                checkpoint.save(self.run)
            self.failed = False
        except GwentError as error:
            if not self.failed:
                tell(f"This run cannot be resumed: {error}")
            self.failed = True
        self.due = time.monotonic() + SAVE_SECONDS


def _run_and_report(run: Run, flags: RunFlags) -> None:
    saver, worst_loss = _Saver(run), None
    if flags.trace:
        start_trace(logging.StreamHandler())
    try:
        with _stoppable(), _pool(flags) as pool:
            _play(run, pool, saver, flags)
            if run.plan.command == "simulate" and not (
                flags.json or flags.csv or flags.trace or saver.failed
            ):
                worst_loss = run.worst_loss(pool)
    except KeyboardInterrupt:
        with uninterrupted():  # by a second press
            saver.save()
            _report_stop(run, flags, resumable=not (run.is_over or saver.failed))
        raise typer.Exit(INTERRUPTED) from None
    except GwentError:
        if run.games and not saver.failed:
            saver.save()
            tell(f"The games so far are kept. To go on: {_resume_command(run, flags)}")
        raise
    _report(run, worst_loss, flags)


def _play(run: Run, pool: Pool, saver: _Saver, flags: RunFlags) -> None:
    total, note = 2 * run.plan.pairs, partial(score_so_far, run)
    with progress_bar(total, "games", done=run.games, hidden=flags.trace, note=note) as update:
        for _ in run.play(pool, keyboard=flags.trace):
            update(run.games)
            saver.save(if_due=True)
    saver.save()


def _pool(flags: RunFlags) -> Pool:
    if flags.trace:  # in this process, so that games do not interleave
        return Pool(1)
    return Pool(flags.jobs, scheduler=flags.scheduler)


@contextmanager
def _stoppable() -> Iterator[None]:
    """Treat SIGTERM as Ctrl-C, so that the run is saved and reported."""
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, usual)


def _report_stop(run: Run, flags: RunFlags, *, resumable: bool) -> None:
    if sys.stdout.isatty():
        print()  # past the ^C
    try:
        _report(run, None, flags)
        sys.stdout.flush()
    finally:  # Ctrl-C ends the reader of a pipe too
        if resumable:
            tell(f"\nTo go on: {_resume_command(run, flags)}")


def _report(run: Run, worst_loss: Path | None, flags: RunFlags) -> None:
    simulated = run.plan.command == "simulate"
    if flags.json:
        print(json.dumps(results.simulation(run) if simulated else results.tournament(run)))
    elif flags.csv:
        _print_csv(results.simulation_rows(run) if simulated else results.tournament_rows(run))
        for sentence in stopped_sentences(run):  # the table has no column for them
            tell(sentence)
    elif simulated:
        show(*simulation_report(run, worst_loss, summary=flags.summary))
    else:
        from gwent_cli.ui.arena.crosstable import tournament_report  # numpy

        show(*tournament_report(run, summary=flags.summary))


def _print_csv(rows: list[results.Values]) -> None:
    from gwent_cli.ui.csv_output import as_cell

    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(as_cell, rows[0]))
    writer.writerows(map(as_cell, row.values()) for row in rows)


def _resume_command(run: Run, flags: RunFlags) -> str:
    words = [f"--{name}" for name in ("json", "csv", "summary") if getattr(flags, name)]
    words += [f"--{name}={value}" for name in ("jobs", "scheduler") if (value := getattr(flags, name))]
    return command(run.plan.command, "--resume", checkpoint.name_of(run), *words)
