"""A deck made by hand: a position with its caption and solution, and the list of many."""

from collections.abc import Iterator

import chess
import pygame

from game.club.decks.editing import DeckEditor
from game.logic.decks.entry import DeckEntry
from game.storage.decks import pack
from tests.support.driver import Driver


def write(game: Driver, text: str) -> None:
    game.frame(pygame.Event(pygame.TEXTINPUT, text=text))


def play(game: Driver, *moves: str) -> None:
    for move in map(chess.Move.from_uci, moves):
        for square in (move.from_square, move.to_square):
            game.wait()
            game.click(square)


def editor(game: Driver) -> Iterator[str]:
    game.use("part.train", "deck", "new")
    write(game, "Back-rank mates")
    yield "editor-name"
    game.use("main")
    yield "editor-empty"
    write(game, "Kg1Re1Re2Pb7kg8rd8pf7pg7ph7Pa8")
    game.use("main")
    yield "editor-impossible"
    game.use("main", "undo", "caption")
    write(game, "The rook on d8 is the only guard of the back rank")
    yield "editor-caption"
    game.use("main", "solution")
    yield "editor-no-solution"
    play(game, "b7b8")
    yield "editor-promotion"
    game.use("close")
    play(game, "e2e8", "d8e8", "e1e8")
    yield "editor-solution"
    game.use("main")
    yield "editor-position"
    game.use("close")
    yield "editor-unsaved"
    game.use("main")
    for pieces in range(4, 16):
        entry = DeckEntry(pack.position(pieces, 0, 0).fen, f"Endgame {pieces}" * (pieces % 2))
        DeckEditor(game.club, "Back-rank mates").save(None, entry)
    game.use("main")
    yield "editor-deck"
    game.use("delete")
    yield "editor-delete"
