"""What can be printed, and how many pages it takes. This much is known without loading fpdf2."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import NamedTuple

from game.club import Club, Deck
from game.i18n import Translator
from game.logic.coach.groups import Group

MOST_POSITIONS = 120
"""In one file: 40 worksheets."""
USUAL_POSITIONS = 6
ON_A_WORKSHEET, ON_A_KEY_PAGE = 3, 9


class Worksheets(NamedTuple):
    """Positions of a deck from the number `first` on, or without one new positions of a size."""

    positions: int
    deck: Deck | None = None
    first: int = 1
    pieces: int = 0
    from_play: bool = False
    seed: int = 0
    with_key: bool = True

    @property
    def sheets(self) -> int:
        return -(-self.positions // ON_A_WORKSHEET)

    @property
    def pages(self) -> int:
        return self.sheets + self.with_key * -(-self.positions // ON_A_KEY_PAGE)

    def subject(self, tr: Translator) -> str:
        return self.deck.name if self.deck else tr("unit.pieces", n=self.pieces)


class PupilPages(NamedTuple):
    """A report for each pupil of a group, or a diploma."""

    group: Group
    diplomas: bool = False


PrintOrder = Worksheets | PupilPages


class Printed(NamedTuple):
    title: str
    pages: int
    content: bytes


def printed(
    club: Club, order: PrintOrder, tr: Translator, paper: str, on_page: Callable[[int], object] | None = None
) -> Printed:
    """The PDF. `on_page` hears each new page's number. An unreadable deck is a `DeckError`."""
    result: Printed = resolve_name("game.printing.documents:make")(club, order, tr, paper, on_page)
    return result
