"""The PIN's line in a config file, read or written apart from the rest."""

import io
import re
from contextlib import suppress

from game.config.file import ConfigError, parse_config
from game.storage.text import open_text

_LINE = re.compile(r"""(?m)^[ \t]*["']?pin["']?[ \t]*=.*$""")


def is_pin(digits: str) -> bool:
    return digits.isdecimal() and pin_in(_line(digits).encode()) == digits


def pin_in(content: bytes) -> str:
    """The PIN of a file that may be wrong in other ways. Of several, the last counts."""
    for line in reversed(_LINE.findall(_text(content))):
        with suppress(ConfigError):
            if pin := parse_config(line.encode()).pin:
                return pin
    return ""


def with_pin(content: bytes, pin: str) -> bytes:
    """A sound config with this PIN, in UTF-8."""
    text, found = _LINE.subn(_line(pin), _text(content), count=1)
    changed = (text if found else f"{_line(pin)}\n{text}").encode()
    with suppress(ConfigError):
        if parse_config(changed) == parse_config(content)._replace(pin=pin):
            return changed
    raise ConfigError("the PIN could not be put in; set it with an editor")


def _line(pin: str) -> str:
    return f'pin = "{pin}"'


def _text(content: bytes) -> str:
    with open_text(io.BytesIO(content)) as file:
        return file.read()
