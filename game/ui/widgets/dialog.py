"""A question or a notice over a screen."""

from typing import NamedTuple

from game.i18n import Translator
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.widgets.button import DANGER, button, main_button

_WORDS_HEIGHT = 132


class Dialog(NamedTuple):
    """The words and answers of a dialog."""

    title: str
    text: str
    dismiss: str
    """The safe answer. It is the main action, so a stray Enter destroys nothing."""
    confirm: str = ""
    command: Callback | None = None
    icon: str = ""
    """Stands over the title where there is room."""
    foreign: bool = False
    """The text is a name from a player or a file."""


def stay_or(tr: Translator, title: str, text: str, answer: str, command: Callback) -> Dialog:
    """A question in mid-game, whose safe answer is to play on. `title` and `answer` are text keys."""
    return Dialog(tr(title), text, tr("leave.stay"), tr(answer), command)


def show_dialog(view: View, dialog: Dialog, close: Callback, within: Box | None = None) -> None:
    """Draw a dialog over the dimmed screen, or in place of what stands `within` a box."""
    frame = view.frame
    view.cover(within and within.inset(-7))
    size = theme.BODY if within else theme.LARGE
    lines = view.text_width(dialog.text, size) // 500 + 1 + dialog.text.count("\n")
    box = within or frame.area.centred(660, 214 + 30 * lines)
    view.card(box)
    if not within:
        view.card(box, theme.TRACK, line=2)
    actions, rest = box.inset(24).cut_bottom(frame.main_height, 12)
    if dialog.icon and (side := min(140, rest.h - _WORDS_HEIGHT)) >= 40:
        picture, rest = rest.centred(h=side + _WORDS_HEIGHT).cut_top(side)
        view.disc(picture, theme.WELL)
        view.icon(picture.square(side * 0.7), dialog.icon, theme.ACCENT)
    title, text = rest.centred(h=200 if within else None).cut_top(64 if within else 44, 8)
    view.text(title, dialog.title, theme.FIGURE, bold=True, align="centre", wrap=True, foreign=True)
    view.text(
        text, dialog.text, size, theme.MUTED, align="centre", wrap=True, top=True, foreign=dialog.foreign
    )
    if dialog.confirm:
        other, actions = actions.columns((2, 3), frame.gap)

        def confirm() -> None:
            close()
            if dialog.command:
                dialog.command()

        button(view, "confirm", other, dialog.confirm, confirm, look=DANGER, size=size)
    main_button(view, actions, dialog.dismiss, close)
