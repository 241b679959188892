"""Learning the lines of the decks: what is due, and a sitting that works through it."""

from collections import ChainMap
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import date
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from game.club.calendar import local_date, moment_at
from game.club.players.profile import Profile
from game.logic.lines.drill import LineDrill, LinePart, Repertoire, due_part, new_part, whole_line
from game.logic.lines.line import AskedMove, Line
from game.logic.lines.schedule import DaysMoves, MoveCard, days_places, days_share
from game.logic.round.settlement import settle_try
from game.storage.decks import deck_lines
from game.storage.decks.decks import Deck, DeckError, DeckGoneError
from game.storage.history import move_cards


class LineStanding(NamedTuple):
    """A player's moves in one deck."""

    learnt: int
    due: int
    days_to_next: int | None
    """The days until the next review after today's."""
    met: int = 0
    """Those that are no longer new, learnt or missed."""


class Learner:
    """One player's learnt moves. It reads the day's once, and a deck's when that deck is first used."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self.club = profile, profile.club
        self._days_cards: dict[AskedMove, MoveCard] = {}
        """Those that are waiting, or were seen today."""
        self._cards = ChainMap(self._days_cards)
        self._decks_read: set[Path] = set()
        self._waiting: list[AskedMove] = []
        """The decks' moves that were next in turn when the day was read, in the order of their lines."""
        self._decks: list[Deck] = []
        """Those that hold them."""
        self._read_for: tuple[date, int] | None = None
        """That day, and its number of places."""
        self._shares: dict[tuple[date, int], DaysMoves] = {}
        """Since the last try, by day and number of new moves."""

    @property
    def today(self) -> date:
        return local_date(self.club.clock())

    @property
    def room(self) -> int:
        """How many more new moves today takes."""
        return self._share().new

    def cards_of(self, deck: Deck) -> Mapping[AskedMove, MoveCard]:
        """The cards that have been read, which from now on include all of this deck's."""
        database, player = self.club.database, self._profile.player.id
        if deck.path not in self._decks_read:
            # Whichever is the less to read.
            if move_cards.count(database, player) <= deck.answers:
                cards = move_cards.load(database, player)
            else:
                cards = move_cards.in_positions(database, player, deck_lines.asked_positions(deck))
            self._cards.maps.append(cards)
            self._decks_read.add(deck.path)
        return self._cards

    def read_ahead(self, deck: Deck) -> None:
        """Have the worker read a deck's cards, so that the frame which needs them does not wait."""

        def job() -> None:
            # The deck is told of when it is reached.
            with suppress(DeckError):
                self.cards_of(deck)

        if deck.path not in self._decks_read:
            self.club.worker.run(job)

    def standing(self, deck: Deck) -> LineStanding:
        if not deck.lines:
            return LineStanding(0, 0, None)
        today, due, cards = self.today, self.due_in(deck), self.cards_of(deck)
        held = deck_lines.held(deck, list(cards))
        waits = (max(1, (cards[answer].memory.due - today).days) for answer in held.keys() - due.keys())
        learnt = sum(cards[answer].is_held for answer in held)
        return LineStanding(learnt, len(due), min(waits, default=None), len(held))

    def due_by_deck(self) -> list[tuple[Deck, dict[AskedMove, int]]]:
        """The decks that have some of today's moves left."""
        due = self._share().due
        return self._by_deck(self._decks, due)

    def due_in(self, deck: Deck) -> dict[AskedMove, int]:
        """The deck's moves that are left for today, each with the index of its first line."""
        return deck_lines.held(deck, self._share().due) if deck.lines else {}

    def _share(self) -> DaysMoves:
        today, new_a_day = self.today, self._profile.settings.new_moves
        if (wanted := (today, days_places(new_a_day))) != self._read_for:
            self._read_day(*wanted)
            self._read_for = wanted
        if (today, new_a_day) not in self._shares:
            waiting = (self._days_cards[answer] for answer in self._waiting)
            self._shares = {
                (today, new_a_day): days_share(self._days_cards.values(), waiting, today, new_a_day)
            }
        return self._shares[today, new_a_day]

    def _read_day(self, today: date, places: int) -> None:
        """Read the cards that were seen today, and as many due ones as the day has places left."""
        database, player = self.club.database, self._profile.player.id
        seen = move_cards.seen_since(database, player, today)
        places -= sum(card.memory.seen == today for card in seen.values())
        misdated = {answer: card for answer, card in seen.items() if card.is_due(today)}
        waiting: dict[AskedMove, MoveCard] = {}
        decks: list[Deck] = []
        holders: set[Path] = set()
        for page in chain(move_cards.due_pages(database, player, today, max(0, places)), [misdated]):
            # A card outlasts its line, and then must not take a place.
            decks = decks or (self.club.positions.decks() if page else [])
            for deck, held in self._by_deck(decks, page):
                holders.add(deck.path)
                waiting |= {answer: page[answer] for answer in sorted(held, key=held.__getitem__)}
            if len(waiting) >= places:
                break
        self._days_cards.update(seen | waiting)
        self._waiting, self._decks = list(waiting), [deck for deck in decks if deck.path in holders]

    def _by_deck(
        self, decks: Sequence[Deck], answers: Collection[AskedMove]
    ) -> list[tuple[Deck, dict[AskedMove, int]]]:
        found = []
        for deck in decks:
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
        room, earlier, moment = self.room, self._cards.get(answer), moment_at(self.club.clock())
        settlement = settle_try(answer, right, earlier, room, self._profile.player, moment)
        if settlement.move_try:
            self._days_cards[answer], self._shares = settlement.move_try.card, {}
        self._profile.apply_drill(settlement)


