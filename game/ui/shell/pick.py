"""Pick one name from a long list."""

from collections.abc import Callable, Sequence

from game.ui import theme
from game.ui.engine.view import View
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.page import page
from game.ui.widgets.scroller import ListState, list_card, pick_list


class PickScene(Scene):
    screen = "pick"

    def __init__(
        self, context: Context, title: str, names: Sequence[str], chosen: int, then: Callable[[int], None]
    ) -> None:
        """`then` gets the index of the name that is picked."""
        super().__init__(context)
        self._title, self._names, self._chosen, self._then = title, names, chosen, then
        self._list = ListState(chosen)

    def build(self, view: View) -> None:
        names = self._names
        body = page(view, self._title, self.close)
        height = 88 if 88 * len(names) < body.h - 16 else theme.TOUCH + 4
        for index, row in pick_list(view, body, self._list, len(names), height, self.pick):
            list_card(view, row, index == self._chosen)
            view.text(row.inset(20, 2), names[index], theme.LARGE, bold=True, foreign=True)

    def type_text(self, text: str) -> None:
        """A letter leads to the next name that starts with it."""
        names, after = self._names, self._list.cursor + 1
        for index in (*range(after, len(names)), *range(after)):
            if names[index].casefold().startswith(text.casefold()):
                self._list = ListState(index)
                return

    def pick(self, index: int) -> None:
        self._then(index)
        self.close()
