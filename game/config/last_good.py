"""Keeps a kiosk running through a mistake in its config file."""

from contextlib import suppress
from pathlib import Path

from game.config.error_log import log
from game.config.file import ConfigError, beside, parse_config, read_content
from game.config.pin_line import pin_in
from game.config.values import Config
from game.i18n import DEFAULT_LANGUAGE, translator
from game.logic.message import Message, message
from game.logic.names import plain_line
from game.storage.files import write_whole
from game.storage.privacy import create_folder

COPY_NAME = "last-good-config.toml"
_LONGEST_CAUSE = 200


def load_or_fall_back(path: Path, folder: Path) -> tuple[Config, Message | None]:
    """The config to run on, and what the operator must be told if it is not the file's.

    `folder` is the data folder, which keeps a copy of the last file that was sound.
    """
    content, copy = b"", folder / COPY_NAME
    try:
        content = read_content(path)
        # What a power cut can leave of a file that was being saved. It would pass, and lose the PIN.
        if not content and copy.exists():
            raise ConfigError("the file is empty")
        config = parse_config(content)
    except ConfigError as error:
        cause = str(error)
    except OSError as error:
        cause = error.strerror or str(error)
    else:
        if content:
            _keep(content, copy)
        return beside(path, config), None
    try:
        config, key = parse_config(read_content(copy)), "operator.config_last_good"
    except (ConfigError, OSError):
        config, key = Config(), "operator.config_defaults"
    fault = message(key, cause=plain_line(f"{path.name}: {cause}", _LONGEST_CAUSE))
    log(folder, translator(DEFAULT_LANGUAGE)(fault))
    # The operator will try the PIN that they last wrote.
    return beside(path, config)._replace(pin=pin_in(content) or config.pin), fault


def _keep(content: bytes, copy: Path) -> None:
    with suppress(OSError):
        if read_content(copy) == content:
            return
    with suppress(OSError):
        create_folder(copy.parent)
        write_whole(copy, content)
