"""A show as an activity, and its positions. It counts for nobody, so nothing is stored."""

import itertools

from game.club.activity import Activity
from game.club.club import Club
from game.logic.coach.show import BuiltIn, Show, ShowPosition, ShowStep, ShowView
from game.logic.commands import Again, Back, Command, Leave, Next, Peek
from game.logic.position.generate import generate_position
from game.logic.position.moves import MoveLine
from game.storage.decks import deck_edits, deck_positions, pack, tactics_pack
from game.storage.decks.decks import Deck

_SOLUTIONS_A_READ = 200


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


def open_show(club: Club, source: Deck | BuiltIn | None, pieces: int, seconds: int | None) -> Show:
    """A show of a whole deck in its own order, or else of built-in or generated positions without end."""
    if isinstance(source, Deck):
        return Show(_DeckReader(source).deal, source.size(), seconds)
    turns, key = itertools.count(), club.rng.getrandbits(32) if source else 0

    def deal() -> ShowPosition:
        if source is BuiltIn.PLAY:
            return ShowPosition(*pack.position(pieces, next(turns), key), engine_game=True)
        if source is BuiltIn.TACTICS:
            tactic = tactics_pack.tactic(pieces, next(turns), key)
            return ShowPosition(tactic.fen, solution=tactic.line.plies)
        return ShowPosition(generate_position(pieces, club.rng))

    return Show(deal, None, seconds)


class _DeckReader:
    """Deals a deck in its order. Solutions are slow to find, so those of a lesson are read at once."""

    def __init__(self, deck: Deck) -> None:
        self._deck, self._place = deck, 0
        self._solutions: dict[str, MoveLine] = {}

    def deal(self) -> ShowPosition:
        deck = self._deck
        (fen, source), self._place = deck_positions.following(
            deck, min(deck.counts), max(deck.counts), self._place
        )
        if deck.puzzles and fen not in self._solutions:
            before = deck_positions.count_up_to(deck, 1, 64, self._place) - 1
            entries = deck_edits.entries(deck.path, before, _SOLUTIONS_A_READ)
            self._solutions = {entry.fen: MoveLine(entry.fen, entry.moves) for entry in entries}
        line = self._solutions.get(fen)
        return ShowPosition(fen, source, line.plies if line and line.moves else ())
