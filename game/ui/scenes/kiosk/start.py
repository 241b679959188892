"""A kiosk's start screen: a few big choices."""

import math
from functools import partial

from game.club.activities import KIOSK_CHOICES
from game.colours import PRESET_PICTURES
from game.config.bindings import Action
from game.config.branding import in_language
from game.logic.leaderboard.boards import LEADERBOARDS
from game.ui import entrances, theme
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.view import View
from game.ui.exits import Exit, Way, to
from game.ui.panels.choice import choice_card, choice_tile
from game.ui.scenes.kiosk.eyes import EyesScene
from game.ui.scenes.kiosk.panels import brand
from game.ui.seats.layouts import layouts
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.wording import board_text

_MOST_IN_A_ROW, _MOST_IN_A_COLUMN, _IN_THREE_AND_FOUR = 5, 7, 7


def _card_cells(frame: Frame, box: Box, count: int) -> list[Box]:
    gap = frame.gap
    if frame.wide and count <= _MOST_IN_A_ROW:
        return box.centred(340 * count, 420).columns(count, gap)
    if frame.wide and count == _IN_THREE_AND_FOUR:
        upper, lower = box.centred(h=540).rows(2, gap)
        return [*_centred(upper, 3, 4, gap), *lower.columns(4, gap)]
    # Several rows are too low for upright cards.
    columns = 3 if frame.wide else 1 if count <= _MOST_IN_A_COLUMN else 2
    rows = math.ceil(count / columns)
    room = box.centred(h=min(230, box.w / columns / 2) * rows)
    cells = []
    for index, row in enumerate(room.rows(rows, gap)):
        cells += _centred(row, min(columns, count - index * columns), columns, gap)
    return cells


def _centred(row: Box, count: int, columns: int, gap: float) -> list[Box]:
    """Cells as wide as those of a full row of `columns`."""
    return row.inset((row.w + gap) * (columns - count) / columns / 2, 0).columns(count, gap)


class StartScene(Scene):
    screen = "start"
    uses_banner = True

    def __init__(self, context: Context, rays: tuple[Box | None, int] | None = None) -> None:
        """`rays` are those of the attract screen, if it came before. They stay, as they are slow to draw."""
        super().__init__(context)
        self._rays, self._woken = rays or (None, 0), bool(rays)

    def enter(self) -> None:
        self._modes = self.kiosk.choices(self.profile)

    def leave(self) -> None:
        self._woken = False

    def fading_areas(self, frame: Frame) -> list[Area]:
        """A fade comes out of the dark, which after the bright attract screen would be a blink."""
        return [] if self._woken else super().fading_areas(frame)

    def close(self) -> None:
        """Ignore Back, since this is the first screen."""

    def act(self, action: Action) -> None:
        if action is Action.OPERATOR:
            self.go(entrances.OPERATOR)

    def build(self, view: View) -> None:
        tr, frame, kiosk = self.tr, view.frame, self.kiosk
        welcome = in_language(kiosk.config.welcome, tr.code)
        brand.rays(view, kiosk, *self._rays)
        # On a tall screen a welcome takes two lines.
        air = 16 if welcome and not frame.wide else 0
        header, rest = frame.area.cut_top((112 if frame.compact else 150) + air, frame.space)
        if frame.banner:
            header, rest = frame.banner.inset(40, 0).centred(h=170), frame.area
        plate, line = header.cut_top(brand.HEIGHT if frame.compact else 88, 4 + air)
        brand.nameplate(view, plate, kiosk, tr, 52)
        greeting = welcome or tr("kiosk.choose")
        view.text(line, greeting, theme.LARGE, align="centre", wrap=True, foreign=bool(welcome))
        if price := brand.credit_line(kiosk, tr):
            row, rest = rest.cut_bottom(28, frame.gap)
            view.text(row, price, theme.LARGE, bold=True, align="centre")
        links, cards = rest.cut_bottom(
            frame.main_height * (1 if frame.wide else 2) + (0 if frame.wide else frame.gap), frame.space
        )
        modes = self._modes
        # A duel that is the only choice stays, and then says what it lacks.
        alone = tuple(word for word in modes if KIOSK_CHOICES[word].seats == 1)
        modes = modes if layouts(frame) else alone or modes
        for word, cell in zip(modes, _card_cells(frame, cards, len(modes)), strict=True):
            self._build_choice(view, cell, word)
        self._build_links(view, links)

    def _build_choice(self, view: View, box: Box, word: str) -> None:
        tr, row, board = self.tr, KIOSK_CHOICES[word], LEADERBOARDS.get(word)
        if board and (preset := board.preset):
            picture, colour = PRESET_PICTURES[word]
            text = board_text(tr, preset.pieces, preset.seconds)
        else:
            picture, colour = row.icon, getattr(theme, row.colour)
            text = tr(f"about.{row.name}" if board else f"kiosk.{row.name}")
        command = partial(self.play_for, word) if board else partial(self.play, row.name)
        if row.set_up:
            command = partial(self.go, entrances.named(row.set_up))
        # Half as high as a full card, an upright one needs a tile's room for text.
        draw = choice_tile if view.frame.wide and box.w < 1.9 * box.h < 520 else choice_card
        draw(view, word, box, picture, tr((board or row).title), text, command, False, colour)

    def _build_links(self, view: View, box: Box) -> None:
        gap = view.frame.gap
        links: list[tuple[str, Way, str, str]] = [("help", entrances.HELP, "help.title", "help")]
        if self.context.policy.leaderboards:
            links.insert(0, ("leaderboard", entrances.LEADERBOARD, "leaderboard.title", "trophy"))
        if len(self.context.policy.languages) > 1:
            links.append(("language", entrances.LANGUAGE, "language.name", "globe"))
        links.append(("eyes", to(EyesScene), "access.title", "eye"))
        if self.session.has_played:
            links.append(("fresh", entrances.NEXT_VISITOR, "kiosk.new_player", "person"))
        counts = (
            [len(links)] if view.frame.wide else [2, len(links) - 2] if len(links) > 2 else [1] * len(links)
        )
        cells = [
            cell
            for count, row in zip(counts, box.rows(len(counts), gap), strict=True)
            for cell in row.columns(count, gap)
        ]
        for (key, way, text, icon), cell in zip(links, cells, strict=True):
            self.link(view, key, cell, text, way, icon, size=theme.LARGE)


def next_visitor(context: Context) -> Way:
    """End the visit, and begin another."""
    return Exit.RESTART if context.policy.is_wall else (Exit.RESTART, to(StartScene))
