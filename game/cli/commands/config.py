"""`config` prints an example of the config file, or checks one."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from game.cli.common import UsageError, read_config
from game.config.branding import read_logo
from game.config.collisions import takeovers
from game.config.file import example, parse_toml, read_content, text_of
from game.config.last_good import KEPT_KEYS
from game.config.values import Config
from game.importing.text import Decoder


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--example", action="store_true", help="print a commented config")
    parser.add_argument("--check", type=Path, metavar="FILE", help="validate a config")


def run(options: Namespace) -> None:
    if bool(options.example) == bool(options.check):
        raise UsageError("config needs either --example or --check FILE")
    if options.example:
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
    keys = parse_toml(text_of(read_content(path), decoder := Decoder()))
    for name in decoder.code_pages:
        yield f"read as {name}: if letters come out wrong, save the file as UTF-8"
    if missing := [key for key in KEPT_KEYS if key not in keys]:
        yield f"no line sets {', '.join(missing)}: a kiosk keeps what it has"
    if not checked.pin:
        yield "without a PIN the operator's panel stays shut"
    yield from takeovers(checked)
