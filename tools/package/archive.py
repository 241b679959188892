"""The archive's name, and what it holds beside the program."""

import platform
import shutil
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from game import __version__

CHECKOUT = Path(__file__).parents[2]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_FILES = Path(__file__).with_name("files")
_SOURCE = (
    "game",
    "sprites",
    "sounds",
    "tools",
    "tests",
    "main.py",
    "pyproject.toml",
    "README.md",
    "LICENSE",
)


def _source_files() -> list[Path]:
    """All that is needed to build and test it, and the manual without its pictures."""
    manual = sorted((CHECKOUT / "docs").glob("*.md"))
    return [*(path for name in _SOURCE for path in files_in(CHECKOUT / name)), *manual]


def archive_name() -> str:
    machine = platform.machine().lower().replace("amd64", "x86_64")
    return f"chess-memory-{__version__}-{SYSTEM}-{machine}"


def files_in(top: Path) -> Iterator[Path]:
    for path in sorted(top.rglob("*")) if top.is_dir() else [top]:
        if path.is_file() and "__pycache__" not in path.parts:
            yield path


def data_files() -> dict[str, Path]:
    """The game's files that are not code, by their place in an installed copy."""
    return {
        Path("game", path.relative_to(root)).as_posix(): path
        for root, name in ((CHECKOUT / "game", ""), (CHECKOUT, "sprites"), (CHECKOUT, "sounds"))
        for path in files_in(root / name)
        if path.suffix != ".py"
    }


def add_desktop_entry(folder: Path) -> None:
    shutil.copyfile(CHECKOUT / "sprites" / "app.svg", folder / "chess-memory.svg")
    for name in ("chess-memory.desktop", "add-to-menu.sh"):
        shutil.copyfile(_FILES / name, folder / name)
        (folder / name).chmod(0o755)


def pack(folder: Path, out: Path) -> Path:
    """Add the documents and the source to the program's folder, and pack it."""
    shutil.copyfile(CHECKOUT / "LICENSE", folder / "LICENSE.txt")
    words = (_FILES / "README.txt").read_text("utf-8")
    start = (_FILES / f"start-{SYSTEM}.txt").read_text("utf-8")
    (folder / "README.txt").write_text(words.format(version=__version__, start=start), "utf-8")
    with tarfile.open(folder / "source.tar.xz", "w:xz") as source:
        for path in _source_files():
            place = f"chess-memory-{__version__}/{path.relative_to(CHECKOUT).as_posix()}"
            source.add(path, place, filter=_without_owner)
    if SYSTEM == "linux":
        add_desktop_entry(folder)
    if SYSTEM == "windows":
        archive = out / f"{folder.name}.zip"
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for path in files_in(folder):
                zipped.write(path, path.relative_to(folder.parent))
    else:
        # A tar keeps the links and the execute bits.
        archive = out / f"{folder.name}.tar.gz"
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, folder.name, filter=_without_owner)
    return archive


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry
