"""Learning the lines of the decks: what is due, and a sitting that works through it."""

from collections.abc import Sequence
from contextlib import closing
from datetime import date
from typing import NamedTuple

import chess

from game.club.calendar import local_date, moment_at
from game.club.club import Club
from game.club.players.profile import Profile
from game.logic.lines.drill import LineDrill, LinePart, due_part, new_part, whole_line
from game.logic.lines.line import AskedMove, Line
from game.logic.lines.schedule import DaysMoves, days_share
from game.logic.round.settlement import settle_try
from game.storage.decks import deck_lines
from game.storage.decks.deck_writer import DeckWriter
from game.storage.decks.decks import Deck, DeckError, DeckGoneError
from game.storage.history import move_cards


class LineStanding(NamedTuple):
    """A player's moves in one deck."""

    learnt: int
    due: int
    days_to_next: int | None
    """The days until the next review after today's."""


class Learner:
    """One player's learnt moves. It reads them once, so that nothing later waits for the disk."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self.club = profile, profile.club
        self.cards = move_cards.load(self.club.database, profile.player.id)
        self._waiting: dict[AskedMove, None] = {}
        """The decks' moves that were due on `_waiting_on`, in the order of their lines."""
        self._waiting_on: date | None = None

    @property
    def today(self) -> date:
        return local_date(self.club.clock())

    @property
    def room(self) -> int:
        """How many more new moves today takes."""
        return self._share().new

    def standing(self, deck: Deck) -> LineStanding:
        if not deck.lines:
            return LineStanding(0, 0, None)
        today, held, due = self.today, deck_lines.held(deck, self.cards), self.due_in(deck)
        waits = (max(1, (self.cards[answer].memory.due - today).days) for answer in held.keys() - due.keys())
        return LineStanding(len(held), len(due), min(waits, default=None))

    def due_by_deck(self) -> list[tuple[Deck, dict[AskedMove, int]]]:
        """The decks that have some of today's moves left."""
        return self._by_deck(self._share().due)

    def due_in(self, deck: Deck) -> dict[AskedMove, int]:
        """The deck's moves that are left for today, each with the index of its first line."""
        return deck_lines.held(deck, self._share().due)

    def _share(self) -> DaysMoves:
        today = self.today
        if today != self._waiting_on:
            # A card outlasts its line, and then must not take a place.
            held = self._by_deck([answer for answer, card in self.cards.items() if card.is_due(today)])
            self._waiting = {a: None for _, answers in held for a in sorted(answers, key=answers.__getitem__)}
            self._waiting_on = today
        waiting = (self.cards[answer] for answer in self._waiting)
        return days_share(self.cards.values(), waiting, today, self._profile.settings.new_moves)

    def _by_deck(self, answers: Sequence[AskedMove]) -> list[tuple[Deck, dict[AskedMove, int]]]:
        found = []
        for deck in self.club.positions.decks() if answers else ():
            try:
                if deck.lines and (held := deck_lines.held(deck, answers)):
                    found.append((deck, held))
            except DeckGoneError:
                continue
            except DeckError as error:
                self.club.notify(error.cause)
        return found

    def record(self, answer: AskedMove, right: bool) -> None:
        """Settle and store the first try at a move."""
        earlier, moment = self.cards.get(answer), moment_at(self.club.clock())
        settlement = settle_try(
            answer, right, earlier, 0 if earlier else self.room, self._profile.player, moment
        )
        if settlement.move_try:
            self.cards[answer] = settlement.move_try.card
        self._profile.apply_drill(settlement)


class LineSitting:
    """The due moves of some decks, a line at a time, and then the day's new ones."""

    def __init__(
        self, learner: Learner, decks: Sequence[Deck], with_new: bool = True, most_lines: int | None = None
    ) -> None:
        self.learner = learner
        self._decks, self._with_new, self._most_lines = decks, with_new, most_lines
        self.drills: list[LineDrill] = []
        self.deck = decks[0]
        """The deck of the last drill."""

    @property
    def moves_left(self) -> int:
        """How many are due."""
        return len({answer for deck in self._decks for answer in self.learner.due_in(deck)})

    @property
    def finished(self) -> bool:
        return len(self.drills) == self._most_lines or not self._next_part()

    def next_drill(self) -> LineDrill | None:
        if len(self.drills) == self._most_lines or not (found := self._next_part()):
            return None
        self.deck, part = found
        repertoire = deck_lines.moves_in(self.deck, (answer.position for answer in part.asked.values()))
        self.drills.append(LineDrill(part, repertoire, self.learner.record))
        return self.drills[-1]

    def _next_part(self) -> tuple[Deck, LinePart] | None:
        learner = self.learner
        for deck in self._decks:
            due = learner.due_in(deck)
            for index in sorted(set(due.values())):
                for line in deck_lines.some(deck, index):
                    if part := due_part(line, learner.cards, due):
                        return deck, part
        for deck in self._decks if self._with_new else ():
            if (first := deck_lines.first_line_beyond(deck, learner.cards)) is not None:
                for line in deck_lines.some(deck, first):
                    if part := new_part(line, learner.cards, learner.room):
                        return deck, part
        return None


class ChosenLine(LineSitting):
    """One line from start to end, whether or not it is due."""

    def __init__(self, learner: Learner, deck: Deck, line: Line) -> None:
        super().__init__(learner, [deck], most_lines=1)
        self._line = line

    def _next_part(self) -> tuple[Deck, LinePart]:
        return self.deck, whole_line(self._line)


def turn_chapter(club: Club, deck: Deck, chapter: str, side: chess.Color) -> None:
    """Have the chapter played from this side. It writes, so a screen calls it in a job."""
    if not ((now := club.positions.find(deck.name)) and now.lines):
        raise DeckGoneError
    with closing(DeckWriter(club.folder, deck.name)) as writer:
        with writer.lines() as lines:
            lines.turn(chapter, side)
        writer.commit()
