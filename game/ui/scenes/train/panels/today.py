"""The parts of Train's card for today: the week, and a row for each goal."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.players.streaks import DayMark
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.widgets.badges import emblem, with_emblem
from game.ui.widgets.button import BARE, CARD, blank_button

_LIT = {DayMark.PLAYED: ("flame", theme.CORAL), DayMark.FORGIVEN: ("heart", theme.BLUE)}
_MOST_PIPS = 6


class GoalRow(NamedTuple):
    """How one thing to do today is shown."""

    icon: str
    colour: str
    title: str
    tally: str
    done: int
    target: int
    is_task: bool = False
    """It is framed, and its title may be a deck's name."""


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
        view.text(
            words,
            name,
            colour=theme.TEXT if is_today else theme.MUTED,
            bold=is_today,
            align="centre",
            spoken="",
        )


def goal_row(view: View, key: str, box: Box, goal: GoalRow, command: Callback | None) -> None:
    """A goal that needs no reading: its picture, and a bar with a piece for each step of a small one."""
    face = blank_button(view, key, box, command, CARD if command else BARE).face
    if goal.is_task:
        view.card(face, theme.ACCENT, theme.RADIUS, line=2)
    face = face.inset(12, 4)
    icon, colour = ("check", theme.GREEN) if goal.done >= goal.target else (goal.icon, goal.colour)
    words = with_emblem(view, face, icon, colour, side=48 if view.frame.compact else 56)
    tally = view.text_width(goal.tally, bold=True)
    wrap = not goal.is_task and view.text_width(goal.title, bold=True) > words.w - tally - 8
    title, bar = words.centred(h=62 if wrap else 46).spread(46 if wrap else 28, 12)
    count, title = title.cut_right(tally, 8)
    view.text(count, goal.tally, colour=theme.MUTED, bold=True, align="right")
    view.text(
        title, goal.title, theme.BODY if wrap else theme.LARGE, bold=True, wrap=wrap, foreign=goal.is_task
    )
    steps = goal.target if goal.target <= _MOST_PIPS else 1
    for step, piece in enumerate(bar.columns(steps, 6)):
        view.bar(piece, goal.done * steps / goal.target - step, colour)
