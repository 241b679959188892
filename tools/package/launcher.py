"""Where a build starts."""

import io
import os
import sys
import warnings
from importlib import import_module
from pathlib import Path

from game.cli import main

LOAD_FLAG = "--load-modules"
"""With a file of module names, for the trial of a build."""


class LastWords(io.TextIOBase):
    """Stands in for the console that a double click does not give."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-2000:]
        return len(text)


def restore_library_path() -> None:
    """Programs that the game or SDL starts would load the build's libraries, which can be too old for them.

    This process read the path when it started, and keeps it.
    """
    os.environ.pop("LD_LIBRARY_PATH", None)
    if users := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = users


def start() -> int:
    restore_library_path()
    # A build leaves it out, and fpdf2 needs it only for photographs.
    warnings.filterwarnings("ignore", "Pillow could not be imported")
    if sys.argv[1:2] == [LOAD_FLAG]:
        for name in Path(sys.argv[2]).read_text("utf-8").split():
            import_module(name)
        return 0
    if sys.stdout and sys.stderr:
        return main()
    sys.stdout, sys.stderr = LastWords(), (errors := LastWords())
    if (status := main()) and errors.text:
        import pygame

        pygame.display.message_box("Chess Memory", errors.text.splitlines()[-1], message_type="error")
    return status


if __name__ == "__main__":
    sys.exit(start())
