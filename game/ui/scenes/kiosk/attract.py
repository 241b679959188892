"""The screen of an idle kiosk, which is already a game: a piece vanishes, and the first touch says which."""

import math
from enum import Enum, auto
from functools import partial
from random import Random

from game.config.bindings import STEERING
from game.config.branding import in_language
from game.i18n import Translator, translator
from game.logic.kiosk.teaser import make_teaser
from game.logic.leaderboard.boards import LEADERBOARDS, PERIODS, Entry
from game.ui import entrances, theme
from game.ui.board.marks import draw_badge
from game.ui.board.pieces import show_piece
from game.ui.engine.layout import Box, Frame
from game.ui.engine.line_breaks import pieces
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.input.intents import Intent, Pointer, Scroll, Signal, Touch
from game.ui.input.mouse_movement import MouseMovement
from game.ui.panels.podium import name_steps
from game.ui.scenes.kiosk.panels import brand
from game.ui.scenes.kiosk.panels.tilted_board import TiltedBoard
from game.ui.scenes.kiosk.start import StartScene
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import WELL, Look, blank_button, bright, button, raised
from game.ui.widgets.confetti import confetti

SHOW_MS, ASK_MS, REVEAL_MS, VERDICT_MS = 4000, 10_000, 2000, 1600
PAGE_MS = SHOW_MS + ASK_MS + REVEAL_MS
_BEAT_MS = 2000
"""Long enough for the loop to doze between two."""
_DRIFT, _HEADLINE = 10, 66
_EXCLAMATION = {"!", "\uff01"}


class TeaserStep(Enum):
    SHOW = auto()
    ASK = auto()
    REVEAL = auto()


