"""Standard output and error, on which no file name or other text can steer the terminal."""

import io
import sys
from typing import TextIO

from game.logic.players.names import is_control


def _visible(text: str) -> str:
    """The text with its control characters but tabs and line ends spelt out, as JSON reads them back."""
    if text.replace("\n", "").replace("\t", "").isprintable():
        return text
    return "".join(f"\\u{ord(one):04x}" if is_control(one) and one not in "\t\n" else one for one in text)


class _Guarded(io.TextIOBase):
    """A stream that passes text on with its control characters made visible."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream

    def write(self, text: str) -> int:
        self.stream.write(_visible(text))
        return len(text)

    def flush(self) -> None:
        self.stream.flush()

    def close(self) -> None:
        """Do nothing: the stream is the process's own."""

    def fileno(self) -> int:
        return self.stream.fileno()

    def isatty(self) -> bool:
        return self.stream.isatty()


def guard_streams() -> None:
    """Guard standard output and error, also for a last traceback, and make them UTF-8 for any name."""
    for name in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
            setattr(sys, name, _Guarded(stream))


def rewrite_status(line: str, width: int) -> None:
    """Write over the last line of standard error, which is `width` long."""
    stream = sys.stderr.stream if isinstance(sys.stderr, _Guarded) else sys.stderr
    # Blanks wipe it, since the console of Windows 10 would print an escape code.
    print(f"\r{' ' * width}\r{_visible(line)}", end="", file=stream, flush=True)
