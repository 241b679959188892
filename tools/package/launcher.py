"""Where a build starts."""

import io
import sys

from game.cli import main


class LastWords(io.TextIOBase):
    """Stands in for the console that a double click does not give."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-2000:]
        return len(text)


def start() -> int:
    if sys.stdout and sys.stderr:
        return main()
    sys.stdout, sys.stderr = LastWords(), (errors := LastWords())
    if (status := main()) and errors.text:
        import pygame

        pygame.display.message_box("Chess Memory", errors.text.splitlines()[-1], message_type="error")
    return status


if __name__ == "__main__":
    sys.exit(start())