class AttractScene(Scene):
    screen = "attract"
    may_idle = False
    uses_banner = True

    _rays: tuple[Box | None, int] = (None, 0)
    """The source and page of the background on show."""

    def enter(self) -> None:
        self._mouse = MouseMovement()
        self._targets: list[Box] = []
        self._frame: Frame | None = None
        self._best: tuple[str, str, tuple[Entry, ...]] | None = None
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page, self._page_at, self._read = page, self.context.now, False
        self._ask_until = self._page_at + SHOW_MS + ASK_MS
        self._chosen = ""
        self.teaser = make_teaser(Random(self.club.clock() + page))

    @property
    def step(self) -> TeaserStep:
        now = self.context.now
        if now < self._page_at + SHOW_MS:
            return TeaserStep.SHOW
        return TeaserStep.ASK if now < self._ask_until else TeaserStep.REVEAL

    @property
    def _language(self) -> Translator:
        """Every second page speaks the default language, and the others take turns between."""
        others = [code for code in self.kiosk.languages if code != self.tr.code]
        return translator(others[self._page // 2 % len(others)]) if others and self._page % 2 else self.tr

    def update(self) -> None:
        since = self.context.now - self._ask_until
        if self._chosen and since >= VERDICT_MS:
            self.wake()
        elif since >= REVEAL_MS:
            self._turn_to(self._page + 1)
        # The command line, or a second kiosk on the folder, may have changed them.
        if not self._read and not self.club.worker.busy():
            self._best, self._read = self._find_best(), True

    def scores_changed(self) -> None:
        self._best = self._find_best()

    def _find_best(self) -> tuple[str, str, tuple[Entry, ...]] | None:
        """A leaderboard that has names on it, for the latest period that has any."""
        tables = self.club.leaderboards.read()
        for period in PERIODS:
            found = [
                (name, period, self.kiosk.ranking(tables, name, period)) for name in self.kiosk.leaderboards
            ]
            if filled := [each for each in found if each[2]]:
                return filled[self._page % len(filled)]
        return None

    @property
    def _beat(self) -> int:
        return 0 if self.context.settings.reduced_motion else (self.context.now - self._page_at) // _BEAT_MS

    def pulse(self) -> object:
        return self._page, self.step, self._beat, self._read

    def intercept(self, intent: Intent) -> bool:
        """What aims at a control goes to it, and anything else opens the start screen."""
        asking = self.step is TeaserStep.ASK
        if isinstance(intent, Pointer):
            moved = self._mouse.has_moved(intent.position)
            if intent.touch is Touch.HOVER and asking:
                self._mouse.rest = intent.position
            elif intent.touch is Touch.HOVER and moved and not self._chosen:
                self.wake()
            if intent.touch is not Touch.PRESS:
                return False
            aimed = self._is_on_a_control(intent.position)
        elif isinstance(intent, Signal | Scroll):
            bindings = self.kiosk.config.bindings
            aimed = (
                asking
                and isinstance(intent, Signal)
                and any(intent.name in bindings[way] for way in STEERING)
            )
        else:
            return not (asking and intent in STEERING)
        if aimed and asking:
            # Nobody is hurried who has begun to choose.
            self._ask_until = max(self._ask_until, self.context.now + ASK_MS // 2)
        elif not aimed and not (self._chosen and self.context.now - self._ask_until < VERDICT_MS // 3):
            self.wake()
        return not aimed

    def _is_on_a_control(self, position: tuple[int, int]) -> bool:
        x, y = (value / (self._frame.scale if self._frame else 1) for value in position)
        return any(box.x <= x < box.right and box.y <= y < box.bottom for box in self._targets)

    def _choose(self, letter: str) -> None:
        self._chosen, self._ask_until = letter, self.context.now
        self.context.audio.play("perfect" if letter == self.teaser.answer else "place")

    def _layout(self, frame: Frame) -> tuple[Box, Box, Box, Box]:
        """The nameplate, board, languages and words. They drift and change sides from page to page."""
        page = self._page
        area = frame.area.inset(4).moved(_DRIFT * math.sin(page * 2.4), _DRIFT * math.cos(page * 1.7))
        if frame.banner and frame.banner.h > 0.6 * frame.banner.w:
            # Nobody need reach the board, so it stands high, where it is seen from afar.
            high = frame.banner.inset(40, 16).moved(area.x - frame.area.x, area.y - frame.area.y + 12)
            plate, board = high.cut_top(110, 8)
            foot, words = area.cut_bottom(theme.TOUCH, 12)
            # A shift of one square turns light to dark.
            shift = min(board.w, board.h) / 18 * (1 if page % 2 else -1)
            return plate, board.moved(shift, 0), foot, words.centred(760).moved(-shift, 0)
        if frame.wide:
            area = area if frame.compact else area.inset(0, -12)
            board, words = (area.cut_right if page % 2 else area.cut_left)(area.w * 0.55, 32)
            plate, board = board.cut_top(0 if frame.banner else brand.HEIGHT)
            foot, board = board.cut_bottom(theme.TOUCH)
        else:
            plate, area = area.cut_top(0 if frame.banner else brand.HEIGHT, 4)
            foot, area = area.cut_bottom(theme.TOUCH, 12)
            board, words = (area.cut_bottom if page % 2 else area.cut_top)(min(area.w, area.h * 0.5), 4)
        if frame.banner:
            plate = (
                frame.banner.inset(40, 16).centred(h=110).moved(area.x - frame.area.x, area.y - frame.area.y)
            )
        return plate, board, foot, words

    def wake(self) -> None:
        self.go(to(StartScene, self._rays))

    def build(self, view: View) -> None:
        tr, frame = self._language, view.frame
        view.language = tr.code
        plate, board, foot, words = self._layout(frame)
        self._frame, self._targets = frame, []
        self._rays = board, self._page
        brand.rays(view, self.kiosk, *self._rays)
        brand.nameplate(view, plate, self.kiosk, tr, theme.HERO if frame.banner else theme.FIGURE)
        self._build_board(view, TiltedBoard(view.square(board), 4 if self._page % 2 else -4))
        self._build_words(view, words, tr)
        self._build_foot(view, foot, tr)

    def floating(self, view: View) -> None:
        if self._chosen == self.teaser.answer:
            confetti(view, self._layout(view.frame)[1], self.context.now - self._ask_until)

    def _build_board(self, view: View, board: TiltedBoard) -> None:
        accent, hidden = self.kiosk.palette.accent, self.teaser.square
        board.draw(view, accent)
        if self.step is not TeaserStep.SHOW:
            board.light(view, hidden, accent)
        for square, letter in self.teaser.pieces.items():
            if square != hidden or self.step is not TeaserStep.ASK:
                board.draw_piece(view, square, letter)
        if self.step is TeaserStep.ASK:
            disc = view.frame.units(board.around(hidden, 0.74))
            view.card(disc, theme.BACKDROP[0], disc.w)
            view.text(disc, "?", disc.h * 0.62, accent, bold=True, align="centre")

    def _build_words(self, view: View, box: Box, tr: Translator) -> None:
        frame, asking = view.frame, self.step is TeaserStep.ASK
        welcome = in_language(self.kiosk.config.welcome, tr.code)
        unit = min(1.0, box.h / (720 if frame.wide or self._best else 540))
        heights = (170 * unit if frame.wide else 68, max(100, 160 * unit), 40, 76 if welcome else 50)
        # Without names, the words stand in the middle.
        box = box if self._best else box.centred(h=sum(heights) + 70)
        best, box = box.cut_bottom(max(0, min(220, box.h - sum(heights) - 24)) if self._best else 0, 8)
        headline, tiles, invitation, note = box.centred(h=sum(heights) + 50).spread(*heights)
        verdict = "right" if self._chosen == self.teaser.answer else "shown"
        key = {TeaserStep.SHOW: "watch", TeaserStep.ASK: "ask", TeaserStep.REVEAL: verdict}[self.step]
        self._build_headline(view, headline, tr(f"attract.{key}"))
        if self.step is TeaserStep.SHOW:
            emblem(view, tiles, "eye", self.kiosk.palette.accent)
        else:
            self._build_tiles(view, tiles.centred(3 * tiles.h + 40))
        if not self._chosen:
            call = (
                ("attract.pick" if self.context.on_stick else "attract.touch") if asking else "kiosk.invite"
            )
            view.text(invitation, tr(call), theme.FIGURE, bold=True, align="centre")
        # The operator's words take turns with the game's own.
        text = welcome if welcome and not asking else tr("attract.no_chess")
        view.text(note, text, theme.LARGE, align="centre", wrap=True, top=True, foreign=text == welcome)
        if self._best:
            name, period, entries = self._best
            title = tr("attract.best", board=LEADERBOARDS[name].title, period=tr(f"leaderboard.{period}"))
            name_steps(view, best.centred(520), title, entries)

    def _build_headline(self, view: View, box: Box, text: str) -> None:
        """On two lines where they fit, with the last word in the accent."""
        words = pieces(text.replace(" ?", "\u00a0?").replace(" !", "\u00a0!"))
        width = partial(view.text_width, size=_HEADLINE, bold=True)
        splits = [[words[:at], words[at:]] for at in range(1, len(words))] if box.h > 100 else []
        # Between two sentences, if there are two.
        splits = [split for split in splits if _EXCLAMATION & set(split[0][-1])] or splits
        lines = min(
            splits or [[words]], key=lambda split: max(width("".join(line).strip()) for line in split)
        )
        widest = max(width("".join(line).strip()) for line in lines) + 16
        size = int(min(_HEADLINE * min(1, 0.94 * box.w / widest), box.h / len(lines) / 1.15))
        for line, row in zip(lines, box.centred(h=len(lines) * size * 1.15).rows(len(lines)), strict=True):
            whole = "".join(line).strip()
            # A last line without spaces is all in the accent.
            plain, _, last = whole.rpartition(" ") if line is lines[-1] else (whole, "", "")
            parts = [part for part in ((plain, theme.TEXT), (last, self.kiosk.palette.accent)) if part[0]]
            widths = [view.text_width(part, size, bold=True) + 1 for part, _ in parts]
            cells = row.centred(sum(widths) + size / 5 * (len(parts) - 1)).columns(widths, size / 5)
            for (part, colour), cell in zip(parts, cells, strict=True):
                view.text(cell, part, size, colour, bold=True)

    def _build_tiles(self, view: View, box: Box) -> None:
        choices, answer, accent = self.teaser.choices, self.teaser.answer, self.kiosk.palette.accent
        for index, (letter, cell) in enumerate(zip(choices, box.columns(len(choices), 20), strict=True)):
            if self.step is TeaserStep.ASK:
                look = bright(theme.TILE_LIT if self._beat % len(choices) == index else theme.TILE)
                face = blank_button(view, f"answer.{index}", cell, partial(self._choose, letter), look).face
                self._targets.append(cell)
            else:
                look = Look(accent if letter == answer else theme.TILE, theme.ON_ACCENT)
                face = raised(view, cell, look, letter == self._chosen, False)
            show_piece(view, face.inset(8), letter)
            if self.step is TeaserStep.REVEAL and letter in (answer, self._chosen):
                corner = face.cut_top(44)[0].cut_right(44)[0].moved(8, -8)
                draw_badge(view, view.square(corner), "correct" if letter == answer else "wrong")
        view.first_focus = "answer.1"

    def _build_foot(self, view: View, box: Box, tr: Translator) -> None:
        codes = list(dict.fromkeys((tr.code, *self.kiosk.languages)))
        price = brand.credit_line(self.kiosk, tr)
        if len(codes) > 1:
            most = 1 if price else 3
            names = " · ".join(translator(code)("language.name") for code in codes[:most])
            names += f" +{len(codes) - most}" * (len(codes) > most)
            width = min(box.w, view.text_width(names, theme.LARGE, bold=True) + 76)
            pill, box = box.cut_left(width, 12) if price else (box.centred(width), box)
            command = partial(self.go, (to(StartScene), entrances.LANGUAGE))
            button(
                view,
                "language",
                pill,
                names,
                command,
                icon="globe",
                look=WELL,
                size=theme.LARGE,
                foreign=True,
            )
            self._targets.append(pill)
        if price:
            view.text(box, price, theme.LARGE, bold=True, align="centre", wrap=True)
