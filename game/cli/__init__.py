"""The command line."""

import gc
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    # Loading makes many objects and next to no garbage. A command, or the game's loop, resumes collecting.
    gc.disable()
    try:
        from game.cli.outcome import run_command

        return run_command(arguments)
    finally:
        gc.enable()
