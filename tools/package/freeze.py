"""Runs PyInstaller."""

import os
import shutil
from pathlib import Path

import PyInstaller.__main__

from tools.package import icons
from tools.package.archive import SYSTEM
from tools.package.notices import write_notices


def freeze(scratch: Path, name: str) -> Path:
    """Make a folder of this name with the program and the licences of its parts."""
    work, made = scratch / "work" / "program", scratch / "made"
    work.mkdir(parents=True)
    (work / "icon.ico").write_bytes(icons.ico())
    (work / "icon.icns").write_bytes(icons.icns())
    # Its cache would otherwise stay in the home folder.
    os.environ["PYINSTALLER_CONFIG_DIR"] = str(scratch / "cache")
    spec = Path(__file__).with_name("program.spec")
    PyInstaller.__main__.run(
        [str(spec), f"--workpath={work.parent}", f"--distpath={made}", "--log-level=WARN"]
    )
    folder = scratch / name
    if SYSTEM == "macos":
        folder.mkdir()
        shutil.move(made / "Chess Memory.app", folder)
    else:
        shutil.move(made / "chess-memory", folder)
    modules, libraries = (
        (work / f"{kind}.txt").read_text("utf-8").splitlines() for kind in ("modules", "libraries")
    )
    write_notices(folder / "licences", modules, libraries)
    return folder
