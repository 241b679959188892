"""`players` prints the class table, adds a class list, merges players, frees a name or removes the PIN."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.class_list import add_list
from game.cli.common import UsageError, group_called, player_called, using_club
from game.cli.encoding import add_encoding
from game.cli.options import add_format, warn_if_given
from game.club.coach.class_table import ClassTable, write_table
from game.club.live.roster import forget_devices
from game.logic.players.names import same_name


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--group", metavar="NAME", help="only the players of this group; with --add, the group to fill")
    add("--add", type=Path, metavar="FILE", help="add the pupils of a class list: text, CSV, .xlsx or .ods")
    add("--columns", metavar="LIST", help="those that --add reads, by heading or number, as in 2,1,group=3")
    add_encoding(parser)
    add("--merge", metavar="NAME", help="give all that this player has to the one of --into")
    add("--into", metavar="NAME", help="the player who stays after --merge")
    add("--remove-pin", action="store_true", help="remove the coach's PIN")
    add("--forget-device", metavar="NAME", help="let another phone or tablet take this name in a room")
    add("--forget-all-devices", action="store_true", help="the same for every name, or those of --group")
    add_format(parser)


def run(options: Namespace) -> None:
    if options.forget_device is not None or options.forget_all_devices:
        _forget(options)
        return
    if options.add:
        if options.merge or options.into or options.remove_pin:
            raise UsageError("--add does not go with --merge, --into or --remove-pin")
        warn_if_given(options, "format")
        add_list(options)
        return
    warn_if_given(options, "columns", "encoding")
    if options.merge or options.remove_pin:
        warn_if_given(options, "format", "group")
    if options.merge or options.into:
        _merge(options)
        return
    with using_club(options) as club:
        if options.remove_pin:
            was_set = club.pin.is_set
            club.pin.remove()
            print("PIN removed" if was_set else f"no PIN is set in {club.folder}")
        else:
            group = None if options.group is None else group_called(club, options.group)
            write_table(
                club, sys.stdout, options.format or "table", list(ClassTable(club, group, stored=True))
            )


def _forget(options: Namespace) -> None:
    if options.forget_all_devices and options.forget_device is not None:
        raise UsageError("--forget-all-devices does not go with --forget-device")
    flag = "--forget-all-devices" if options.forget_all_devices else "--forget-device"
    if options.add or options.merge or options.into or options.remove_pin:
        raise UsageError(f"{flag} does not go with --add, --merge, --into or --remove-pin")
    warn_if_given(options, "format", "columns", "encoding")
    (_forget_all_devices if options.forget_all_devices else _forget_device)(options)


def _forget_all_devices(options: Namespace) -> None:
    with using_club(options) as club:
        group = None if options.group is None else group_called(club, options.group)
        count = forget_devices(club, {one.id for one in club.groups.as_called(group)} if group else None)
    print(f"names freed: {count}")


def _forget_device(options: Namespace) -> None:
    with using_club(options) as club:
        name = options.forget_device.strip()
        if options.group is not None:
            group = group_called(club, options.group)
            alike = (one for one in club.groups.as_called(group) if same_name(one.name, name))
            if not (player := next(alike, None)):
                raise UsageError(f"nobody in {group.name} is called {name}")
        elif name:
            player = player_called(club, name)
        else:
            raise UsageError("--forget-device needs a name")
        was_held = forget_devices(club, {player.id})
    print(f"{player.name} is free for any device" if was_held else f"no device has taken {player.name}")


def _merge(options: Namespace) -> None:
    if not (options.merge and options.into):
        raise UsageError("give both --merge NAME and --into NAME")
    with using_club(options) as club:
        keep, other = player_called(club, options.into), player_called(club, options.merge)
        if keep.id == other.id:
            raise UsageError(f"--merge and --into both name {keep.name}")
        club.players.merge(keep, other)
    print(f"merged {other.name} into {keep.name}")
