"""The parts of Train's card for today: the week, and a row for each thing to do."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.players.streaks import DayMark
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.widgets.badges import emblem, with_emblem
from game.ui.widgets.button import BARE, CARD, blank_button

_LIT = {DayMark.PLAYED: ("flame", theme.CORAL), DayMark.FORGIVEN: ("heart", theme.BLUE)}


class Goal(NamedTuple):
    """One thing to do today."""

    icon: str
    colour: str
    title: str
    text: str
    share: float
    """How much of it is done."""
    tally: str = ""


def week_strip(view: View, box: Box, names: Sequence[str], marks: Sequence[DayMark], today: int) -> None:
    for index, (name, mark, cell) in enumerate(zip(names, marks, box.columns(len(names)), strict=True)):
        words, room = cell.centred(h=72).cut_bottom(22, 4)
        disc, is_today = view.frame.units(view.square(room.inset(4, 0))), index == today
        if mark in _LIT:
            emblem(view, disc, *_LIT[mark])
        else:
            view.card(disc, theme.WELL, disc.w)
            view.icon(disc.inset(disc.w * 0.22), "flame", theme.BUTTON)
        if is_today:
            view.card(disc, theme.TEXT, disc.w, line=2)
        view.text(words, name, colour=theme.TEXT if is_today else theme.MUTED, bold=is_today, align="centre")


def goal_row(view: View, key: str, box: Box, goal: Goal, command: Callback | None, selected: bool) -> None:
    face = blank_button(view, key, box, command, CARD if command else BARE, selected).face.inset(12, 0)
    picture = ("check", theme.GREEN) if goal.share >= 1 else (goal.icon, goal.colour)
    words = with_emblem(view, face, *picture, side=48 if view.frame.compact else 56)
    lines = 2 if box.h > 100 and view.text_width(goal.text) > words.w else 1
    title, text, bar = words.centred(h=min(52 + 22 * lines, box.h - 12)).spread(26, 22 * lines, 10)
    if goal.tally:
        count, title = title.cut_right(view.text_width(goal.tally, bold=True), 8)
        view.text(count, goal.tally, colour=theme.MUTED, bold=True, align="right")
    view.text(title, goal.title, theme.LARGE, bold=True)
    view.text(text, goal.text, colour=theme.MUTED, wrap=lines > 1)
    view.bar(bar, goal.share, picture[1])
