"""The PIN's line in a config file, written apart from the rest."""

import re
from contextlib import suppress

from game.config.file import parse_config, text_of
from game.config.values import ConfigError

_LINE = re.compile(r"""(?m)^[ \t]*["']?pin["']?[ \t]*=.*$""")


def is_pin(digits: str) -> bool:
    with suppress(ConfigError):
        return digits.isdecimal() and parse_config(_line(digits).encode()).pin == digits
    return False


def with_pin(content: bytes, pin: str) -> bytes:
    """A sound config with this PIN, in UTF-8."""
    text, found = _LINE.subn(_line(pin), text_of(content), count=1)
    changed = (text if found else f"{_line(pin)}\n{text}").encode()
    with suppress(ConfigError):
        if parse_config(changed) == parse_config(content)._replace(pin=pin):
            return changed
    raise ConfigError("the PIN could not be put in; set it with an editor")


def _line(pin: str) -> str:
    return f'pin = "{pin}"'
