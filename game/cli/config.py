"""The config file on the command line."""

from argparse import Namespace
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
        pin = "" if checked.pin else " (no PIN: the operator's panel stays shut)"
        print(f"{options.check}: ok{pin}")
