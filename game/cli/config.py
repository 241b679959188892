"""The config file on the command line."""

from argparse import Namespace
from pathlib import Path

from game.cli.common import UsageError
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
        pin = "" if read_config(options.check).pin else " (no PIN: the operator's panel stays shut)"
        print(f"{options.check}: ok{pin}")
