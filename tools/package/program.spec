# PyInstaller's recipe, which freeze.py runs. PyInstaller supplies the names that are not imported.
import re
import shutil
import subprocess
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from game import __version__
from tools.package.archive import CHECKOUT, SYSTEM, data_files
from tools.package.modules import needed_modules

UNUSED = [
    *("numpy", "PIL", "pkg_resources", "setuptools", "tkinter", "yaml", "readline", "curses", "_uuid"),
    *("pygame.docs", "pygame.examples", "pygame.tests", "pygame.midi", "pygame.pypm", "mypy", "pytest"),
    *("doctest", "pdb", "pydoc", "pydoc_data", "xmlrpc", "_pydecimal"),
]
# Every system has these, and a Linux desktop's graphics drivers need its own.
FROM_THE_SYSTEM = re.compile(r"libstdc\+\+|libgcc_s|ucrtbase|api-ms-win", re.IGNORECASE)
# The record of the editable install holds the checkout's path, and no text is in italics.
LEFT_OUT = re.compile(r"^chess_memory-|Italic\.ttf$")

work = Path(workpath)
found = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    pathex=[str(CHECKOUT)],
    # Prism adds the folder of its compiled parts to its path when it runs.
    binaries=collect_dynamic_libs("prism", search_patterns=["*.so", "*.pyd", "*.dll", "*.dylib"]),
    hiddenimports=[
        "_cffi_backend",
        *needed_modules(),
        *collect_submodules("psycopg"),
        "psycopg_binary._psycopg",
    ],
    datas=[
        *((str(path), str(Path(place).parent)) for place, path in data_files().items()),
        *collect_data_files("glin_profanity"),
        *collect_data_files("pygame_gui"),
    ],
    excludes=UNUSED,
    # Loose modules serve both Windows programs, which would otherwise hold a copy each.
    noarchive=True,
)
binaries = [entry for entry in found.binaries if not FROM_THE_SYSTEM.match(Path(entry[0]).name)]
datas = [entry for entry in found.datas if not LEFT_OUT.search(entry[0])]
# fontTools' compiled modules take up to 16 MB. Each has its source beside it, which is fast enough for a PDF.
for entry in [entry for entry in binaries if Path(entry[0]).parts[0] == "fontTools"]:
    binaries.remove(entry)
    source = Path(entry[0]).name.partition(".")[0] + ".py"
    datas.append((str(Path(entry[0]).with_name(source)), str(Path(entry[1]).with_name(source)), "DATA"))
if SYSTEM == "linux" and shutil.which("strip"):
    # Python's own can carry 30 MB of debug symbols. Stripping would break the libraries from wheels.
    for index, (name, path, kind) in enumerate(binaries):
        if name.startswith("libpython") or "lib-dynload" in name:
            binaries[index] = (name, str(work / Path(name).name), kind)
            subprocess.run(["strip", "-o", binaries[index][1], path], check=True)

modules = [Path(name).parts[0] for name, _, _ in datas if name.endswith(".pyc")]
libraries = [Path(name).name for name, _, kind in binaries if kind == "BINARY"]
(work / "modules.txt").write_text("\n".join(modules), "utf-8")
(work / "libraries.txt").write_text("\n".join(libraries), "utf-8")

code = PYZ(found.pure)


def program(name, console):
    icon = str(work / "icon.ico") if SYSTEM == "windows" else None
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)


programs = [program("chess-memory", console=SYSTEM != "macos")]
if SYSTEM == "windows":
    # A Windows program either always has a console or never has one.
    programs.append(program("Chess Memory", console=False))
folder = COLLECT(*programs, binaries, datas, name="chess-memory", upx=False)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name="Chess Memory.app",
        icon=str(work / "icon.icns"),
        bundle_identifier="chess-memory",
        version=__version__,
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.board-games"},
    )
