"""The subcommand that makes decks from files."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.common import PROGRAM, UsageError, english
from game.cli.terminal import rewrite_status
from game.club import default_folder
from game.logic.message import message

if TYPE_CHECKING:
    from game.club.decks.importer import Import


def import_files(options: Namespace) -> None:
    from game.club.decks.importer import Import

    if options.replace and not options.lines:
        raise UsageError("--replace needs --lines")
    refusals = []
    for path in options.files:
        job = Import(
            options.data_dir or default_folder(), path, options.name or "", options.limit, bool(options.lines)
        )
        job.replaces = bool(options.replace)
        _run(job)
        if job.refusal:
            hint = "; --lines keeps its moves" if job.games and not job.found else ""
            refusals.append(f"{path}: {english(job.refusal)}{hint}")
        else:
            _report(path, job)
    for refusal in refusals[:-1]:
        print(f"{PROGRAM}: {refusal}", file=sys.stderr)
    if refusals:
        raise UsageError(refusals[-1])


def _run(job: "Import") -> None:
    shows_progress, unit = sys.stderr.isatty(), "lines" if job.as_lines else "positions"
    shown = 0
    try:
        while not job.done:
            job.advance(0.25)
            if shows_progress:
                line = (
                    "" if job.done else f"{job.label}: {job.share:.0%}, {job.found} {unit} (Ctrl+C cancels)"
                )
                rewrite_status(line, shown)
                shown = len(line)
    finally:
        job.cancel()


def _report(path: Path, job: "Import") -> None:
    for problem in job.problems:
        print(f"{path}: {english(problem)}", file=sys.stderr)
    if job.problem_count > len(job.problems):
        print(f"{path}: and {job.problem_count - len(job.problems)} more", file=sys.stderr)
    if job.variations:
        left_out = english(message("import.left_out", n=job.variations))
        print(f"{path}: {left_out}; --lines keeps every variation as a line", file=sys.stderr)
    if job.at_stake and not job.replaces:
        kept = english(message("unit.lines", n=job.at_stake))
        print(f"{path}: kept {kept} from another file; --replace puts this one in its place", file=sys.stderr)
    added = english(message("unit.lines", n=job.added)) if job.as_lines else job.added
    removed = f", {job.removed} removed" if job.removed else ""
    known = job.found - job.added
    print(f"{job.deck}: {added} added, {known} already there{removed}, {job.problem_count} reported")
