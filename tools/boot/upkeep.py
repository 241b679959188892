"""What a technician meets: permissions, a sleeping screen, a bad config, the console and uninstalling."""

import time
from pathlib import Path

import pygame

from game.kiosk.install.tree import CONFIG, DATA, DISPLAY_UNIT, GAME_UNIT, PROGRAM, USER
from tools.boot import visitor
from tools.boot.image import PIN, Image
from tools.boot.machine import Machine
from tools.boot.play import picture
from tools.endurance.apart import expect

_AS_THE_GAME = (
    f"systemd-run --quiet --wait --pipe --uid={USER} -E DISPLAY=:0 "
    "-p NoNewPrivileges=yes -p ProtectSystem=strict"
)
_MAY = "busctl call org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager"
_SDL_WAKES_WITHIN_SECONDS = 35


def _is_dark(machine: Machine, name: str) -> bool:
    picture(machine, name)
    return max(pygame.transform.average_color(pygame.image.load(machine.folder / f"{name}.png"))[:3]) < 3


def _expect_login(machine: Machine, name: str) -> None:
    waiting = 'systemctl is-active "getty@$(cat /sys/class/tty/tty0/active)"'
    machine.run(f"for n in $(seq 60); do {waiting} && exit; sleep 1; done; false")
    picture(machine, name)


def _permissions(machine: Machine) -> None:
    for question in ("CanReboot", "CanPowerOff"):
        expect("yes" in machine.run(f"{_AS_THE_GAME} {_MAY} {question}"), f"{question} is refused")
    expect("yes" not in machine.run(f"{_AS_THE_GAME} {_MAY} CanHalt"), "more is granted than was asked")
    expect(machine.attempt(f"{_AS_THE_GAME} systemctl stop {DISPLAY_UNIT}")[0], "the game may stop units")
    expect(machine.run(f"stat -c '%U %G %a' {CONFIG}") == f"root {USER} 640", "others can read the PIN")


def _sleep(machine: Machine) -> None:
    machine.run(f"{_AS_THE_GAME} xset dpms force off")
    time.sleep(_SDL_WAKES_WITHIN_SECONDS)
    expect("Monitor is Off" in machine.run("DISPLAY=:0 xset q"), "the screen does not stay asleep")
    machine.tap((0.5, 0.5))
    expect(not _is_dark(machine, "woken"), "the screen stays dark")
    state = machine.run("DISPLAY=:0 xset q")
    expect("Monitor is On" in state, "a touch does not wake the screen")
    expect("Standby: 0 Suspend: 0 Off: 0" in " ".join(state.split()), "the screen would sleep by itself")


def _bad_config(machine: Machine) -> None:
    """And a second install, which restarts the game and has no network."""
    machine.run(f"sed -i 's/^volume =/volme =/; s/^title = .*/title = \"Changed\"/' {CONFIG}")
    expect(machine.attempt(f"chess-memory config --check {CONFIG}")[0] == 2, "the check passes a typo")
    expect("volme" in machine.run("chess-memory kiosk install"), "the install does not name the typo")
    visitor.wait_for_game(machine)
    expect(not _is_dark(machine, "bad-config"), "a bad config gives a black screen")
    expect(machine.look().title == "Changed", "a sound key beside the typo is not in use")
    machine.keys("f2")
    expect(machine.comes(lambda sight: sight.screen == "pin", 90), "F2 does not open the PIN pad")
    _press(machine, *PIN, "main")
    machine.wait_for("word of the typo", lambda sight: "volme" in sight.question)
    picture(machine, "operator-told")
    _press(machine, "main")


def _press(machine: Machine, *keys: str) -> None:
    for key in keys:
        machine.wait_for(f"the control {key}", lambda sight: key in sight.controls)  # noqa: B023
        time.sleep(1.5)
        machine.tap(machine.look().controls[key])


def _consoles(machine: Machine) -> None:
    """From the operator's panel, and then by the keyboard alone."""
    _press(machine, "tab.machine", "tab.machine", "quit", "confirm")
    _expect_login(machine, "console-after-quitting")
    machine.run(f"systemctl start {GAME_UNIT}")
    visitor.wait_for_game(machine)
    for keys in (("ctrl", "alt", "f2"), ("ctrl", "alt", "backspace"), ("ctrl", "alt", "delete")):
        machine.keys(*keys)
        time.sleep(2)
    expect(machine.run("cat /sys/class/tty/tty0/active") == "tty7", "a visitor's keys leave the game")
    machine.keys("alt", "sysrq", "r")
    time.sleep(2)
    machine.keys("ctrl", "alt", "f2")
    _expect_login(machine, "console-by-sysrq")


def _power(machine: Machine, verb: str, reason: str) -> None:
    machine.run(f"{_AS_THE_GAME.replace('--wait --pipe', '--no-block')} systemctl {verb}")
    expect(machine.wait_for_end() == reason, f"the game cannot {verb}")


def _uninstall(machine: Machine) -> None:
    data = f"ls {DATA} && sha256sum {CONFIG} {DATA}/*.sqlite3"
    before = machine.run(data)
    machine.run(f"{PROGRAM} kiosk uninstall")
    expect(machine.run(data) == before, "uninstalling changed the data")
    expect(machine.attempt(f"systemctl cat {GAME_UNIT}")[0], "the unit is still there")
    machine.run(f"{PROGRAM} kiosk install")


def run(image: Image, disk: Path) -> str:
    with Machine(image, disk) as machine:
        visitor.wait_for_game(machine)
        for step in (_permissions, _sleep, _bad_config, _consoles):
            step(machine)
            print(f"{step.__name__.strip('_')}: holds", flush=True)
        _power(machine, "reboot", "guest-reset")
    with Machine(image, disk, "nokiosk") as machine:
        _expect_login(machine, "console-by-nokiosk")
        machine.attempt("systemctl is-system-running --wait")
        expect(machine.attempt(f"systemctl is-active {GAME_UNIT} {DISPLAY_UNIT}")[0], "nokiosk is ignored")
        _uninstall(machine)
        _power(machine, "poweroff", "guest-shutdown")
    return "permissions, sleep, a bad config, three ways to a console, power and uninstall hold"
