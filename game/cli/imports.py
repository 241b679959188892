"""The subcommand that makes decks from files."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.common import PROGRAM, UsageError, english
from game.club import default_folder

if TYPE_CHECKING:
    from game.club.importer import Import


def import_files(options: Namespace) -> None:
    from game.club.importer import Import

    refusals = []
    for path in options.files:
        job = Import(options.data_dir or default_folder(), path, options.name or "", options.limit)
        _run(job)
        if job.refusal:
            refusals.append(f"{path}: {english(job.refusal)}")
        else:
            _report(path, job)
    for refusal in refusals[:-1]:
        print(f"{PROGRAM}: {refusal}", file=sys.stderr)
    if refusals:
        raise UsageError(refusals[-1])


def _run(job: "Import") -> None:
    shows_progress = sys.stderr.isatty()
    try:
        while not job.done:
            job.advance(0.25)
            if shows_progress:
                line = (
                    ""
                    if job.done
                    else f"{job.label}: {job.share:.0%}, {job.found} positions (Ctrl+C cancels)"
                )
                print(f"\r{line}\033[K", end="", file=sys.stderr, flush=True)
    finally:
        job.cancel()


def _report(path: Path, job: "Import") -> None:
    for problem in job.problems:
        print(f"{path}: {english(problem)}", file=sys.stderr)
    if job.problem_count > len(job.problems):
        print(f"{path}: and {job.problem_count - len(job.problems)} more", file=sys.stderr)
    print(
        f"{job.deck}: {job.added} added, {job.found - job.added} already there, {job.problem_count} reported"
    )
