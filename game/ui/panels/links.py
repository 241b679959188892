"""Buttons that lead on from a score."""

from functools import partial

from game.logic.leaderboard.boards import Standing
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import Callback, View
from game.ui.shell.scene import Scene
from game.ui.widgets.button import CARD, blank_button, button
from game.wording import standing_label


def _way_to_leaderboard(scene: Scene) -> tuple[str, Callback]:
    """What opens the leaderboard, by way of a name if the player's entry needs one."""
    key, way = ("sign", entrances.SIGN) if scene.session.can_sign else ("leaderboard", entrances.LEADERBOARD)
    return key, partial(scene.go, way)


def leaderboard_link(view: View, scene: Scene, box: Box) -> None:
    key, command = _way_to_leaderboard(scene)
    button(view, key, box, scene.tr(f"result.{key}"), command)


def rank_chip(view: View, scene: Scene, standing: Standing | None, starred: bool, box: Box) -> None:
    """The round's place, which leads to the leaderboard. Only a `starred` round has the trophy."""
    tr, (key, command) = scene.tr, _way_to_leaderboard(scene)
    face = blank_button(view, key, box, command, CARD, radius=box.h / 2).face
    picture, words = face.inset(14, 0).cut_left(26, 4)
    view.icon(picture, "pencil" if key == "sign" else "trophy" if starred else "chart", theme.ACCENT)
    if not standing:
        view.text(words, tr(f"result.{key}"), bold=True, align="centre", wrap=True)
        return
    name, rank = words.centred(h=46).cut_top(20)
    label = "result.sign" if key == "sign" else standing_label(standing)
    colour = theme.MUTED if label.startswith("leaderboard") else theme.ACCENT
    view.text(name, tr(label), colour=colour, align="centre")
    view.text(rank, tr("result.rank", rank=standing.rank), theme.LARGE, bold=True, align="centre")
