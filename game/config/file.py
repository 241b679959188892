"""Reads the config file, and names what is wrong with it."""

import difflib
import io
import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.config.bindings import DEFAULT_BINDINGS, INPUT_NAMES, STEERING, Action, Bindings
from game.config.branding import ANY_LANGUAGE, Wording
from game.config.collisions import coin_collisions
from game.config.hours import read_hours
from game.config.values import KIOSK_MODES, Config, ConfigError
from game.i18n import languages, match_language
from game.importing.text import Decoder
from game.logic.players.names import is_control
from game.logic.players.player import BOARD_COLOURS, PIECE_SETS, Speech
from game.storage.checks import BadDataError
from game.storage.shared.server_address import checked_url, without_urls

MAX_BYTES, MAX_LINE = 200_000, 20_000
_LONGEST_TEXT, _LONGEST_PATH = 120, 1000
_ACTIONS = [action.value for action in Action]
_SECTIONS = ("bindings", "hours", "sponsor", "welcome")
_HINTS = (
    ("[“”„‘’]", 'use straight quotes: "'),
    (r"=\s*(True|False|TRUE|FALSE|yes|no)\b", "write true or false, in lower case"),
    (r"=\s*#", "put the colour in quotes"),
    (r'"[^"]*\\', "write / in a path, or put the text in single quotes"),
    (r"=\s*(0\d|\d+:|[^\W\d])", "put the value in quotes"),
)


Table = dict[str, Any]
"""Keys with their values as TOML gives them."""


def example() -> str:
    bindings = (f"# {action} = {json.dumps(names)}\n" for action, names in DEFAULT_BINDINGS.items())
    return Path(__file__).with_name("example.toml").read_text(encoding="utf-8") + "".join(bindings)


def read_content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def text_of(content: bytes, decoder: Decoder | None = None) -> str:
    with (decoder or Decoder()).open(io.BytesIO(content)) as file:
        # Notepad and mail programs leave these behind.
        return file.read().replace("\u00a0", " ").replace("\ufeff", "").removesuffix("\x1a")


def load_config(path: Path) -> Config:
    try:
        return beside(path, parse_config(read_content(path)))
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from None


def beside(path: Path, config: Config) -> Config:
    """The config with its logo looked for in the folder of this file, unless it gives a whole path."""
    return config._replace(logo=str(path.absolute().parent / config.logo)) if config.logo else config


def parse_config(content: bytes) -> Config:
    if len(content) > MAX_BYTES:
        raise ConfigError(f"a config file has at most {MAX_BYTES} bytes")
    values, problems = {}, []
    for key, value in parse_toml(text_of(content)).items():
        try:
            values[key] = checked(key, value)
        except ConfigError as error:
            problems.append(without_urls(f"{key[:40]}: {error}"))
    if problems:
        more = f" | and {len(problems) - 3} more" if len(problems) > 3 else ""
        raise ConfigError(" | ".join(problems[:3]) + more)
    return _consistent(Config(**values))


def checked(key: str, value: object) -> Any:
    """The value as `Config` holds it, or a `ConfigError`."""
    if key in _CHECKS:
        return _CHECKS[key](value)
    if isinstance(value, dict) and not _near(key, _SECTIONS):
        raise ConfigError("unknown section; all keys but hours and bindings stand at the top of the file")
    raise ConfigError(f"unknown key; {_nearest(key, list(_CHECKS))}")


def _consistent(config: Config) -> Config:
    if "deck" in config.modes and not config.deck:
        raise ConfigError('modes: "deck" needs the name of an imported deck, as in deck = "Famous games"')
    if collision := next(coin_collisions(config), None):
        raise ConfigError(collision)
    return config


def parse_toml(text: str) -> Table:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        # A key of thousands of dotted parts would take tomllib minutes.
        if len(line) > MAX_LINE or line.partition("=")[0].partition("#")[0].count(".") > 200:
            raise ConfigError(f"line {number} is too long", number)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        number = int(place[1]) if place else 0
        line = lines[number - 1] if place else ""
        hint = next((f" ({advice})" for pattern, advice in _HINTS if re.search(pattern, line)), "")
        # Neither the PIN nor a password, which may have been broken over two lines, must end up in a log.
        if re.search(r"(?i)database|postgres|password|@", re.sub(r"(?m)^[ \t]*#.*", "", text) + line):
            raise ConfigError(
                f"not valid TOML{f' at line {number}' if place else ''}{hint}", number
            ) from None
        shown = f": {line.strip()[:60]}" if line and "pin" not in line.lower() else ""
        raise ConfigError(f"not valid TOML: {error}{shown}{hint}", number) from None
    except (RecursionError, ValueError):
        raise ConfigError("not valid TOML: a value is nested too deeply or is too long") from None


def _near(word: str, known: Sequence[str]) -> str | None:
    word = word[:40].lower()
    longer = [name for name in known if len(word) > 2 and word in name]
    return next(iter(longer or difflib.get_close_matches(word, known, 1, 0.62)), None)


def _nearest(word: str, known: Sequence[str]) -> str:
    if near := _near(word, known):
        return f"did you mean {near}?"
    return f"choose from {', '.join(known)}" if len(known) < 32 else "see `config --example`"


def _number(low: int, high: int) -> Callable[[object], int]:
    def check(value: object) -> int:
        if type(value) is not int or not low <= value <= high:
            raise ConfigError(f"expected a whole number from {low} to {high}, without quotes")
        return value

    return check


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ConfigError("expected true or false, without quotes")
    return value


