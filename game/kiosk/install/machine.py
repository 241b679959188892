"""The steps of an install that run programs, on the machine that is to be the kiosk."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from game.kiosk.install import tree
from game.kiosk.install.errors import InstallError
from game.kiosk.install.source import own_source

PACKAGES = (
    *("python3-venv", "xserver-xorg", "xserver-xorg-input-libinput"),
    *("libxcursor1", "libxi6", "libxrandr2", "libxss1"),
    *("libasound2-plugins", "alsa-utils"),
    # For `systemctl reboot` as a user, and for `xset dpms`.
    *("dbus", "polkitd", "x11-xserver-utils"),
)
_OUTPUTS = ("Master", "PCM", "Speaker", "Headphone", "Front", "IEC958")
_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
"""A root shell from a plain `su` lacks the sbin folders."""


class Machine:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say

    def check(self) -> None:
        if sys.platform != "linux" or not all(
            shutil.which(name, path=_PATH) for name in ("apt-get", "systemctl")
        ):
            raise InstallError("a kiosk needs Debian or Raspberry Pi OS, with apt and systemd")
        if os.geteuid():
            raise InstallError("run this as root, or give --root DIR to only write the files there")

    @property
    def booted(self) -> bool:
        """False in a chroot, where nothing can be started."""
        return Path("/run/systemd/system").is_dir() and self._ask("systemd-detect-virt", "--chroot") is None

    def add_packages(self) -> None:
        """With all of them there, no network is needed."""
        status = ("dpkg-query", "--show", "--showformat=${db:Status-Status}")
        if missing := [name for name in PACKAGES if self._ask(*status, name) != "installed"]:
            self._run("apt-get", "update")
            self._run("apt-get", "install", "--yes", *missing)

    def add_program(self) -> None:
        if Path(sys.prefix).resolve() != Path(tree.PROGRAM_FOLDER).resolve():
            source = own_source()
            self._run("python3", "-m", "venv", tree.PROGRAM_FOLDER)
            self._run(f"{tree.PROGRAM_FOLDER}/bin/pip", "install", "--force-reinstall", source)
        # A strict umask would keep the kiosk's user out.
        self._run("chmod", "-R", "go+rX", f"{tree.PROGRAM_FOLDER}/")

    def add_user(self) -> None:
        self._run("systemd-sysusers", tree.USERS_FILE)
        self._run("chown", f"root:{tree.USER}", tree.CONFIG)
        self._run("chmod", "640", tree.CONFIG)
        self._run("runuser", "-u", tree.USER, "--", tree.PROGRAM, "--version")

    def unmute(self) -> None:
        """Levels that were stored stay. A card that comes later is set up by the udev rule of alsa-utils."""
        cards = re.findall(r"(?m)^card (\d+):", self._ask("aplay", "--list-devices") or "")
        for card in dict.fromkeys(cards):
            self._ask("alsactl", "restore", card)
            # No card has all of these.
            for output in _OUTPUTS:
                self._ask("amixer", "--card", card, "set", output, "unmute")
            self._ask("alsactl", "store", card)
            self._say(f"unmuted sound card {card}")

    def start(self) -> None:
        self._run("sync")
        self._run("systemctl", "daemon-reload")
        self._run("systemctl", "start", "dbus.service", "systemd-logind.service")
        # Without waiting, since the X server takes the console that this may be running on.
        self._run("systemctl", "restart", "--no-block", tree.DISPLAY_UNIT, tree.GAME_UNIT)

    def stop(self) -> None:
        for unit in (tree.GAME_UNIT, tree.DISPLAY_UNIT):
            if self._ask("systemctl", "cat", unit):
                self._run("systemctl", "stop", unit)

    def forget_units(self) -> None:
        self._run("systemctl", "daemon-reload")

    def _run(self, *command: str) -> None:
        self._say(f"$ {shlex.join(command)}")
        if status := _call(command, None).returncode:
            raise InstallError(f"`{shlex.join(command)}` failed with status {status}; mend that and repeat")

    def _ask(self, *command: str) -> str | None:
        """The command's output, or None if it fails."""
        done = _call(command, subprocess.PIPE)
        return None if done.returncode else done.stdout


def _call(command: tuple[str, ...], output: int | None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=output,
        cwd="/",
        env={**os.environ, "PATH": _PATH, "LC_ALL": "C.UTF-8", "DEBIAN_FRONTEND": "noninteractive"},
        errors="replace",
        umask=0o022,
    )
