"""`import` makes decks from files."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

import chess

from game.cli import values
from game.cli.common import PROGRAM, UsageError, english
from game.cli.encoding import add_encoding
from game.cli.terminal import rewrite_status
from game.club.decks.importer import Import
from game.logic.message import message
from game.storage.files.files import default_folder


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE")
    add("--name", type=values.deck_name, metavar="DECK", help="the deck (default: the file's name)")
    add("--limit", type=values.whole_number(1, 10**9), metavar="N", help="the first N of each file")
    add_encoding(parser)
    add("--lines", action="store_true", help="keep every variation of a PGN as a line")
    add("--side", choices=("white", "black"), help="with --lines: the side that you play (default: judged)")
    add("--replace", action="store_true", help="replace the lines of another file of this name")


def run(options: Namespace) -> None:
    if options.replace and not options.lines:
        raise UsageError("--replace needs --lines")
    if options.side and not options.lines:
        raise UsageError("--side needs --lines")
    folder, refusals = options.data_dir or default_folder(), []
    for path in options.files:
        job = Import(folder, path, options.name or "", options.limit, options.lines, options.encoding)
        job.replaces = options.replace
        job.side = options.side == "white" if options.side else None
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


def _run(job: Import) -> None:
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


def _report(path: Path, job: Import) -> None:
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
    added = english(message("unit.lines", n=job.added)) if job.only_lines else job.added
    removed = f", {job.removed} removed" if job.removed else ""
    known = job.found - job.added
    read_as = f", read as {job.encodings}" if job.encodings else ""
    counts = f"{added} added, {known} already there{removed}, {job.problem_count} reported"
    print(f"{job.deck}: {counts}{read_as}{_sides(job)}")


def _sides(job: Import) -> str:
    if not job.sides:
        return ""
    taken = [
        f"{job.sides[side]} for {name}" if len(job.sides) > 1 else f"for {name}"
        for side, name in ((chess.WHITE, "White"), (chess.BLACK, "Black"))
        if side in job.sides
    ]
    return f", {' and '.join(taken)}{' (a guess; --side sets it)' if job.guessed else ''}"
