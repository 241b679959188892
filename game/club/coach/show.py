"""A show as an activity, and its positions. It counts for nobody, so nothing is stored."""

from game.club.activity import Activity
from game.club.club import Club
from game.logic.coach.show import Show, ShowStep, ShowView
from game.logic.commands import Again, Back, Command, Leave, Next, Peek
from game.logic.position.generate import generate_position
from game.logic.round.challenge import Sourced
from game.storage.decks import decks
from game.storage.decks.decks import Deck


class ShowActivity(Activity[ShowView]):
    """Its one seat is the coach's clicker. A show that was left can be taken up again."""

    def __init__(self, show: Show) -> None:
        super().__init__()
        self.show = show

    def view(self, seat: int) -> ShowView:
        return self.show.view()

    def _obey(self, seat: int, command: Command, now: int) -> None:
        match command:
            case Next():
                self.show.forward(now)
            case Back():
                self.show.back(now)
            case Peek():
                self.show.blank(now)
            case Again():
                self.show.turn_to(ShowStep.SHOWN, now)
            case Leave() if self.show.step is ShowStep.SHOWN:
                self.show.turn_to(ShowStep.READY, now)

    def _run_clocks(self, now: int) -> None:
        self.show.advance(now)


def open_show(club: Club, deck: Deck | None, pieces: int, seconds: int | None) -> Show:
    """A show of the whole deck in its own order, or else of generated positions without end."""
    place = 0

    def deal() -> Sourced:
        nonlocal place
        if not deck:
            return Sourced(generate_position(pieces, club.rng), "")
        position, place = decks.following(deck, min(deck.counts), max(deck.counts), place)
        return position

    return Show(deal, deck.size() if deck else None, seconds)
