"""The config file on the command line."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from game.cli.common import UsageError
from game.config.branding import read_logo
from game.config.values import Config


def read_config(path: Path | None) -> Config:
    if path is None:
        return Config()
    from game.config.file import ConfigError, load_config

    try:
        return load_config(path)
    except ConfigError as error:
        raise UsageError(str(error)) from None


def config(options: Namespace) -> None:
    if bool(options.example) == bool(options.check):
        raise UsageError("config needs either --example or --check FILE")
    if options.example:
        from game.config.file import example

        print(example(), end="")
    else:
        checked = read_config(options.check)
        try:
            if checked.logo:
                read_logo(Path(checked.logo))
        except (OSError, ValueError) as error:
            raise UsageError(f"{options.check}: logo: {checked.logo}: {error}") from None
        print(f"{options.check}: ok")
        for remark in _remarks(options.check, checked):
            print(f"note: {remark}")


def _remarks(path: Path, checked: Config) -> Iterator[str]:
    """What is allowed, but may not be what the operator meant."""
    from game.config.collisions import takeovers
    from game.config.file import parse_toml, read_content, text_of
    from game.config.last_good import KEPT_KEYS

    keys = parse_toml(text_of(read_content(path)))
    if missing := [key for key in KEPT_KEYS if key not in keys]:
        yield f"no line sets {', '.join(missing)}: a kiosk keeps what it has"
    if not checked.pin:
        yield "without a PIN the operator's panel stays shut"
    yield from takeovers(checked)
