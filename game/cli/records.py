"""The subcommands for stored results."""

import shlex
import sys
from argparse import Namespace

from game.cli.common import PROGRAM, player_called, using_club
from game.cli.shared import exchange, joined_config
from game.club import Club, write_rows
from game.club.calendar import local_time
from game.club.kiosk.visits import write_all_visits, write_visits
from game.logic.players.player import Player
from game.logic.round.history import PlayedRound

_HISTORY = (
    *("player", "mode", "position", "attempt", "pieces", "accuracy", "correct", "wrong"),
    *("study_ms", "solve_ms", "rating_before", "rating_after", "played_at"),
)
_RESTORED = {
    "returning": "returning players",
    **{what: f"new {what}" for what in ("entries", "lines", "positions", "visits", "coins")},
    "removed": "entries removed",
}


def timestamp(epoch_ms: int) -> str:
    return local_time(epoch_ms).isoformat(timespec="seconds")


def _chosen_player(club: Club, options: Namespace) -> Player | None:
    return player_called(club, options.player) if options.player else None


def history(options: Namespace) -> None:
    with using_club(options) as club:
        names = {player.id: player.name for player in club.players.everyone()}
        only = _chosen_player(club, options)
        rows = (
            _history_row(played, names.get(played.player, ""))
            for played in club.history()
            if (not only or played.player == only.id) and (options.abandoned or not played.record.abandoned)
        )
        columns = (*_HISTORY, *["abandoned"] * bool(options.abandoned), "deck", "start", "moves")
        write_rows(sys.stdout, options.format or "table", columns, rows)


def _history_row(played: PlayedRound, name: str) -> dict[str, object]:
    record, challenge = played.record, played.record.challenge
    return {
        **record.score._asdict(),
        **record._asdict(),
        "player": name,
        "mode": challenge.mode,
        "deck": challenge.deck,
        "start": challenge.line.fen if challenge.line else "",
        "moves": challenge.line.san if challenge.line else "",
        "position": challenge.fen,
        "pieces": challenge.pieces,
        "rating_before": round(played.rating_before),
        "rating_after": round(played.rating_after.value),
        "played_at": timestamp(played.played_ms),
    }


def visits(options: Namespace) -> None:
    if options.all:
        exchange(options, joined_config(options, "visits --all"))
    with using_club(options) as club:
        (write_all_visits if options.all else write_visits)(sys.stdout, options.format or "table", club)


def backup(options: Namespace) -> None:
    from game.club.backup import write_backup

    with using_club(options) as club:
        if kept := write_backup(club, options.file, _chosen_player(club, options)):
            print(
                f"{PROGRAM}: {options.file} held data that the new backup lacks, and is kept as {kept}; "
                "to bring that in, use restore",
                file=sys.stderr,
            )
    print(f"backup written: {options.file}")


def restore(options: Namespace) -> None:
    from game.club.backup import restore_backup

    with using_club(options) as club:
        added = restore_backup(club, options.file)
    print(f"new players: {added.players}, new rounds: {added.rounds}")
    if counts := added.beyond_rounds():
        print(", ".join(f"{_RESTORED[what]}: {count}" for what, count in counts.items()))
    for name, numbered, there in added.told_apart:
        print(
            f"the backup's {name} is added as {numbered}; "
            f"the {name} here is the backup's {there or 'unnamed player'}"
        )
    for resident, arrival in added.namesakes:
        merge = shlex.join([PROGRAM, "players", "--merge", arrival.name, "--into", resident.name])
        print(
            f"the backup's {resident.name} is added as {arrival.name}; if they are one person, run: {merge}"
        )
