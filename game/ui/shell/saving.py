"""Saving a table from a screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.club.folders import printable
from game.ui.exits import Exit, Step, Way
from game.ui.shell.browser import Errand
from game.ui.shell.scene import Scene
from game.ui.widgets.dialog import Dialog


def table_errand(scene: Scene, write: Callable[[Path], Path]) -> Errand:
    """The choice of a folder. Back on the scene, `write` makes its file there, and a dialog tells of it."""

    def save(folder: Path) -> tuple[str, Path]:
        try:
            return "class.saved", write(folder)
        except OSError:
            return "class.unwritable", folder

    def tell(outcome: tuple[str, Path]) -> None:
        title, path = outcome
        name = printable(path.name or path)[:40]
        scene.ask(Dialog(scene.tr(title), name, scene.tr("common.ok"), foreign=True))

    def chosen(folder: Path) -> Way:
        return Exit.BACK, Step(lambda: scene.off_frame(partial(save, folder), tell))

    return Errand("table", chosen)
