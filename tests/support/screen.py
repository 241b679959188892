"""A virtual screen of one's own."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(size: str) -> Iterator[dict[str, str]]:
    """Runs Xvfb, and gives the environment variables that lead to it and keep the voice off."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        try:
            display = f":{server.stdout.readline().strip()}"
            yield {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "CHESS_MEMORY_VOICE": "off"}
        finally:
            server.terminate()
