"""Runs a command, and turns what goes wrong into one line and a status."""

import gc
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import parse
from game.cli.common import PROGRAM, UsageError
from game.cli.options import ignored_options
from game.cli.terminal import discard_output, guard_streams
from game.logic.players.names import plain_line
from game.storage.files.files import default_folder
from game.storage.files.scratch import use_for_scratch
from game.storage.shared.server_address import without_urls

_EXIT_MISTAKE = 2
_EXIT_INTERRUPTED = 130


def run_command(arguments: Sequence[str] | None) -> int:
    guard_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    status = 0
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        if options.command:
            gc.enable()
        use_for_scratch(options.data_dir or default_folder())
        status = options.run(options) or 0
        sys.stdout.flush()
        # Last, so that a mistake stays the only line.
        for flag in ignored_options(options):
            print(f"{PROGRAM}: warning: {options.command} ignores {flag}", file=sys.stderr)
    except BrokenPipeError:
        # The reader has all that it wants.
        discard_output()
    except UsageError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    return status


def _fail(cause: str) -> int:
    print(f"{PROGRAM}: {plain_line(without_urls(cause), 400)}", file=sys.stderr)
    return _EXIT_MISTAKE
