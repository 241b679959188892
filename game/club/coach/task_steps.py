"""What a deck or the Journey has for a task, as its steps."""

from itertools import islice

from game.logic.coach.tasks import TaskKind, TaskStep, move_key, position_key
from game.logic.journey.levels import LEVELS
from game.logic.tactics.tactic import Tactic
from game.storage.decks import deck_lines, deck_puzzles, decks
from game.storage.decks.decks import Deck


def supply(kind: TaskKind, deck: Deck | None) -> int:
    """How many positions, puzzles or moves the deck has; without one, how many levels there are."""
    if not deck:
        return len(LEVELS)
    return {TaskKind.DECK: deck.size(), TaskKind.PUZZLES: deck.puzzles, TaskKind.LINES: deck.answers}[kind]


def steps_of(kind: TaskKind, deck: Deck, first: int, last: int) -> tuple[TaskStep, ...]:
    """The deck's steps with these numbers, from 1. Two that no round could tell apart are one."""
    read = {TaskKind.DECK: _positions, TaskKind.PUZZLES: _puzzles, TaskKind.LINES: _moves}[kind]
    steps: dict[str, TaskStep] = {}
    for step in read(deck, first - 1, last - first + 1):
        steps.setdefault(step.key, step)
    return tuple(steps.values())


def _positions(deck: Deck, skip: int, count: int) -> list[TaskStep]:
    found = map(decks.stored, islice(decks.rows_of(deck.path), skip, skip + count))
    return [TaskStep(position_key(fen), fen, source) for fen, source in found]


def _puzzles(deck: Deck, skip: int, count: int) -> list[TaskStep]:
    steps = []
    for index in range(skip, skip + count):
        line, lead_in, source = deck_puzzles.nth(deck, index)
        tactic = Tactic.from_line(line, lead_in)
        steps.append(TaskStep(position_key(tactic.fen), tactic.fen, source, tactic.solution))
    return steps


def _moves(deck: Deck, skip: int, count: int) -> list[TaskStep]:
    steps = []
    for asked, index in deck_lines.asked_in_turn(deck, skip, count):
        for line in deck_lines.some(deck, index):
            plies = [ply for ply, answer in line.answers() if answer == asked][:1]
            steps += [
                TaskStep(move_key(asked), line.board(ply).fen(), line.chapter, (asked.move,)) for ply in plies
            ]
    return steps
