"""The menu."""

from functools import partial

from game.logic.challenge import MAX_PIECES, MIN_PIECES, PRESETS, leaderboard_for
from game.logic.leaderboard import LEADERBOARDS
from game.logic.modes.table import menu_mode
from game.logic.player import LEAST_PIECES_FROM_PLAY, Settings
from game.logic.position import count_pieces
from game.ui import theme
from game.ui.engine.layout import HEADER, Box
from game.ui.engine.view import View
from game.ui.exits import Exit, Screen
from game.ui.panels.choice import PRESET_PIECES, choice_card
from game.ui.panels.rating import board_text, rating_card
from game.ui.scene import Scene
from game.ui.widgets.button import blank_button, button, main_button
from game.ui.widgets.page import action_row
from game.ui.widgets.slider import seconds_slider, slider


class MenuScene(Scene):
    screen = Screen.MENU
    takes_files = True

    def enter(self) -> None:
        self.club.retry_saving()

    def update(self) -> None:
        self.tell_notices()

    def close(self) -> None:
        self.ask_to_quit(self.tr("quit.text"))

    def build(self, view: View) -> None:
        frame = view.frame
        header, rest = frame.area.cut_top(HEADER + 4, frame.space if frame.compact or not frame.wide else 34)
        if frame.wide:
            start, links, body = action_row(frame, rest)
            card, choices = body.cut_right(start.w, start.x - links.right)
        else:
            start, rest = rest.cut_bottom(frame.main_height, frame.space)
            links, body = rest.cut_bottom(frame.main_height, frame.space)
            card, choices = body.cut_bottom(max(312, body.h * 0.39), frame.space)
        presets, choices = choices.cut_top(max(128, min(190, choices.h * 0.32)), 6)
        about, sliders = choices.cut_top(max(72, min(96, choices.h - 290)), 6)
        self._build_presets(view, presets)
        self._build_about(view, about)
        self._build_sliders(view, sliders)
        player = self.profile.player._replace(settings=self._shown_settings())
        rating_card(
            view,
            card,
            self.tr,
            player,
            self._set_board,
            rated=not (self.context.settings.fen or view.settings.from_play),
        )
        self._build_links(view, links)
        main_button(view, start, self.tr("menu.start"), self._start)
        self._build_header(view, header)

    def _build_header(self, view: View, box: Box) -> None:
        tr = self.tr
        corner, box = box.cut_right(2 * theme.TOUCH + 12, 12)
        help_box, quit_box = corner.centred(h=theme.TOUCH).columns(2, 12)
        name = self.profile.player.name
        width = (
            min(view.text_width(name, bold=True) + 60, box.w - 300, 240)
            if name and box.w > 420
            else theme.TOUCH
        )
        player, box = box.cut_right(width, 12)
        shown = name if width > theme.TOUCH else ""
        button(
            view,
            "players",
            player.centred(h=theme.TOUCH),
            shown,
            partial(self.go, Exit.PLAYERS),
            icon="person",
            foreign=True,
        )
        title, tagline = box.cut_top(46)
        view.text(title, tr("app.title"), theme.TITLE, bold=True)
        if self.club.saved:
            view.text(tagline, tr("app.tagline"), colour=theme.MUTED)
        else:
            view.text(tagline, tr("common.not_saved"), colour=theme.BAD, bold=True)
        button(view, "help", help_box, "", partial(self.go, Exit.HELP), icon="help")
        button(view, "quit", quit_box, "", self.close, icon="power")

    def _build_presets(self, view: View, box: Box) -> None:
        for (name, pieces, seconds), cell in zip(
            PRESETS, box.columns(len(PRESETS), view.frame.gap), strict=True
        ):
            chosen = (pieces, seconds) == (
                view.settings.pieces,
                view.settings.seconds,
            ) and not self.context.settings.fen
            title, text = self.tr(f"preset.{name}"), board_text(self.tr, pieces, seconds)
            command = partial(self._set_board, pieces, seconds)
            choice_card(view, f"preset.{name}", cell, PRESET_PIECES[name], title, text, command, chosen)

    def _build_about(self, view: View, box: Box) -> None:
        tr, settings = self.tr, view.settings
        preset = next(
            (name for name, *size in PRESETS if size == [settings.pieces, settings.seconds]), "custom"
        )
        about, leaderboard = tr(f"about.{preset}"), leaderboard_for(settings.pieces)
        counts = (
            tr("menu.counts", leaderboard=tr(LEADERBOARDS[leaderboard].title))
            if leaderboard
            else tr("menu.no_leaderboard")
        )
        if settings.from_play:
            about, leaderboard, counts = tr("about.play"), None, tr("menu.unrated")
        if self.context.settings.fen:
            about, leaderboard, counts = tr("about.given"), None, tr("menu.unrated")
        style, box = box.cut_right(170, 12)
        self._build_style(view, style.centred(h=theme.TOUCH))
        one_line = view.text_width(about) <= box.w
        upper, lower = box.centred(h=50 if one_line else 66).cut_top(25 if one_line else 42)
        view.text(upper, about, colour=theme.MUTED, wrap=True)
        view.text(lower, counts, colour=theme.GOOD if leaderboard else theme.ACCENT)

    def _build_style(self, view: View, box: Box) -> None:
        blank_button(view, "style", box, self._switch_style)
        mark, words = box.inset(12, 5).cut_right(22, 4)
        label, value = words.rows((4, 5))
        view.text(label, self.tr("style.title"), theme.SMALL, theme.MUTED)
        view.text(value, self.tr("style.play" if view.settings.from_play else "style.random"), bold=True)
        view.icon(mark, "swap", theme.MUTED)

    def _switch_style(self) -> None:
        settings = self.context.settings
        if settings.from_play:
            self.profile.change_settings(fen="", style="random")
        else:
            self.profile.change_settings(
                fen="", style="play", pieces=max(settings.pieces, LEAST_PIECES_FROM_PLAY)
            )

    def _build_sliders(self, view: View, box: Box) -> None:
        tr, settings, change = self.tr, self._shown_settings(), self.profile.change_settings
        view.card(box)
        upper, lower = box.inset(view.frame.padding, 8).rows(2)
        sizes, resize = range(MIN_PIECES, MAX_PIECES + 1), partial(self._set_board, seconds=settings.seconds)
        slider(view, "pieces", upper, tr("menu.pieces"), str(settings.pieces), settings.pieces, sizes, resize)
        seconds_slider(view, lower, tr, settings.seconds, lambda n: change(seconds=n))

    def _build_links(self, view: View, box: Box) -> None:
        links = {"train": Exit.TRAIN, "leaderboard": Exit.LEADERBOARD, "settings": Exit.SETTINGS}
        for (link, way), cell in zip(links.items(), box.columns(len(links), view.frame.gap), strict=True):
            button(view, link, cell, self.tr(f"{link}.title"), partial(self.go, way))

    def _shown_settings(self) -> Settings:
        settings, given = self.context.settings, self.context.settings.fen
        if not given:
            return settings
        return settings._replace(pieces=max(MIN_PIECES, min(MAX_PIECES, count_pieces(given))))

    def _set_board(self, pieces: int, seconds: int) -> None:
        self.profile.change_settings(fen="", pieces=pieces, seconds=seconds)

    def _start(self) -> None:
        self.play(menu_mode(self.context.settings))
