"""The home screen: choose a board, and start."""

from functools import partial
from typing import NamedTuple

from game.club.players.haunts import stay_in
from game.colours import PRESET_PICTURES
from game.logic.modes.table import menu_mode
from game.logic.players.player import LEAST_PIECES_FROM_PLAY, STYLES, Settings
from game.logic.position.fen import count_pieces
from game.logic.round.challenge import MAX_PIECES, MIN_PIECES, PRESETS, leaderboard_for
from game.ui import theme
from game.ui.engine.layout import Box, Frame
from game.ui.engine.view import View
from game.ui.panels.choice import choice_card
from game.ui.panels.mystery_board import mystery_board
from game.ui.panels.rating import rating_card
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.button import choice_row, main_button
from game.ui.widgets.slider import HEIGHT, seconds_slider, slider
from game.wording import board_text, what_it_counts_for

_SLIDERS, _RATING = 2 * HEIGHT + 52, 208
_SQUARE_FROM = 860
"""The height from which a wide window has room to stack the cards under a large board."""


class _Places(NamedTuple):
    presets: list[Box]
    board: Box
    about: Box
    style: Box
    sliders: Box
    rating: Box
    start: Box


def _places(frame: Frame, body: Box) -> _Places:
    space, gap = frame.space, frame.gap
    sliders_height, rating_height = (2 * HEIGHT + 12, 156) if frame.compact else (_SLIDERS, _RATING)
    if frame.wide and body.h < _SQUARE_FROM:
        row, body = body.cut_top(76 if frame.compact else 92, space if frame.compact else 24)
        presets = row.columns(len(PRESETS), gap + 2)
        left, right = body.cut_left(min(body.w * 0.4, body.h - 130), space + 8)
        style, left = left.cut_bottom(theme.TOUCH, 4 if frame.compact else 8)
        about, board = left.cut_bottom(68, 4 if frame.compact else 10)
        start, cards = right.cut_bottom(frame.main_height + 6 * (not frame.compact), space)
        sliders, rating = cards.rows((sliders_height, rating_height), space)
    else:
        if frame.wide:
            sliders_height, rating_height = HEIGHT + 36, rating_height - 20
        start, body = body.cut_bottom(frame.main_height, space)
        rating, body = body.cut_bottom(rating_height, space)
        sliders, body = body.cut_bottom(sliders_height, space)
        line, body = body.cut_bottom(68 if frame.compact else 86, gap if frame.compact else 4)
        board, column = body.cut_left(min(body.h, body.w * 0.53), space + 8)
        presets = column.rows(len(PRESETS), 6)
        about, style = line.cut_left(max(board.w, line.w * 0.53), space + 8)
    return _Places(presets, board, about, style.centred(h=theme.TOUCH), sliders, rating, start)


class MenuScene(HubScene):
    screen = "menu"
    part = "play"

    def close(self) -> None:
        self.ask_to_quit(self.tr("quit.text"))

    def heading(self) -> tuple[str, str]:
        return self.tr("app.title"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        places, settings = _places(view.frame, layout.body), self._shown_settings()
        self._build_presets(view, places.presets)
        mystery_board(view, places.board, settings.pieces)
        self._build_about(view, places.about)
        styles = [(style, self.tr(f"style.{style}")) for style in STYLES]
        choice_row(view, "style", places.style, styles, STYLES[settings.from_play], self._set_style)
        self._build_sliders(view, places.sliders)
        player, rated = self.profile.player._replace(settings=settings), not settings.fen
        if rated and settings.from_play:
            player = player._replace(rating=player.play_rating)
        rating_card(view, places.rating, self.tr, player, self._set_board, rated)
        start = main_button(view, places.start, self.tr("menu.start"), self._start, "play")
        start.states = (partial(board_text, pieces=settings.pieces, seconds=settings.seconds),)

    def _build_presets(self, view: View, cells: list[Box]) -> None:
        settings = view.settings
        for (name, pieces, seconds), cell in zip(PRESETS, cells, strict=True):
            chosen = (pieces, seconds) == (settings.pieces, settings.seconds) and not settings.fen
            title, text = self.tr(f"preset.{name}"), board_text(self.tr, pieces, seconds)
            command, (piece, colour) = partial(self._set_board, pieces, seconds), PRESET_PICTURES[name]
            choice_card(view, f"preset.{name}", cell, piece, title, text, command, chosen, colour)

    def _build_about(self, view: View, box: Box) -> None:
        tr, settings = self.tr, view.settings
        size = [settings.pieces, settings.seconds]
        preset = next((name for name, *its_size in PRESETS if its_size == size), "custom")
        about, leaderboard = tr(f"about.{preset}"), leaderboard_for(settings.pieces)
        if settings.fen or settings.from_play:
            about, leaderboard = tr("about.given" if settings.fen else "about.play"), None
            counts = tr("menu.unrated" if settings.fen else "menu.play_rated")
        else:
            counts = what_it_counts_for(tr, settings.pieces)
        view.say(counts)
        first, second = (1 if view.text_width(text) <= box.w else 2 for text in (about, counts))
        upper, lower = box.centred(h=23 * (first + second)).rows((first, second))
        view.text(upper, about, colour=theme.MUTED, wrap=True)
        view.text(lower, counts, colour=theme.GOOD if leaderboard else theme.ACCENT, wrap=True)

    def _set_style(self, style: str) -> None:
        least = LEAST_PIECES_FROM_PLAY if style == "play" else MIN_PIECES
        self.profile.change_settings(fen="", style=style, pieces=max(self.context.settings.pieces, least))

    def _build_sliders(self, view: View, box: Box) -> None:
        tr, settings = self.tr, self._shown_settings()
        view.card(box)
        inner = box.inset(view.frame.padding, 4 if view.frame.compact else 12)
        upper, lower = inner.rows(2) if box.h > 2 * HEIGHT else inner.columns(2, 40)
        sizes, resize = range(MIN_PIECES, MAX_PIECES + 1), partial(self._set_board, seconds=settings.seconds)
        slider(view, "pieces", upper, tr("menu.pieces"), settings.pieces, sizes, resize)
        seconds_slider(view, lower, tr, settings.seconds, self.setter("seconds"))

    def _shown_settings(self) -> Settings:
        settings, given = self.context.settings, self.context.settings.fen
        if not given:
            return settings
        return settings._replace(pieces=max(MIN_PIECES, min(MAX_PIECES, count_pieces(given))))

    def _set_board(self, pieces: int, seconds: int) -> None:
        self.profile.change_settings(fen="", pieces=pieces, seconds=seconds)

    def _start(self) -> None:
        stay_in(self.profile, self.part)
        self.play(menu_mode(self.context.settings))
