"""What the screens that work on an unsaved position share, and the one for its caption."""

from game.logic.decks.draft import Draft
from game.ui.engine.view import View
from game.ui.exits import Exit, Way
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.spelling_scene import SpellingScene
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import page


class DraftScene(Scene):
    """It asks before the draft's changes are lost."""

    draft: Draft

    @property
    def unsaved(self) -> bool:
        return self.draft.is_changed

    def close_window(self) -> None:
        if self.unsaved:
            self.ask_to_leave(Exit.QUIT)
        else:
            super().close_window()

    def ask_to_leave(self, way: Way) -> None:
        # Results may be unsaved as well, which is another question.
        tr, leave = self.tr, super().close_window if way is Exit.QUIT else lambda: self.go(way)
        self.ask(Dialog(tr("editor.unsaved"), "", tr("editor.stay"), tr("leave.confirm"), leave))


class CaptionScene(DraftScene, SpellingScene):
    screen = "edit_caption"

    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context, draft.caption, draft.caption_limit)
        self.draft = draft

    @property
    def _text(self) -> str:
        return self.entry.get_text().strip()

    @property
    def unsaved(self) -> bool:
        return super().unsaved or self._text != self.draft.caption

    def build(self, view: View) -> None:
        body = page(view, self.tr("editor.caption"), self.close)
        self.build_form(view, body, self.tr("editor.caption"), self.tr("common.cancel"))

    def close(self) -> None:
        if self._text in ("", self.draft.caption):
            super().close()
        else:
            self.ask_to_leave(Exit.BACK)

    def save(self) -> None:
        self.draft.caption = self._text
        self.close()
