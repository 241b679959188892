"""`kiosk` installs, updates and uninstalls a kiosk."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from getpass import getpass
from pathlib import Path

from game.cli import values
from game.cli.common import PROGRAM, UsageError
from game.cli.options import ignore_option
from game.config.pin_line import is_pin
from game.kiosk.install.errors import InstallError
from game.kiosk.install.machine import Machine
from game.kiosk.install.tree import CONFIG, DATA, PROGRAM_FOLDER, Tree
from game.kiosk.install.update import GO_BACK, Update
from game.logic.players.names import plain_line


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("install", "update", "uninstall"))
    parser.add_argument("--root", type=values.folder, metavar="DIR", help="only write the files, under DIR")
    ignore_option(parser, "--data-dir")


def run(options: Namespace) -> None:
    try:
        {"install": _install, "update": _update, "uninstall": _uninstall}[options.action](options.root)
    except InstallError as error:
        raise UsageError(str(error)) from None


def _install(root: Path | None) -> None:
    tree, machine = Tree(root or Path("/"), _say), None if root else Machine(_say)
    if machine:
        machine.check()
    tree.check()
    # The question comes before the long wait, and the units after all that they need.
    amiss = tree.configure(_ask_for_pin)
    if machine:
        machine.add_packages()
        machine.add_program()
        if tree.names_database():
            machine.add_driver()
        if tree.speaks():
            machine.add_voice()
    tree.install()
    if machine:
        machine.add_user()
    for warning in filter(None, (amiss, tree.missing_driver(), tree.missing_voice())):
        print(f"{PROGRAM}: warning: {plain_line(warning, 400)}", file=sys.stderr)
    if root:
        _say(f"The files are in {root}. The packages and the program are not: see docs/kiosk-install.md.")
        return
    _say(f"The game starts at every boot. Its config is {CONFIG}.")
    _say("For a console, quit from the operator's panel, or boot with nokiosk on the kernel's command line.")
    if machine and machine.booted:
        machine.unmute()
        machine.start()


def _update(root: Path | None) -> None:
    if root:
        raise UsageError("kiosk update must see the game start, so it does not go with --root")
    (machine := Machine(_say)).check()
    Tree(Path("/"), _say).check()
    Update(machine).run()
    _say(f"The new version runs. To go back to the earlier one and its data: sh {GO_BACK}")


def _uninstall(root: Path | None) -> None:
    tree, machine = Tree(root or Path("/"), _say), None if root else Machine(_say)
    if root and not root.is_dir():
        raise UsageError(f"{root}: no such folder")
    if machine:
        machine.check()
    if machine and machine.booted:
        machine.stop()
    tree.uninstall()
    if machine and machine.booted:
        machine.forget_units()
    _say(f"The game no longer starts at boot. {DATA}, {CONFIG} and {PROGRAM_FOLDER} are kept.")


def _say(line: str) -> None:
    # A terminal that has gone must not stop the work halfway.
    with suppress(OSError):
        print(line, flush=True)


def _ask_for_pin() -> str:
    """The PIN that the operator types twice; empty without a terminal, or if they want none."""
    try:
        while sys.stdin and sys.stdin.isatty():
            pin = getpass("A PIN for the operator's panel (4 to 12 digits, or Enter for none): ").strip()
            if not pin or (is_pin(pin) and getpass("Once more: ").strip() == pin):
                return pin
            _say("The two differ." if is_pin(pin) else "That is not 4 to 12 digits.")
    except EOFError:
        _say("")
    return ""
