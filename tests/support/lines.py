"""A sample repertoire, and the steps that lead into its lines."""

from pathlib import Path

import chess

from game.club.decks.importer import Import
from game.club.lines.activity import LinesActivity
from game.logic.lines.drill import LineDrill, LineStep
from game.ui.scenes.lines.line_drill import LineDrillScene
from tests.support.driver import Driver

REPERTOIRE = Path(__file__).parents[1] / "samples" / "repertoire.pgn"
DAY_MS = 86_400_000


def import_lines(folder: Path, source: Path | str = REPERTOIRE, name: str = "") -> Import:
    job = Import(folder, source, name, as_lines=True)
    while not job.done:
        job.advance(1)
    return job


def drill_of(game: Driver) -> LineDrill:
    scene = game.app.stage.scene
    assert isinstance(scene, LineDrillScene)
    assert isinstance(scene.activity, LinesActivity)
    return scene.activity.drill


def wanted(game: Driver) -> chess.Move | None:
    """Wait for the game's moves. None when the line is over."""
    drill = drill_of(game)
    while drill.answering:
        game.wait(600)
    return None if drill.step is LineStep.DONE else chess.Move.from_uci(drill.part.line.moves[drill.ply])


def await_import(game: Driver) -> None:
    while not {"list", "positions", "replace"} & game.view.controls.keys():
        game.frame()
