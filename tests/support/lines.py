"""A sample repertoire, and the steps that lead into its lines."""

from pathlib import Path

import chess

from game.club.decks.importer import Import
from game.club.lines.activity import LinesActivity
from game.logic.lines.drill import LineDrill, LineStep
from game.ui.scenes.lines.line_drill import LineDrillScene
from tests.support.driver import Driver

REPERTOIRE = Path(__file__).parents[1] / "samples" / "repertoire.pgn"
ANNOTATED = """[ChapterName "Spanish"]
[Orientation "white"]

1. e4 e5 (1... f6?! 2. d4) 2. Nf3! Nc6 {[%cal Gf1b5,Rf3e5,Yd2d4] [%csl Re5,Bb5]} 3. Bb5 $14
(3. Nxe5?? {The pawn is guarded. [%cal Rc6e5] [%csl Re5]} Nxe5 4. d4 Ng6 $19) (3. Bc4 Bc5 4. c3) a6 4. Ba4 *
"""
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
    while not {"list", "positions", "replace", "white"} & game.view.controls.keys():
        game.frame()


def await_report(game: Driver) -> None:
    """Wait for an import, and accept the side that it took."""
    await_import(game)
    if "white" in game.view.controls:
        game.use("main")
