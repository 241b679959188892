"""Standard output and error, on which no file name or other text can steer the terminal."""

import io
import os
import sys
from collections.abc import Sequence
from typing import TextIO

from game.logic.players.names import is_control

_QR_BORDER = 4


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


def discard_output() -> None:
    """After a broken pipe, of which Python would complain once more at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def rewrite_status(line: str, width: int) -> None:
    """Write over the last line of standard error, which is `width` long."""
    stream = sys.stderr.stream if isinstance(sys.stderr, _Guarded) else sys.stderr
    # Blanks wipe it, since the console of Windows 10 would print an escape code.
    print(f"\r{' ' * width}\r{_visible(line)}", end="", file=stream, flush=True)


def print_qr(rows: Sequence[Sequence[bool]]) -> None:
    """Draw a QR code with its border, two rows to a line, in light blocks as on a dark terminal."""
    side = len(rows) + 2 * _QR_BORDER
    dark = {(x, y) for y, row in enumerate(rows, _QR_BORDER) for x, one in enumerate(row, _QR_BORDER) if one}
    stream = sys.stdout.stream if isinstance(sys.stdout, _Guarded) else sys.stdout
    # White on black whatever the terminal's colours, since some cameras cannot read a negative.
    start, end = ("\x1b[97;40m", "\x1b[0m") if stream.isatty() and os.name == "posix" else ("", "")
    for y in range(0, side, 2):
        line = "".join("█▄▀ "[((x, y) in dark) + 2 * ((x, y + 1) in dark)] for x in range(side))
        print(f"{start}{line}{end}", file=stream)
