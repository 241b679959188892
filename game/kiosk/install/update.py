"""Updates a kiosk, and keeps a private copy of the earlier one that can put itself back."""

import os
import shutil
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import FrameType

from game.kiosk.install.errors import InstallError
from game.kiosk.install.machine import Machine
from game.kiosk.install.source import own_source
from game.kiosk.install.tree import CONFIG, DATA, FILES_FOLDER, PROGRAM, PROGRAM_FOLDER, WRITTEN

BACKUPS = "/var/backups/chess-memory"
GO_BACK = f"{BACKUPS}/before/go-back"
GO_BACK_UNIT = "chess-memory-go-back.service"
_ARCHIVE_BY_HAND = "/var/backups/chess-memory.tar"
"""What the manual of 1.1 had operators make. It holds the config."""


class Update:
    """One update: keep a copy, install, try the new version, and go back if it fails."""

    def __init__(self, machine: Machine, root: Path = Path("/")) -> None:
        self._machine, self._root = machine, root

    def run(self) -> None:
        if not self._path(PROGRAM_FOLDER).is_dir():
            raise InstallError(f"there is no kiosk in {PROGRAM_FOLDER} to update; use `kiosk install`")
        self._machine.check_updatable()
        source = own_source()
        # A lost SSH session goes back, as Ctrl+C does.
        with self._alone(), _signals_as(signal.default_int_handler):
            if self._path(f"/etc/systemd/system/{GO_BACK_UNIT}").exists():
                raise InstallError(f"an earlier update was cut off; first run `sh {GO_BACK}`")
            try:
                self._machine.stop_game()
                self._keep()
            except BaseException:
                self._machine.resume_game()
                raise
            try:
                self._go_back("--at-next-boot")
                self._machine.replace_program(source)
                self._machine.try_data()
                # The new version's own, which knows its units and packages.
                self._machine.run(PROGRAM, "kiosk", "install")
                self._machine.watch_game()
            except BaseException as error:
                cause = str(error) or "it was interrupted"
                try:
                    self._go_back()
                except InstallError:
                    advice = f"going back failed too, so run `sh {GO_BACK}`"
                    raise InstallError(f"the update failed: {cause}; {advice}") from None
                raise InstallError(f"the update failed, and the kiosk is back as it was: {cause}") from None
            self._go_back("--not-at-next-boot")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        import fcntl

        (folder := self._path(BACKUPS)).mkdir(0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
        with suppress(FileNotFoundError):
            self._path(_ARCHIVE_BY_HAND).chmod(0o600)
        with (folder / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InstallError("another update is running") from None
            yield

    def _keep(self) -> None:
        """Copy the installed kiosk. The copy of the update before gives way only to a whole one."""
        copy = self._path(GO_BACK).parent
        draft, earlier = copy.with_name("draft"), copy.with_name("earlier")
        for folder in (draft, earlier):
            shutil.rmtree(folder, ignore_errors=True)
        try:
            self._fill(draft)
            with suppress(FileNotFoundError):
                copy.rename(earlier)
            draft.rename(copy)
        except InstallError as error:
            raise InstallError(f"nothing was updated, since no copy could be kept: {error}") from None
        finally:
            for folder in (draft, earlier):
                shutil.rmtree(folder, ignore_errors=True)

    def _fill(self, copy: Path) -> None:
        # The copy is deleted file by file as it gets old. This one is the oldest, and nothing reads it.
        copy.mkdir()
        (copy / "whole").touch()
        for name, folder in (("program", PROGRAM_FOLDER), ("data", DATA)):
            (copy / name).mkdir()
            if self._path(folder).exists():
                self._machine.run("cp", "-a", f"{self._path(folder)}/.", str(copy / name))
        config = self._path(CONFIG)
        if config.exists():
            shutil.copy(config, copy / config.name)
        paths = filter(os.path.lexists, dict.fromkeys((*map(self._path, WRITTEN), config, config.resolve())))
        names = (str(path.relative_to(self._root)) for path in paths)
        self._machine.run("tar", "-C", str(self._root), "-cf", str(copy / "settings.tar"), *names)
        shutil.copy(FILES_FOLDER / GO_BACK_UNIT, copy)
        shutil.copy(FILES_FOLDER / "go-back.sh", copy / "go-back")
        self._machine.run("sync")

    def _go_back(self, *options: str) -> None:
        # Once begun, it must end. The script inherits this.
        with _signals_as(signal.SIG_IGN):
            self._machine.run("sh", str(self._path(GO_BACK)), *options)

    def _path(self, name: str) -> Path:
        return self._root / name.lstrip("/")


@contextmanager
def _signals_as(action: Callable[[int, FrameType | None], object] | signal.Handlers) -> Iterator[None]:
    numbers = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
    earlier = {number: signal.signal(number, action) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
