"""The steps of an install that run programs, on the machine that is to be the kiosk."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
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
VOICE_PACKAGES = ("speech-dispatcher", "speech-dispatcher-espeak-ng")
DRIVER = "psycopg[binary]>=3.2.4,<4"
"""The extra `shared`, by itself, since the game's source may be gone."""
_PIP_INSTALL = (f"{tree.PROGRAM_FOLDER}/bin/pip", "install")
_WATCH_SECONDS = 35
"""Longer than the unit's watchdog waits."""
_OUTPUTS = ("Master", "PCM", "Speaker", "Headphone", "Front", "IEC958")
_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"
"""A root shell from a plain `su` lacks the sbin folders."""


class Machine:
    """The running system, changed through apt, pip and systemctl."""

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
        """Whether systemd runs. In a chroot it does not, and nothing can be started."""
        return Path("/run/systemd/system").is_dir() and self._ask("systemd-detect-virt", "--chroot") is None

    def add_packages(self, names: Sequence[str] = PACKAGES) -> None:
        """Install the missing system packages. With all of them there, no network is needed."""
        status = ("dpkg-query", "--show", "--showformat=${db:Status-Status}")
        if missing := [name for name in names if self._ask(*status, name) != "installed"]:
            self.run("apt-get", "update")
            self.run("apt-get", "install", "--yes", *missing)

    def add_program(self) -> None:
        if Path(sys.prefix).resolve() != Path(tree.PROGRAM_FOLDER).resolve():
            source = own_source()
            self.run("python3", "-m", "venv", tree.PROGRAM_FOLDER)
            self.run(*_PIP_INSTALL, "--force-reinstall", source)
        # A strict umask would keep the kiosk's user out.
        self.run("chmod", "-R", "go+rX", f"{tree.PROGRAM_FOLDER}/")

    def add_driver(self) -> None:
        """Install the database driver if it is missing. A kiosk that gets none still plays."""
        with suppress(InstallError):
            self.run(*_PIP_INSTALL, DRIVER)

    def add_voice(self) -> None:
        """Install a voice if it is missing. A kiosk that gets none still plays."""
        with suppress(InstallError):
            self.add_packages(VOICE_PACKAGES)

    def add_user(self) -> None:
        self.run("systemd-sysusers", tree.USERS_FILE)
        self.run("chown", f"root:{tree.USER}", tree.CONFIG)
        self.run("chmod", "640", tree.CONFIG)
        self.run("runuser", "-u", tree.USER, "--", tree.PROGRAM, "--version")

    def unmute(self) -> None:
        """Unmute each sound card.

        Levels that were stored stay. A card that comes later is set up by the udev rule of alsa-utils.
        """
        cards = re.findall(r"(?m)^card (\d+):", self._ask("aplay", "--list-devices") or "")
        for card in dict.fromkeys(cards):
            self._ask("alsactl", "restore", card)
            # No card has all of these.
            for output in _OUTPUTS:
                self._ask("amixer", "--card", card, "set", output, "unmute")
            self._ask("alsactl", "store", card)
            self._say(f"unmuted sound card {card}")

    def start(self) -> None:
        self.run("sync")
        self.run("systemctl", "daemon-reload")
        self.run("systemctl", "start", "dbus.service", "systemd-logind.service")
        # Without waiting, since the X server takes the console that this may be running on.
        self.run("systemctl", "restart", "--no-block", tree.DISPLAY_UNIT, tree.GAME_UNIT)

    def stop(self) -> None:
        for unit in (tree.GAME_UNIT, tree.DISPLAY_UNIT):
            if self._ask("systemctl", "cat", unit):
                self.run("systemctl", "stop", unit)

    def check_updatable(self) -> None:
        if not self.booted or "nokiosk" in Path("/proc/cmdline").read_text().split():
            raise InstallError("an update must see the game start, so boot the kiosk first, without nokiosk")
        if tree.DATA not in self._property("ExecStart").replace("=", " ").split():
            raise InstallError(f"{tree.GAME_UNIT} does not run the game on {tree.DATA}; use `kiosk install`")

    def stop_game(self) -> None:
        self.run("systemctl", "stop", tree.GAME_UNIT)

    def resume_game(self) -> None:
        self.run("systemctl", "start", "--no-block", tree.GAME_UNIT)

    def replace_program(self, source: str) -> None:
        self.run(*_PIP_INSTALL, source)

    def try_data(self) -> None:
        """Fail if the new version cannot save in the data folder. The game would start all the same."""
        self._say("opening the data with the new version")
        python = (f"{tree.PROGRAM_FOLDER}/bin/python", "-I", "-m", "game.cli.try_data")
        command = ("runuser", "-u", tree.USER, "--", *python, tree.DATA)
        if (done := _call(command, subprocess.PIPE)).returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise InstallError(f"the new version cannot open the data ({cause})")

    def watch_game(self) -> None:
        """Start the game, and fail unless it draws a frame and runs on without being restarted."""
        self._say(f"waiting for the game to start and to run for {_WATCH_SECONDS} s")
        if self._ask("systemctl", "start", tree.GAME_UNIT) is not None:
            first = self._property("InvocationID")
            time.sleep(_WATCH_SECONDS)
            if (self._property("ActiveState"), self._property("InvocationID")) == ("active", first):
                return
        raise InstallError("the new version does not run; see `journalctl -u chess-memory`")

    def _property(self, name: str) -> str:
        return (self._ask("systemctl", "show", "--value", "--property", name, tree.GAME_UNIT) or "").strip()

    def forget_units(self) -> None:
        self.run("systemctl", "daemon-reload")

    def run(self, *command: str) -> None:
        self._say(f"$ {shlex.join(command)}")
        if status := _call(command, None).returncode:
            raise InstallError(f"`{shlex.join(command)}` failed with status {status}")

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
