"""Tries an archive as a player's machine would: unpacked elsewhere, with no Python to be found."""

import os
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote, urlsplit

from game import __version__
from game.config.error_log import LOG_NAME
from game.live import site
from game.storage.history.database import FILE_NAME
from tests.support.devices import LOOPBACK, Phone
from tests.support.packing import PACKERS, xlsx
from tools.package.archive import SYSTEM, data_files, files_in
from tools.package.launcher import LOAD_FLAG
from tools.package.modules import needed_modules

MOST_BYTES = 80_000_000
_PLAY_SECONDS, _PATIENCE = 3, 120
_OUTPUT = "output.txt"
_FEN = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
_PROGRAM, _DATA = {
    "windows": ("chess-memory.exe", "_internal"),
    "macos": ("Chess Memory.app/Contents/MacOS/chess-memory", "Chess Memory.app/Contents/Frameworks"),
}.get(SYSTEM, ("chess-memory", "_internal"))
_KEPT_VARIABLES = ("SYSTEMROOT", "TEMP", "TMP", "HOME", "USERPROFILE", "WINEPREFIX")


class BuildError(Exception):
    pass


def try_archive(archive: Path) -> None:
    if (size := archive.stat().st_size) >= MOST_BYTES:
        raise BuildError(f"it has {size / 1e6:.1f} MB, and the limit is {MOST_BYTES / 1e6:.0f}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        shutil.unpack_archive(archive, scratch / "Åse's games")
        (folder,) = (scratch / "Åse's games").iterdir()
        if missing := [place for place in data_files() if not (folder / _DATA / place).is_file()]:
            raise BuildError(f"it lacks {', '.join(missing)}")
        program = folder / _PROGRAM
        if __version__ not in _run(program, scratch, "--version"):
            raise BuildError("it does not tell its version")
        _try_modules(program, scratch)
        _try_imports(program, scratch)
        _try_room(program, scratch)
        _try_printing(program, scratch)
        _try_database_driver(program, scratch)
        # A kiosk loads the name filter, and a right-to-left title the library that orders it.
        (scratch / "kiosk.toml").write_text('title = "\u05e9\u05d7\u05de\u05d8 (1)"', "utf-8")
        _try_playing(program, scratch, "kiosk", "--kiosk", "--config", "kiosk.toml")
        _try_playing(folder / "Chess Memory.exe" if SYSTEM == "windows" else program, scratch, "home")


def _try_modules(program: Path, scratch: Path) -> None:
    """The speech service's module is among them, and loads Prism's compiled library."""
    (scratch / "modules.txt").write_text("\n".join(needed_modules()), "utf-8")
    _run(program, scratch, LOAD_FLAG, "modules.txt")


def _try_room(program: Path, scratch: Path) -> None:
    """It must serve the same page as the checkout, and give a device its first screen."""
    deadline = time.monotonic() + _PATIENCE
    with _start(program, scratch, "--data-dir", "room", "serve", "--host", LOOPBACK, "--port", "0") as room:
        try:
            while not (url := re.match(r"(http:\S+)\s", _said(scratch))):
                if room.poll() is not None or time.monotonic() > deadline:
                    raise BuildError(f"it opens no room: {_said(scratch)}")
                time.sleep(0.2)
            for route in ("/", "/app.svg", *(f"/{path.name}" for path in files_in(site.PAGE))):
                with closing(HTTPConnection(LOOPBACK, urlsplit(url[1]).port, _PATIENCE)) as connection:
                    connection.request("GET", route)
                    served = connection.getresponse().read()
                if (file := site.find(route, "")) and served != file.body:
                    raise BuildError(f"its room does not serve {route}")
            with closing(Phone(url[1])) as phone:
                if not phone.join().screen:
                    raise BuildError("its room shows a device nothing")
        finally:
            room.kill()


def _try_imports(program: Path, scratch: Path) -> None:
    """The PGN is in a code page, so that chardet needs its models and its compiled parts."""
    game = f'[White "Михаил Ботвинник"]\n[SetUp "1"]\n[FEN "{_FEN}"]\n\n*\n'
    files = {
        "sheet.xlsx": xlsx({"Positions": [["fen"], [_FEN]]}),
        "packed.pgn.zst": PACKERS["zst"](game.encode("cp1251")),
    }
    for name, content in files.items():
        (scratch / name).write_bytes(content)
        _run(program, scratch, "--data-dir", f"for-{name}", "import", name, "--name", "Trial")
        if _FEN not in _run(program, scratch, "--data-dir", f"for-{name}", "decks", "--show", "Trial"):
            raise BuildError(f"it finds no position in {name}")


def _try_printing(program: Path, scratch: Path) -> None:
    """Japanese takes both kinds of font, TrueType and CFF."""
    said = _run(
        program, scratch, "--data-dir", "paper", "print", "--pieces", "6", "--lang", "ja", "--out", "a.pdf"
    )
    if said.strip() != "written: a.pdf (3 pages)":
        raise BuildError(f"it does not print cleanly: {said}")


def _try_database_driver(program: Path, scratch: Path) -> None:
    """The server's socket would be in the scratch folder, so all that can be learnt is that psycopg loads."""
    url = f"postgresql:///trial?host={quote(scratch.as_posix())}"
    (scratch / "shared.toml").write_text(f'database = "{url}"', "utf-8")
    said = _run(program, scratch, "--data-dir", "shared", "--config", "shared.toml", "sync", status=2)
    if "shared database:" not in said or "psycopg is missing" in said:
        raise BuildError(said)


def _try_playing(program: Path, scratch: Path, data: str, *options: str) -> None:
    # The history is made after the first frame.
    history, deadline = scratch / data / FILE_NAME, time.monotonic() + _PATIENCE
    with _start(program, scratch, "--data-dir", data, *options) as game:
        while game.poll() is None and not history.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
        try:
            game.wait(_PLAY_SECONDS)
        except subprocess.TimeoutExpired:
            game.kill()
        else:
            raise BuildError(f"the game ended by itself ({data}): {_said(scratch)}")
    if (log := scratch / data / LOG_NAME).exists():
        raise BuildError(log.read_text("utf-8"))
    if not history.exists():
        raise BuildError(f"the game drew nothing in {_PATIENCE} s ({data})")


def _run(program: Path, scratch: Path, *arguments: str, status: int = 0) -> str:
    with _start(program, scratch, *arguments) as command:
        try:
            command.wait(_PATIENCE)
        finally:
            command.kill()
    said = _said(scratch)
    if command.returncode != status:
        raise BuildError(f"{' '.join(arguments)} ended with status {command.returncode}: {said}")
    return said


def _start(program: Path, scratch: Path, *arguments: str) -> subprocess.Popen[bytes]:
    environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
    environment |= {"PATH": str(scratch), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    # Not a pipe, which a process that the system starts for the game could hold open for good.
    with (scratch / _OUTPUT).open("wb") as output:
        return subprocess.Popen(
            [program, *arguments],
            cwd=scratch,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )


def _said(scratch: Path) -> str:
    return (scratch / _OUTPUT).read_text("utf-8", "replace")
