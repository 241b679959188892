"""A question or a notice over a screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.i18n import Translator
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.widgets.button import DANGER, Button, blank_button, bright, button, main_button

_WIDTH, _WORDS_HEIGHT = 660, 132
_PICTURE = 80
"""How much higher an answer is with a picture."""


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
    pictures: tuple[str, str] | None = None
    """An icon for the safe answer and one for the other, so that a player need not read them."""


def stay_or(
    tr: Translator, title: str, text: str, answer: str, command: Callback, icon: str = "door"
) -> Dialog:
    """A question in mid-game, whose safe answer is to play on. `title` and `answer` are text keys."""
    return Dialog(tr(title), text, tr("leave.stay"), tr(answer), command, "question", pictures=("play", icon))


def ask_if_palm(view: View, tr: Translator, ask: Callable[[Dialog], object], *keys: str) -> None:
    """Have those of these buttons that are built ask first, after a press that may have been a palm."""
    for control in map(view.controls.get, keys):
        if isinstance(control, Button) and control.command:
            question = stay_or(tr, "palm.title", tr("palm.text"), "palm.confirm", control.command, "check")
            control.in_doubt = partial(ask, question)


def _show_answer(view: View, face: Box, icon: str, text: str, size: float, ink: str) -> None:
    """A large picture over its word."""
    words, picture = face.inset(8, min(16, face.h * 0.05)).cut_bottom(44)
    view.icon(picture, icon, ink)
    view.text(
        words, text, size, ink, bold=True, align="centre", wrap=view.text_width(text, size, True) > words.w
    )


def show_dialog(view: View, dialog: Dialog, close: Callback, within: Box | None = None) -> None:
    """Draw a dialog over the dimmed screen, or in place of what stands `within` a box."""
    frame = view.frame
    view.cover(within and within.inset(-7))
    size = theme.BODY if within else theme.LARGE
    needed = view.wrapped_height(dialog.text, size, min(_WIDTH, frame.area.w) - 48) if dialog.text else 0
    box = within or frame.area.centred(
        _WIDTH, 124 + needed + frame.main_height + _PICTURE * bool(dialog.pictures)
    )
    view.card(box)
    if not within:
        view.card(box, theme.TRACK, line=2)
    tall = frame.main_height + _PICTURE
    cramped = dialog.pictures and box.h <= 300 and (within or box.h >= frame.area.h)
    inner = box.inset(12 if cramped else 24)
    spare = inner.h - (_WORDS_HEIGHT + 24 if within else needed + 76)
    height = min(tall, max(96, spare)) if dialog.pictures else frame.main_height
    actions, rest = inner.cut_bottom(height, 12)
    # A text of more than two lines takes its room from the icon.
    words = _WORDS_HEIGHT + 30 * max(0, view.text_width(dialog.text, size) // (0.85 * inner.w) - 1)
    if dialog.icon and (side := min(140, rest.h - words)) >= 40:
        picture, rest = rest.centred(h=side + words).cut_top(side)
        view.disc(picture, theme.WELL)
        view.icon(picture.square(side * 0.7), dialog.icon, theme.ACCENT)
    title, text = rest.centred(h=max(200, words) if within else None).cut_top(64 if within else 44, 8)
    view.text(
        title, dialog.title, theme.FIGURE, bold=True, align="centre", wrap=True, foreign=True, title=True
    )
    view.text(
        text, dialog.text, size, theme.MUTED, align="centre", wrap=True, top=True, foreign=dialog.foreign
    )
    if dialog.confirm:
        other, actions = actions.columns((2, 3), frame.gap)

        def confirm() -> None:
            close()
            if dialog.command:
                dialog.command()

        if dialog.pictures:
            leave = blank_button(view, "confirm", other, confirm, DANGER)
            _show_answer(view, leave.face, dialog.pictures[1], dialog.confirm, size, DANGER.ink)
            look, view.main = bright(view.toolkit.accent), close
            stay = blank_button(view, "main", actions, close, look)
            _show_answer(view, stay.face, dialog.pictures[0], dialog.dismiss, theme.LARGE, look.ink)
            return
        button(view, "confirm", other, dialog.confirm, confirm, look=DANGER, size=size)
    main_button(view, actions, dialog.dismiss, close)