def _line(value: object, most: int) -> str:
    """One line of text, letter for letter, as a path needs it."""
    if not isinstance(value, str) or len(value) > most or any(map(is_control, value)):
        raise ConfigError(f"expected one line of at most {most} characters, in quotes")
    return value.strip()


def _text(value: object, most: int = 40) -> str:
    return unicodedata.normalize("NFC", _line(value, most))


def _colour(value: object) -> str:
    if not (match := re.fullmatch(r"#?((?:[0-9A-F]{3}){0,2})", _text(value).upper())):
        raise ConfigError('expected a colour such as "#C8102E"')
    digits = "".join(2 * digit for digit in match[1]) if len(match[1]) == 3 else match[1]
    return digits and f"#{digits}"


def _wording(most: int) -> Callable[[object], Wording]:
    """One text for all languages, or a table with one for each."""

    def check(value: object) -> Wording:
        if not isinstance(value, dict):
            return ((ANY_LANGUAGE, text),) if (text := _text(value, most)) else ()
        if misplaced := [key for key in value if key in _CHECKS]:
            raise ConfigError(f"{misplaced[0]} belongs above this section")
        return tuple((_language(code), _text(text, most)) for code, text in value.items())

    return check


def _one_of(known: Sequence[str]) -> Callable[[object], str]:
    def check(value: object) -> str:
        if (word := _text(value).lower()) not in known:
            raise ConfigError(f'unknown value "{word}"; {_nearest(word, known)}')
        return word

    return check


def _list_of(check_item: Callable[[object], str], may_be_empty: bool) -> Callable[[object], tuple[str, ...]]:
    def check(value: object) -> tuple[str, ...]:
        items = value if isinstance(value, list) else [value]
        if not items and not may_be_empty:
            raise ConfigError("expected at least one value")
        return tuple(filter(None, dict.fromkeys(map(check_item, items))))

    return check


def _language(value: object) -> str:
    if code := match_language(_text(value)):
        return code
    raise ConfigError(f'unknown language "{value}"; choose from {", ".join(languages())}')


def _rotation(value: object) -> int:
    if type(value) is not int or value not in (0, 90, 180, 270):
        raise ConfigError("expected 0, 90, 180 or 270")
    return value


def _pin(value: object) -> str:
    digits = str(value) if type(value) is int and 0 <= value < 10**12 else value
    if not isinstance(digits, str) or not re.fullmatch(r"([0-9]{4,12})?", digits):
        raise ConfigError("expected 4 to 12 digits, in quotes")
    return digits


def _database(value: object) -> str:
    try:
        return checked_url(value)
    except BadDataError as error:
        raise ConfigError(str(error)) from None


def _bindings(table: object) -> Bindings:
    if not isinstance(table, dict):
        raise ConfigError("expected a [bindings] section")
    chosen: dict[Action, tuple[str, ...]] = {}
    for key, value in table.items():
        if key in _CHECKS:
            raise ConfigError(f"{key} belongs above the [bindings] line")
        if key not in _ACTIONS:
            raise ConfigError(f"unknown action {key[:40]}; {_nearest(key, [*_ACTIONS, *_CHECKS])}")
        try:
            names = _list_of(_one_of(INPUT_NAMES), may_be_empty=True)(value)
        except ConfigError as error:
            raise ConfigError(f"{key}: {error}") from None
        for other, taken in chosen.items():
            if shared := set(names) & set(taken):
                raise ConfigError(f"{min(shared)} is bound to both {other} and {key}")
        chosen[Action(key)] = names
    used = {name for names in chosen.values() for name in names}
    rest = {
        action: tuple(name for name in names if name not in used)
        for action, names in DEFAULT_BINDINGS.items()
    }
    bindings = rest | chosen
    if lost := [action for action in STEERING if not bindings[action]]:
        raise ConfigError(f"{lost[0]} is left without a key or button")
    return bindings


_CHECKS: dict[str, Callable[[object], Any]] = {
    "title": _text,
    "languages": _list_of(_language, may_be_empty=False),
    "modes": _list_of(_one_of(KIOSK_MODES), may_be_empty=False),
    "idle_seconds": _number(10, 3600),
    "volume": _number(0, 100),
    "speech": _one_of([level.value for level in Speech]),
    "switch_keys": _list_of(_one_of(INPUT_NAMES), may_be_empty=True),
    "switch_step_ms": _number(500, 10_000),
    "rotation": _rotation,
    "rotate_touch": _flag,
    "controls_height": _number(40, 100),
    "board_colours": _one_of(BOARD_COLOURS),
    "piece_set": _one_of(PIECE_SETS),
    "pin": _pin,
    "initials_only": _flag,
    "approve_names": _flag,
    "blocked_words": _list_of(_text, may_be_empty=True),
    "allowed_names": _list_of(_text, may_be_empty=True),
    "logo": lambda value: _line(value, _LONGEST_PATH),
    "accent": _colour,
    "sponsor": _wording(60),
    "welcome": _wording(_LONGEST_TEXT),
    "deck": lambda value: _text(value, _LONGEST_TEXT),
    "credits_per_game": _number(0, 20),
    "coin_keys": _list_of(_one_of(INPUT_NAMES), may_be_empty=False),
    "hours": read_hours,
    "screen_standby": _flag,
    "database": _database,
    "machine_name": _text,
    "bindings": _bindings,
}
