"""Importing a repertoire, and learning its lines."""

from collections.abc import Iterator

import chess

from tests.support.driver import Driver
from tests.support.lines import (
    ANNOTATED,
    DAY_MS,
    REPERTOIRE,
    await_import,
    await_report,
    import_lines,
    wanted,
)


def _play_on(game: Driver) -> None:
    for _ in range(100):
        if not (move := wanted(game)) or move.promotion:
            return
        game.type(move.uci())
    raise AssertionError("the typed moves are not played")


def lines(game: Driver) -> Iterator[str]:
    game.use("part.train", "deck")
    game.drop(REPERTOIRE)
    await_import(game)
    yield "lines-choice"
    game.use("lines")
    await_import(game)
    yield "lines-side"
    game.use("main")
    yield "lines-imported"
    game.use("main")
    yield "lines-deck"
    game.use(*["main"] * 6)
    yield "lines-watch"
    game.use("skip")
    game.type("e4")
    wanted(game)
    game.type("b1c3")
    yield "lines-wrong"
    _play_on(game)
    yield "lines-done"
    game.use("main", "skip")
    _play_on(game)
    game.use("close", "preview")
    game.pick("e7")
    game.use("main", "skip")
    game.type("e4Nf3d4")
    yield "lines-also"
    game.use("close", "chapter", "chapter")
    yield "lines-list"
    game.use("main", "skip")
    _play_on(game)
    game.tap(chess.F2)
    game.tap(chess.G1)
    yield "lines-promotion"
    game.use("promote.n", "close", "close")
    game.epoch_ms += DAY_MS
    game.drop(REPERTOIRE)
    await_import(game)
    game.use("positions")
    await_import(game)
    game.use("main")
    yield "lines-due"
    game.use("main")
    game.tap(chess.E2)
    yield "lines-review"
    game.use("close")
    (whole := game.club.folder / "Game.pgn").write_text("1. f3 e5 2. g4 Qh4# 0-1", encoding="utf-8")
    game.drop(whole)
    await_import(game)
    yield "lines-offer"
    import_lines(game.club.folder, whole)
    (game.club.folder / "other").mkdir()
    (namesake := game.club.folder / "other" / whole.name).write_text("1. e4 e5 (1... c5)", encoding="utf-8")
    game.use("close")
    game.drop(namesake)
    await_import(game)
    game.use("lines")
    await_import(game)
    yield "lines-replace"
    game.use("keep")
    await_report(game)
    game.use("close")
    yield from _annotated(game)


def _annotated(game: Driver) -> Iterator[str]:
    (path := game.club.folder / "Spanish.pgn").write_text(ANNOTATED, encoding="utf-8")
    game.drop(path)
    await_import(game)
    game.use("lines")
    await_report(game)
    game.use("main", "preview", "depth.less")
    game.pick("c5")
    game.use("line_on")
    yield "lines-switches"
    game.use("close", "preview", *["main"] * 5)
    yield "lines-arrows"
    game.use("skip")
    game.type("e4Nf3Nxe5")
    yield "lines-warning"
