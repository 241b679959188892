"""Making and editing a deck, and what that does to reviews, places and tasks."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple, Self

from game.club.club import Club
from game.club.decks.positions import pile_start
from game.logic.coach.tasks import Task, TaskKind, TaskStep, position_key
from game.logic.decks.entry import DeckEntry, posed
from game.logic.message import Message
from game.logic.players.player import Settings
from game.logic.position.sourced import Sourced
from game.storage.coach import tasks
from game.storage.decks import deck_edits, decks
from game.storage.decks.deck_writer import DeckWriter
from game.storage.decks.decks import Deck, DeckError
from game.storage.history import edited_decks


class Saved(NamedTuple):
    at: int
    """The position's index in its deck."""
    task_kept: bool = False
    """A task goes on with the earlier version."""


class DeckEditor:
    """One deck, by its name. `entries` and the changes use the disk, so a screen calls them off the frame."""

    def __init__(self, club: Club, name: str) -> None:
        self._club, self.name = club, name
        self._path = club.positions.file_of(name)

    @classmethod
    def of_new(cls, club: Club, text: str) -> Self:
        """A deck is never empty, so this one is made by the first `save`."""
        if not (name := decks.deck_name(text)):
            raise DeckError(Message("decks.name_empty"))
        if (editor := cls(club, name)).exists:
            raise DeckError(Message("decks.name_taken"))
        return editor

    @property
    def exists(self) -> bool:
        return self._path.exists()

    def size(self) -> int:
        return self._deck().size()

    def entries(self, skip: int, count: int) -> list[DeckEntry]:
        return deck_edits.entries(self._path, skip, count)

    def save(self, earlier: DeckEntry | None, entry: DeckEntry) -> Saved:
        """Store a new position, or one in place of an earlier. A deck that is gone is made anew for it."""
        if not self.exists:
            with closing(DeckWriter(self._club.folder, self.name)) as writer:
                writer.add(Sourced(entry.fen, entry.source))
                if entry.puzzle:
                    writer.add_puzzle(entry.puzzle)
                writer.commit()
            return Saved(0)
        with self._editing() as edit:
            index = edit.index_of(edit.put(earlier, entry))
        return Saved(index, earlier is not None and self._follow(earlier, entry))

    def ends_with_next_deletion(self) -> bool:
        deck = self._deck()
        return deck.size() == 1 and not deck.lines

    def delete(self, entry: DeckEntry) -> bool:
        """The deck goes with its last position. Returns whether a task keeps the position."""
        if self.ends_with_next_deletion() and self.entries(0, 1)[0].key == entry.key:
            self._club.positions.changes.remove(self._path)
            self._club.database.write(
                partial(edited_decks.follow_in_cards, deck=self.name, old=entry, new=None)
            )
            return False
        with self._editing() as edit:
            edit.delete(entry)
            last = edit.last_place
        self._club.database.write(partial(edited_decks.keep_within, stem=self._path.stem, last=last))
        return self._follow(entry, None)

    def move(self, entry: DeckEntry, step: int) -> None:
        """One place up (-1) or down (1)."""
        with self._editing() as edit:
            places = edit.move(entry, step)
        if places:
            self._club.database.write(
                lambda history: edited_decks.step_back(history, self._path.stem, *places)
            )

    def _deck(self) -> Deck:
        return decks.load(self._path, decks.LISTING_CHECK_BYTES)

    @contextmanager
    def _editing(self) -> Iterator[deck_edits.DeckEdit]:
        old = self._whole_pile()
        with deck_edits.editing(self._path) as edit:
            yield edit
        if (new := self._whole_pile()) != old:
            self._club.database.write(partial(edited_decks.carry_places, old=old, new=new))

    def _whole_pile(self) -> str:
        deck = self._deck()
        return pile_start(deck, *deck.sizes_in(Settings()))

    def _follow(self, old: DeckEntry, new: DeckEntry | None) -> bool:
        """Bring cards and tasks up to date. Returns whether a task keeps the old position."""
        database, kept = self._club.database, False
        database.write(partial(edited_decks.follow_in_cards, deck=self.name, old=old, new=new))
        for task in tasks.load(database, [group.id for group in self._club.groups.active()]):
            if task.deck != self.name or not (was := _step(task.kind, old)):
                continue
            if not (held := next((step for step in task.steps if step.key == was.key), None)):
                continue
            now = new and _step(task.kind, new)
            # A first try is at a position and its solution, so only the caption may change under it.
            if not (now and (now.key, now.moves) == (held.key, held.moves)) and self._was_tried(task, held):
                kept = True
                continue
            steps = {step.key: step for one in task.steps if (step := now if one is held else one)}
            database.write(partial(tasks.set_steps, task=task._replace(steps=tuple(steps.values()))))
        return kept

    def _was_tried(self, task: Task, step: TaskStep) -> bool:
        alone = task._replace(steps=(step,))
        return any(self._club.tasks.own(one.id, alone).tries for one in self._club.groups.members(task.group))


def _step(kind: TaskKind, entry: DeckEntry) -> TaskStep | None:
    """What a task of this kind holds of a position."""
    if kind is TaskKind.PUZZLES and entry.puzzle:
        fen, solution = posed(entry.puzzle)
        return TaskStep(position_key(fen), fen, entry.source, solution)
    return TaskStep(entry.key, entry.fen, entry.source) if kind is TaskKind.DECK else None