def _held(deck: Deck, line: Line) -> Collection[AskedMove]:
    """The line's moves that the deck asks. A second answer is not among them."""
    return deck_lines.held(deck, [answer for _, answer in line.answers()])


def second_answers(deck: Deck, line: Line) -> set[AskedMove]:
    """The line's moves that are only accepted, since the deck asks for another in their place."""
    answers = [answer for _, answer in line.answers()]
    moves = deck_lines.moves_in(deck, (answer.position for answer in answers))
    return {answer for answer in answers if answer.move in moves[answer.position][1:]}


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
        self.deck, lesson = found
        for following in self._decks[self._decks.index(self.deck) + 1 :][:1]:
            self.learner.read_ahead(following)
        positions = [answer.position for answer in lesson.asked.values()]
        repertoire = Repertoire(
            deck_lines.moves_in(self.deck, positions), deck_lines.warnings_in(self.deck, positions)
        )
        self.drills.append(LineDrill(lesson, repertoire, self._record))
        return self.drills[-1]

    def _record(self, answer: AskedMove, right: bool) -> None:
        self.learner.record(answer, right)

    def _next_part(self) -> tuple[Deck, LinePart] | None:
        learner = self.learner
        for deck in self._decks:
            due = learner.due_in(deck)
            for index in sorted(set(due.values())):
                for line in deck_lines.some(deck, index):
                    if lesson := due_part(line, _held(deck, line), learner.cards_of(deck), due):
                        return deck, lesson
        for deck in self._decks if self._with_new else ():
            if (first := deck_lines.first_line_beyond(deck, learner.cards_of(deck))) is not None:
                for line in deck_lines.some(deck, first):
                    if lesson := new_part(line, _held(deck, line), learner.cards_of(deck), learner.room):
                        return deck, lesson
        return None


class ChosenLine(LineSitting):
    """One line from start to end, whether or not it is due."""

    def __init__(self, learner: Learner, deck: Deck, line: Line) -> None:
        super().__init__(learner, [deck], most_lines=1)
        self._line = line
        # A try at a move that is already learnt counts on its card.
        learner.cards_of(deck)

    def _next_part(self) -> tuple[Deck, LinePart]:
        return self.deck, whole_line(self._line)
