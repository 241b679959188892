"""`check-name` tries a name on the kiosk's filter."""

from argparse import ArgumentParser, Namespace

from game.cli.common import read_config
from game.cli.options import add_game_option
from game.club.public_names import name_filter
from game.club.public_names.public_names import entered_name
from game.logic.players.names import BadNameError, clean_name

EXIT_REFUSED = 1


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("candidate", metavar="NAME")
    add_game_option(parser, "--config", help="the kiosk's config")


def run(options: Namespace) -> int:
    config = read_config(options.config)
    try:
        names = [clean_name(options.candidate)]
        if options.config:
            names.append(entered_name(options.candidate, config))
    except BadNameError as error:
        print(f"refused: {error}")
        return EXIT_REFUSED
    words = name_filter.NameFilter(config.blocked_words, config.allowed_names, config.languages)
    refusal = next(filter(None, map(words.refusal, names)), None)
    if refusal is None:
        print("accepted")
        return 0
    reasons = {
        name_filter.BLOCKED: f'blocked_words has "{refusal.word}"',
        name_filter.SIGN: f'it holds the sign "{refusal.word}"',
        name_filter.PHONE: f"{name_filter.PHONE_DIGITS} digits or more may be a phone number",
        name_filter.ADDRESS: "it looks like a web or e-mail address",
    }
    listed = f'it reads as "{refusal.word}", a listed word ({refusal.source})'
    print(f"refused: {reasons.get(refusal.source, listed)}")
    return EXIT_REFUSED
