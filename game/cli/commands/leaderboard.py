"""`leaderboard` prints and edits the leaderboards."""

import sys
from argparse import ArgumentParser, Namespace

from game.cli import values
from game.cli.common import UsageError, english, using_club
from game.cli.options import add_format, add_game_option, warn_if_given
from game.club.calendar import timestamp
from game.club.leaderboard.leaderboards import UndoError
from game.club.public_names.public_names import remove_name
from game.logic.leaderboard.boards import LEADERBOARDS, PRESET_LEADERBOARDS
from game.storage.files.export import write_rows

_COLUMNS = ("pieces", "rank", "name", "correct", "wrong", "study_ms", "solve_ms", "played_at")


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", type=str.lower, choices=LEADERBOARDS, help="only this board")
    add_game_option(parser, "--pieces", help="only the entries with this many pieces")
    add("--remove", metavar="RANK", help="remove this rank of --board")
    add("--remove-name", type=values.name, metavar="NAME", help="remove every entry of a name")
    add("--reset", action="store_true", help="empty --board, keeping a copy")
    add("--all-machines", action="store_true", help="let --reset empty a shared board")
    add("--undo-reset", action="store_true", help="undo the last reset of --board")
    add_format(parser)


def run(options: Namespace) -> None:
    if options.all_machines and not options.reset:
        raise UsageError("--all-machines belongs to --reset")
    if options.remove or options.remove_name or options.reset or options.undo_reset:
        warn_if_given(options, "format", "pieces")
        return _edit_leaderboard(options)
    with using_club(options) as club:
        tables = club.leaderboards.read()
    rows = (
        {**entry._asdict(), "rank": rank, "played_at": timestamp(entry.played_ms)}
        for leaderboard in ([options.board] if options.board else PRESET_LEADERBOARDS)
        for rank, entry in enumerate(tables.entries(leaderboard), 1)
        if options.pieces in (None, entry.pieces)
    )
    return write_rows(sys.stdout, options.format or "table", _COLUMNS, rows)


def _edit_leaderboard(options: Namespace) -> None:
    if sum(map(bool, (options.remove, options.remove_name, options.reset, options.undo_reset))) > 1:
        raise UsageError("give only one of --remove, --remove-name, --reset and --undo-reset")
    if not options.board and not options.remove_name:
        raise UsageError("--remove, --reset and --undo-reset need --board")
    (_undo_reset if options.undo_reset else _remove)(options)


def _remove(options: Namespace) -> None:
    leaderboard, name = options.board, options.remove_name
    with using_club(options) as club:
        if options.reset:
            if club.shared and not options.all_machines:
                raise UsageError(
                    f"this would empty the {leaderboard} board on every machine of the group; "
                    "add --all-machines to do so"
                )
            count = club.leaderboards.reset(leaderboard)
        elif name:
            count = remove_name(club, name, leaderboard or "")
            if not count:
                raise UsageError(f"no entry has the name {name}")
        else:
            by_rank = {
                str(rank): entry.id
                for rank, entry in enumerate(club.leaderboards.read().entries(leaderboard), 1)
            }
            if options.remove not in by_rank:
                raise UsageError(f"the {leaderboard} board has no rank {options.remove}")
            count = club.leaderboards.remove(lambda entry: entry.id == by_rank[options.remove])
    print(f"entries removed: {count}")


def _undo_reset(options: Namespace) -> None:
    with using_club(options) as club:
        try:
            back, stayed = club.leaderboards.undo_reset(options.board)
        except UndoError as error:
            raise UsageError(english(club.out_of_reach) if club.out_of_reach else str(error)) from None
    print(f"entries brought back: {back}, later entries kept: {stayed}")
