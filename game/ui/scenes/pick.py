"""Pick one name from a long list."""

from game.ui import theme
from game.ui.engine.view import View
from game.ui.exits import Pick, Screen
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.page import list_well, page
from game.ui.widgets.scroller import ListState, list_card, scrolling_list


class PickScene(Scene):
    screen = Screen.PICK

    def __init__(self, context: Context, way: Pick) -> None:
        super().__init__(context)
        self._way, self._list = way, ListState(way.chosen)

    def build(self, view: View) -> None:
        title, names, chosen, _ = self._way
        well = list_well(view, page(view, title, self.close))
        for index, row in scrolling_list(view, "list", well, self._list, len(names), pick=self._pick):
            list_card(view, row, index == chosen)
            view.text(row.inset(20, 2), names[index], theme.LARGE, bold=True, foreign=True)
        view.first_focus = "list"

    def type_text(self, text: str) -> None:
        """A letter leads to the next name that starts with it."""
        names, after = self._way.names, self._list.cursor + 1
        for index in (*range(after, len(names)), *range(after)):
            if names[index].casefold().startswith(text.casefold()):
                self._list = ListState(index)
                return

    def _pick(self, index: int) -> None:
        self._way.then(index)
        self.close()
