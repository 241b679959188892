"""The files of a kiosk, under the root of a running system or of an image. Nothing here runs a program."""

import itertools
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.config.file import example, load_config, read_content, text_of
from game.config.pin_line import with_pin
from game.config.salvage import sound_keys
from game.config.values import ConfigError
from game.kiosk.install.errors import InstallError
from game.logic.players.player import Speech

USER = "kiosk"
PROGRAM_FOLDER = "/opt/chess-memory"
PROGRAM = f"{PROGRAM_FOLDER}/bin/chess-memory"
CONFIG = "/etc/chess-memory.toml"
DATA = "/var/lib/chess-memory"
GAME_UNIT, DISPLAY_UNIT = "chess-memory.service", "chess-memory-display.service"
USERS_FILE, OWNERS_FILE = "/etc/sysusers.d/chess-memory.conf", "/etc/tmpfiles.d/chess-memory.conf"
_UNITS = "/etc/systemd/system"
_FILES = {
    f"{_UNITS}/{GAME_UNIT}": GAME_UNIT,
    f"{_UNITS}/{DISPLAY_UNIT}": DISPLAY_UNIT,
    "/etc/X11/xorg.conf.d/10-kiosk.conf": "10-kiosk.conf",
    "/etc/polkit-1/rules.d/50-chess-memory.rules": "50-chess-memory.rules",
    "/etc/udev/rules.d/99-chess-memory-stick.rules": "stick.udev",
    "/etc/chess-memory/speech-dispatcher/speechd.conf": "speechd.conf",
    "/etc/sysctl.d/60-chess-memory.conf": "sysctl.conf",
    USERS_FILE: "sysusers.conf",
    OWNERS_FILE: "tmpfiles.conf",
}
_LINKS = {
    f"{_UNITS}/multi-user.target.wants/{GAME_UNIT}": f"{_UNITS}/{GAME_UNIT}",
    f"{_UNITS}/ctrl-alt-del.target": "/dev/null",
    "/usr/local/bin/chess-memory": PROGRAM,
}
WRITTEN = (*_FILES, *_LINKS)
FILES_FOLDER = Path(__file__).with_name("files")
_MARK = b"Written by `chess-memory kiosk install`, which will write it again.\n"


class Tree:
    """Writes and removes a kiosk's files under one root."""

    def __init__(self, root: Path, say: Callable[[str], None]) -> None:
        self._root = root
        self._say = say

    def check(self) -> None:
        """Refuse, before anything is changed, a system that cannot become a kiosk."""
        for name in (*WRITTEN, CONFIG):
            if self._path(name).is_dir() and not self._path(name).is_symlink():
                raise InstallError(f"{self._path(name)} is a folder, where a file belongs")
        self._inside(self._path(CONFIG))
        if os.path.lexists(self._path(f"{_UNITS}/display-manager.service")):
            raise InstallError(
                "a desktop starts at boot and would take the screen; "
                "turn it off with `systemctl disable display-manager`"
            )

    def install(self) -> None:
        for name, source in _FILES.items():
            path = self._path(name)
            comment = b"// " if source.endswith(".rules") else b"# "
            content = comment + _MARK + (FILES_FOLDER / source).read_bytes()
            if not _is_ours(path):
                self._set_aside(path)
            elif path.read_bytes() == content:
                continue
            self._write(path, content, 0o644)
        for name, target in _LINKS.items():
            if not _leads_to(path := self._path(name), target):
                self._set_aside(path)
                _make_folder(path.parent)
                path.symlink_to(target)
                self._say(f"linked {path} to {target}")

    def uninstall(self) -> None:
        """Remove what `install` wrote, and nothing that somebody else has put in its place."""
        links = [path for name, target in _LINKS.items() if _leads_to(path := self._path(name), target)]
        for path in (*links, *filter(_is_ours, map(self._path, _FILES))):
            path.unlink()
            self._say(f"removed {path}")

    def configure(self, ask_for_pin: Callable[[], str]) -> str:
        """Write the example if there is no config, and add a PIN if it has none. Returns what is amiss."""
        path = self._path(CONFIG)
        if not os.path.lexists(path):
            self._write(path, example().encode(), 0o640)
        try:
            if load_config(path).pin:
                return ""
        except ConfigError as error:
            return f"{error}; until that is mended, the kiosk keeps the last sound value of that key"
        if not (pin := ask_for_pin()):
            return f"{path} has no PIN, so the operator's panel stays shut"
        try:
            self._write(path.resolve(), with_pin(path.read_bytes(), pin), 0o640)
        except ConfigError as error:
            return f"{path}: {error}"
        return ""

    def names_database(self) -> bool:
        """Whether the config names a database, even if another key has a mistake."""
        return bool(self._setting("database"))

    def speaks(self) -> bool:
        return self._setting("speech") not in (None, Speech.OFF)

    def _setting(self, key: str) -> object:
        with suppress(OSError):
            return sound_keys(text_of(read_content(self._path(CONFIG))), {}).get(key)
        return None

    def missing_voice(self) -> str:
        """What to do if the config asks for speech and the machine has no voice, or nothing."""
        if self.speaks() and not (self._root / "usr/lib/speech-dispatcher-modules/sd_espeak-ng").exists():
            return (
                "the config asks for speech, but there is no voice; "
                "with a network, run `chess-memory kiosk install` on the kiosk"
            )
        return ""

    def missing_driver(self) -> str:
        """What to do if the config names a database that the installed program cannot reach, or nothing."""
        drivers = (self._root / PROGRAM_FOLDER.lstrip("/")).glob("lib/python*/site-packages/psycopg")
        if self.names_database() and not any(drivers):
            return (
                f"the config names a database, but {PROGRAM_FOLDER} lacks the driver; "
                "with a network, run `chess-memory kiosk install` on the kiosk"
            )
        return ""

    def _path(self, name: str) -> Path:
        path = self._root / name.lstrip("/")
        self._inside(path.parent)
        return path

    def _inside(self, path: Path) -> None:
        """Refuse a path that leaves the root, as an image's absolute links do."""
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(self._root)):
            raise InstallError(f"{path} leads out of {self._root} by a link")

    def _set_aside(self, path: Path) -> None:
        if os.path.lexists(path):
            names = (path.with_name(f"{path.name}.old-{number}") for number in itertools.count(1))
            kept = path.rename(next(name for name in names if not os.path.lexists(name)))
            self._say(f"kept the earlier {path} as {kept.name}")

    def _write(self, path: Path, content: bytes, mode: int) -> None:
        _make_folder(path.parent)
        draft = path.with_name(f".{path.name}.tmp")
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(mode)
        draft.replace(path)
        self._say(f"wrote {path}")


def _make_folder(folder: Path) -> None:
    """Make a folder that all can read, whatever the umask."""
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir()
        folder.chmod(0o755)


def _is_ours(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and _MARK in path.read_bytes()


def _leads_to(path: Path, target: str) -> bool:
    return path.is_symlink() and path.readlink() == Path(target)
