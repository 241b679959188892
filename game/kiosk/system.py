"""What a kiosk asks of its operating system. The programs run on a thread, so no frame waits for them."""

import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from enum import StrEnum

from game.logic.message import Message, message
from game.logic.players.names import plain_line

WAIT_SECONDS = 20
# Without the zeros, the X server would go on to blank the screen by its own timers.
_SCREEN_OFF = ("xset", "dpms", "0", "0", "0", "dpms", "force", "off")
_SCREEN_ON = ("xset", "dpms", "force", "on", "s", "reset", "-dpms")


class Power(StrEnum):
    """A way to end the machine's run. The values are `systemctl`'s."""

    RESTART = "reboot"
    SHUT_DOWN = "poweroff"


def run_program(command: Sequence[str]) -> Message | None:
    """Run a program, and return the cause if it fails."""
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=WAIT_SECONDS
        )
    except subprocess.TimeoutExpired:
        return message("system.silent", program=command[0])
    except OSError:
        return message("system.missing", program=command[0])
    if not done.returncode:
        return None
    return message(
        "system.refused", program=command[0], cause=plain_line(done.stderr, 160) or done.returncode
    )


class System:
    """Restarts or shuts down the machine, and switches its screen."""

    def __init__(self, run: Callable[[Sequence[str]], Message | None] = run_program) -> None:
        self._run = run
        self._thread = ThreadPoolExecutor(1, "system")

    def power(self, change: Power) -> Future[Message | None]:
        return self._thread.submit(self._run, ("systemctl", change.value))

    def light_screen(self, on: bool) -> Future[Message | None]:
        """Switch the screen on or off. Where this fails, a sleeping screen is only black."""
        return self._thread.submit(self._run, _SCREEN_ON if on else _SCREEN_OFF)
