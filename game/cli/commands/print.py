"""`print` writes worksheets, reports or diplomas as a PDF."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli import values
from game.cli.common import UsageError, using_club
from game.cli.options import add_game_option
from game.club import Club
from game.club.coach.paper import PAPER_SIZES, usual_paper, write_pdf
from game.i18n import match_language, system_language, translator
from game.logic.players.player import LEAST_PIECES_FROM_PLAY
from game.printing.orders import MOST_POSITIONS, USUAL_POSITIONS, PrintOrder, PupilPages, Worksheets, printed

_GOES_WITH = {
    "count": ("deck", "pieces"),
    "no_key": ("deck", "pieces"),
    "first": ("deck",),
    "style": ("pieces",),
    "diplomas": ("group",),
}


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE.pdf", help="the file to write")
    add("--deck", type=values.deck_name, metavar="NAME", help="worksheets of this deck's positions")
    add_game_option(parser, "--pieces", help="worksheets of new positions with this many pieces")
    add("--group", metavar="NAME", help="a report for each pupil of this group")
    add("--count", type=values.whole_number(1, MOST_POSITIONS), metavar="K", help="how many positions")
    add("--first", type=values.whole_number(1, 10**9), metavar="N", help="with --deck: start at position N")
    add("--no-key", action="store_true", help="leave the answer key out")
    add("--diplomas", action="store_true", help="with --group: diplomas in place of reports")
    add("--paper", type=str.lower, choices=PAPER_SIZES, help="the size of the paper")
    for flag in ("--style", "--seed", "--lang"):
        add_game_option(parser, flag)


def run(options: Namespace) -> None:
    given = [name for name in ("deck", "pieces", "group") if getattr(options, name) is not None]
    if len(given) != 1:
        raise UsageError("print needs exactly one of --deck NAME, --pieces N and --group NAME")
    for name, sources in _GOES_WITH.items():
        if getattr(options, name) and given[0] not in sources:
            raise UsageError(f"--{name.replace('_', '-')} does not go with --{given[0]}")
    try:
        target = _target(options.out)
        with using_club(options) as club:
            language = options.lang or match_language(club.players.latest().settings.language)
            tr = translator(language or system_language())
            pdf = printed(club, _order(club, options), tr, options.paper or usual_paper(club))
        write_pdf(target, pdf.content)
    except OSError as error:
        raise UsageError(f"{options.out}: {error.strerror}") from None
    print(f"written: {options.out} ({pdf.pages} {'page' if pdf.pages == 1 else 'pages'})")


def _target(path: Path) -> Path:
    """The file to write, which may take the place of a PDF and of nothing else. A link stays a link."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder; give the name of a file")
    if not path.parent.is_dir():
        raise UsageError(f"{path}: there is no folder {path.parent}")
    if path.exists() and not (path.is_file() and _is_pdf_or_empty(path)):
        raise UsageError(f"{path} exists and is not a PDF; choose another name")
    return Path(os.path.realpath(path))


def _is_pdf_or_empty(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(5) in (b"%PDF-", b"")


def _order(club: Club, options: Namespace) -> PrintOrder:
    if options.group is not None:
        if not (group := club.groups.find(options.group)):
            raise UsageError(f"no group is called {options.group}")
        if not club.groups.members(group.id):
            raise UsageError(f"{group.name} has no pupils")
        return PupilPages(group, options.diplomas)
    order = _of_deck(club, options) if options.deck else _of_size(club, options)
    return order._replace(with_key=not options.no_key)


def _of_size(club: Club, options: Namespace) -> Worksheets:
    if (from_play := options.style == "play") and options.pieces < LEAST_PIECES_FROM_PLAY:
        raise UsageError(f"positions from play have at least {LEAST_PIECES_FROM_PLAY} pieces")
    seed = club.rng.getrandbits(32) if options.seed is None else options.seed
    return Worksheets(options.count or USUAL_POSITIONS, pieces=options.pieces, from_play=from_play, seed=seed)


def _of_deck(club: Club, options: Namespace) -> Worksheets:
    if not (deck := club.positions.find(options.deck)):
        raise UsageError(f"no deck is called {options.deck}")
    if not deck.counts:
        raise UsageError(f"{deck.name} holds only lines, and no positions to print")
    first = options.first or 1
    if (left := deck.size() - first + 1) < 1:
        raise UsageError(f"--first is {first}, but {deck.name} ends at position {deck.size()}")
    if left > MOST_POSITIONS and not options.count:
        raise UsageError(
            f"{deck.name} has {deck.size()} positions, and a file takes {MOST_POSITIONS}; "
            "choose some with --count K and --first N"
        )
    return Worksheets(min(left, options.count or left), deck, first)
