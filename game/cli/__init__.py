"""The command line. pygame is imported only to play."""

import gc
import sys
from collections.abc import Sequence

EXIT_MISTAKE = 2


def main(arguments: Sequence[str] | None = None) -> int:
    # Loading makes no garbage to speak of. A subcommand, or the game's loop, turns the collector on again.
    gc.disable()
    try:
        from game.cli.running import run

        return run(sys.argv[1:] if arguments is None else arguments)
    finally:
        gc.enable()
