"""Keeps a kiosk running through a mistake in its config file."""

import json
import re
from contextlib import suppress
from pathlib import Path

from game.config.collisions import coins_first
from game.config.error_log import log
from game.config.file import Table, beside, checked, parse_config, read_content, text_of
from game.config.salvage import meant, sound_keys
from game.config.values import Config, ConfigError
from game.i18n import DEFAULT_LANGUAGE, translator
from game.logic.message import Message, message
from game.logic.players.names import plain_line
from game.storage.files.files import write_whole
from game.storage.files.privacy import create_folder

COPY_NAME = "last-good-config.toml"
KEPT_KEYS = {"pin": '""', "credits_per_game": "0", "blocked_words": "[]"}
"""Those that a kiosk keeps until a config sets them, each with how to write "none"."""
_LONGEST_CAUSE = 200


def load_or_fall_back(path: Path, folder: Path) -> tuple[Config, Message | None]:
    """The config to run on, and what the operator must be told if it is not wholly the file's.

    `folder` is the data folder, which keeps the last sound value of each key.
    """
    copy, content, earlier_text = folder / COPY_NAME, b"", ""
    with suppress(OSError):
        earlier_text = text_of(read_content(copy))
    earlier = sound_keys(earlier_text, {})
    try:
        content = read_content(path)
        if _is_cut_short(text_of(content), earlier_text):
            content = b""
            raise ConfigError("the file is cut short")
        config = parse_config(content)
        _check_nothing_is_lost(sound_keys(text_of(content), {}), earlier)
    except ConfigError as error:
        cause = str(error)
    except OSError as error:
        cause = error.strerror or str(error)
    else:
        if content and text_of(content) != earlier_text:
            _keep(content, copy)
        return beside(path, config), None
    keys = _salvaged(text_of(content), earlier)
    if keys != earlier:
        _keep("".join(f"{key} = {_as_toml(value)}\n" for key, value in keys.items()).encode(), copy)
    fault = message("operator.config_fault", cause=plain_line(f"{path.name}: {cause}", _LONGEST_CAUSE))
    log(folder, translator(DEFAULT_LANGUAGE)(fault))
    config = Config(**{key: checked(key, value) for key, value in keys.items()})
    return beside(path, coins_first(config)), fault


def _is_cut_short(text: str, earlier: str) -> bool:
    """Whether it is the earlier text up to the middle of a line. Whole lines may have been deleted."""
    in_a_line = text.rpartition("\n")[2].strip() and re.match(r".+\n", earlier[len(text) :])
    return bool(in_a_line) and earlier.startswith(text)


def _check_nothing_is_lost(keys: Table, earlier: Table) -> None:
    if earlier and not keys:
        raise ConfigError("the file is empty")
    if lost := [key for key in KEPT_KEYS if earlier.get(key) and key not in keys]:
        lines = " and ".join(f"{key} = {KEPT_KEYS[key]}" for key in lost)
        raise ConfigError(f"no line sets {', '.join(lost)}; for none, write {lines}")


def _salvaged(text: str, earlier: Table) -> Table:
    keys = sound_keys(text, earlier)
    # With nothing to fall back on, a slip in its own line would still make a coin machine free.
    return keys | {key: value for key in KEPT_KEYS if not keys.get(key) and (value := meant(text, key))}


def _as_toml(value: object) -> str:
    """A sound value as TOML, which writes those as JSON does, but for a table."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_as_toml(key)} = {_as_toml(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def _keep(content: bytes, copy: Path) -> None:
    with suppress(OSError):
        create_folder(copy.parent)
        write_whole(copy, content)
