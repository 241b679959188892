"""The error log in the data folder."""

import sys
from contextlib import suppress
from pathlib import Path

from game.storage.files.privacy import create_folder, make_private

LOG_NAME = "errors.log"
LOG_BYTES, OLD_LOGS = 200_000, 2


def log(folder: Path, text: str) -> None:
    """Write to the rotating log and to standard error."""
    import logging.handlers  # slow to load, and most runs log nothing

    with suppress(OSError):
        print(text, file=sys.stderr)
    with suppress(OSError):
        create_folder(folder)
        handler = logging.handlers.RotatingFileHandler(folder / LOG_NAME, "a", LOG_BYTES, OLD_LOGS, "utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        handler.emit(logging.makeLogRecord({"msg": text[-LOG_BYTES // 10 :]}))
        handler.close()
        make_private(folder / LOG_NAME)
