"""Asks for the name of a group or of a pupil."""

from collections.abc import Callable

from game.logic.coach.groups import Group
from game.logic.players.names import MAX_NAME_LENGTH, BadNameError
from game.ui import theme
from game.ui.engine.view import View
from game.ui.exits import Exit, Way
from game.ui.shell.context import Context
from game.ui.shell.spelling_scene import SpellingScene
from game.ui.widgets.page import page


class LabelScene(SpellingScene):
    screen = "label"

    def __init__(self, context: Context, title: str, text: str, store: Callable[[str], Way]) -> None:
        """`title` is a text key. `store` takes the name, or raises `BadNameError`, and gives the way on."""
        super().__init__(context, text, MAX_NAME_LENGTH)
        self._title, self._store = title, store

    def build(self, view: View) -> None:
        body = page(view, self.tr(self._title), self.close, self.problem, theme.BAD)
        self.build_form(view, body, self.tr("class.name"), self.tr("common.cancel"))

    def save(self) -> None:
        text = self.entry.get_text()
        try:
            self.go(self._store(text))
        except BadNameError as error:
            self.refuse(text, self.tr(f"name.{error.problem}"))


def new_group(context: Context, then: Callable[[Group], Way]) -> LabelScene:
    """Ask for a name and make the group. The way that `then` gives takes this screen's place."""
    return LabelScene(
        context, "group.name", "", lambda name: (Exit.BACK, then(context.club.groups.create(name)))
    )
