"""The option `--encoding`, for the subcommands that read other people's files."""

from argparse import ArgumentParser, ArgumentTypeError

from game.importing.text import codec_name


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="of the text, such as windows-1252 (default: guessed)",
    )


def _encoding(name: str) -> str:
    try:
        return codec_name(name)
    except LookupError:
        raise ArgumentTypeError(f"{name!r} is not a known encoding; try utf-8 or windows-1252") from None
