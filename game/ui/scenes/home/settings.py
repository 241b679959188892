"""Settings."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.logic.message import Message
from game.logic.players.player import BOARD_COLOURS, PIECE_SETS
from game.logic.position.fen import placement_of
from game.ui import entrances, theme
from game.ui.board.drawing import draw_board, draw_pieces
from game.ui.board.layout import board_area
from game.ui.board.pieces import show_piece
from game.ui.engine.control import one_of
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.shell.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import blank_button, main_button, switch
from game.wording import colours_name

_PREVIEW = placement_of("2kr4/ppq2n2/2b5/8/8/2N3P1/4QPBP/5RK1")
_SWITCHES = {
    "coordinates": ("grid", theme.GREEN),
    "black_side": ("swap", theme.VIOLET),
}


class SettingsScene(Scene):
    screen = "settings"
    takes_files = True

    def enter(self) -> None:
        # A prize that is worn takes the last place, and keeps it so that it can be put on again.
        worn = self.context.settings.board_colours
        self._boards = BOARD_COLOURS if worn in BOARD_COLOURS else (*BOARD_COLOURS[:-1], worn)

    def build(self, view: View) -> None:
        frame = view.frame
        main, tools, body = self.page(view, self.tr("settings.title"), others="tools")
        if frame.wide:
            looks, general = body.cut_right(main.w, frame.space + 8)
        else:
            general, looks = body.cut_top(440 if frame.compact else 620, frame.space)
        self._build_general(view, general)
        self._build_looks(view, looks)
        how, backup, restore = tools.columns(3, frame.gap)
        self.link(view, "help", how, "help.title", entrances.HELP, "help")
        self.link(view, "backup", backup, "settings.backup", entrances.BACK_UP, "save")
        self.link(view, "restore", restore, "settings.restore", entrances.RESTORE, "undo")
        main_button(view, main, self.tr("common.done"), self.close)

    def _build_general(self, view: View, box: Box) -> None:
        tr, settings = self.tr, view.settings
        view.card(box)
        inner = box.inset(view.frame.padding)
        high = min(view.frame.main_height - 4, (inner.h - slider.HEIGHT) / (len(_SWITCHES) + 3))
        language, volume, *rows, last, access = inner.spread(
            high, slider.HEIGHT, *[high] * (len(_SWITCHES) + 2)
        )
        choice, label = with_emblem(view, language, "globe", theme.BLUE).cut_right(language.w / 2, 12)
        view.text(label.inset(2, 0), tr("language.title"), bold=True, spoken="")
        self.link(view, "language", choice, "language.name", entrances.LANGUAGE, size=theme.LARGE)
        view.controls["language"].group = Message("language.title")
        slider.volume_slider(
            view, with_emblem(view, volume, "sound", theme.ACCENT), tr, settings.volume, self._set_volume
        )
        for (name, picture), whole in zip(_SWITCHES.items(), rows, strict=True):
            row = with_emblem(view, whole, *picture).inset(-14, 0)
            switch(view, name, row, tr(f"settings.{name}"), getattr(settings, name), self.setter(name))
        row = with_emblem(view, last, "expand", theme.BLUE).inset(-14, 0)
        fill_screen = partial(setattr, self.context, "fullscreen")
        switch(view, "fullscreen", row, tr("settings.fullscreen"), self.context.fullscreen, fill_screen)
        row = with_emblem(view, access, "access", theme.PINK)
        self.link(view, "access", row, "access.title", entrances.ACCESS, size=theme.LARGE)

    def _build_looks(self, view: View, box: Box) -> None:
        view.card(box)
        inner, gap = box.inset(view.frame.padding), view.frame.gap
        height = 2 * (26 + theme.TOUCH) + gap
        if view.frame.wide:
            choices, preview = inner.cut_top(height, view.frame.space)
        else:
            preview, choices = inner.cut_left(min(inner.h, inner.w * 0.45), view.frame.padding)
            choices = choices.centred(h=height + 32)
        colours, pieces = choices.rows(2, gap)
        for name, face in self._options(view, colours, "colours", "board_colours", self._boards):
            for index, square in enumerate(face.square(34).grid(2, 2)):
                view.card(square, theme.BOARDS[name][index in (1, 2)], 0)
        for name, face in self._options(view, pieces, "pieces", "piece_set", PIECE_SETS):
            for letter, place in zip("KQN", face.centred(120, 40).columns(3), strict=True):
                show_piece(view, place, letter, name)
        draw_pieces(view, draw_board(view, board_area(view.frame, preview.inset(6))), _PREVIEW)

    def _options(
        self, view: View, box: Box, key: str, setting: str, names: Sequence[str]
    ) -> Iterator[tuple[str, Box]]:
        """A setting's label over a button for each value. Gives each with its face, to be filled."""
        label, row = box.cut_top(22, 4)
        heading = self.tr(f"settings.{setting}")
        view.text(label, heading, colour=theme.MUTED, spoken="")
        own = getattr(self.context.settings, setting)
        for name, cell in zip(names, row.columns(len(names), view.frame.gap), strict=True):
            choose, chosen = partial(self.setter(setting), name), name == own
            option = blank_button(view, f"{key}.{name}", cell, choose, selected=chosen)
            option.group, option.states = heading, one_of(names.index(name), len(names), chosen)
            option.name = colours_name(name) if setting == "board_colours" else Message(f"reader.set.{name}")
            yield name, option.face

    def _set_volume(self, volume: int) -> None:
        self.profile.change_settings(volume=volume)
        self.context.audio.play("place")
