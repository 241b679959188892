"""The screen of an idle kiosk, which is already a game: it asks a question, and the first touch answers."""

import math
from enum import Enum, auto
from functools import partial
from random import Random

from game.config.bindings import STEERING
from game.config.branding import in_language
from game.i18n import Translator, language_name, translator
from game.logic.commands import Put
from game.logic.kiosk.teaser import SECONDS, make_teaser
from game.logic.leaderboard.boards import LEADERBOARDS, PERIODS, Entry
from game.logic.position.fen import placement_of
from game.logic.round.question import BLANK_MS, Answered, Question
from game.logic.round.record import answer_in
from game.logic.round.round import Round
from game.logic.round.round_view import Phase
from game.ui import entrances, theme
from game.ui.engine.layout import Box, Frame
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.input.intents import Intent, Pointer, Scroll, Signal, Touch
from game.ui.input.mouse_movement import MouseMovement
from game.ui.panels.podium import name_steps
from game.ui.panels.question_pictures import choice_tiles, mystery_disc, tile_cells, verdict_picture
from game.ui.scenes.kiosk.panels import brand
from game.ui.scenes.kiosk.panels.tilted_board import TiltedBoard
from game.ui.scenes.kiosk.start import StartScene
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import WELL, button
from game.ui.widgets.confetti import confetti
from game.ui.widgets.headline import headline
from game.wording import words_for

SHOW_MS, ASK_MS, REVEAL_MS, VERDICT_MS = SECONDS * 1000, 10_000, 2000, 1600
PAGE_MS = SHOW_MS + BLANK_MS + ASK_MS + REVEAL_MS
_BEAT_MS = 2000
"""Long enough for the loop to doze between two."""
_DRIFT, _HEADLINE = 10, 66


class TeaserStep(Enum):
    SHOW = auto()
    BLANK = auto()
    ASK = auto()
    REVEAL = auto()


class AttractScene(Scene):
    screen = "attract"
    loops = True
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
        self._ask_until = self._page_at + PAGE_MS - REVEAL_MS
        self._round = Round(make_teaser(Random(self.club.clock() + page)), self._page_at, counted_in=False)

    @property
    def question(self) -> Question:
        assert self._round.challenge.question is not None
        return self._round.challenge.question

    @property
    def _chosen(self) -> bool:
        return self._round.is_over

    @property
    def _answered(self) -> Answered:
        return Answered(self._round.challenge.fen, self.question, answer_in(self._round.edits))

    @property
    def step(self) -> TeaserStep:
        if self.context.now >= self._ask_until:
            return TeaserStep.REVEAL
        return {Phase.STUDY: TeaserStep.SHOW, Phase.BLANK: TeaserStep.BLANK}.get(
            self._round.phase, TeaserStep.ASK
        )

    @property
    def _language(self) -> Translator:
        """Every second page speaks the default language, and the others take turns between."""
        others = [code for code in self.kiosk.languages if code != self.tr.code]
        return translator(others[self._page // 2 % len(others)]) if others and self._page % 2 else self.tr

    def update(self) -> None:
        self._round.advance(self.context.now)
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
                and intent.name not in self.kiosk.config.switch_keys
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
        self._round.obey(Put(self.question.square, letter), self.context.now)
        self._ask_until = self.context.now
        self.context.audio.play("perfect" if self._answered.right else "place")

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
        if self._answered.right:
            confetti(view, self._layout(view.frame)[1], self.context.now - self._ask_until)

    def _build_board(self, view: View, board: TiltedBoard) -> None:
        accent, step, question = self.kiosk.palette.accent, self.step, self.question
        board.draw(view, accent)
        if step is TeaserStep.BLANK:
            return
        if step is not TeaserStep.SHOW:
            board.light(view, question.square, accent)
        fen = question.fen if step is TeaserStep.ASK else self._round.challenge.fen
        for square, letter in placement_of(fen).items():
            board.draw_piece(view, square, letter)
        if step is TeaserStep.ASK:
            mystery_disc(view, view.frame.units(board.around(question.square, 0.74)), accent)

    def _build_words(self, view: View, box: Box, tr: Translator) -> None:
        frame, asking = view.frame, self.step is TeaserStep.ASK
        welcome = in_language(self.kiosk.config.welcome, tr.code)
        unit = min(1.0, box.h / (720 if frame.wide or self._best else 540))
        heights = (170 * unit if frame.wide else 68, max(100, 160 * unit), 40, 76 if welcome else 50)
        # Without names, the words stand in the middle.
        box = box if self._best else box.centred(h=sum(heights) + 70)
        best, box = box.cut_bottom(max(0, min(220, box.h - sum(heights) - 24)) if self._best else 0, 8)
        title, tiles, invitation, note = box.centred(h=sum(heights) + 50).spread(*heights)
        accent, answered = self.kiosk.palette.accent, self._answered
        if asking:
            headline(view, title, tr("question.gone"), _HEADLINE, accent)
            choices = self.question.choices
            choice_tiles(view, tiles, choices, self._choose, self._beat % len(choices))
            self._targets += tile_cells(tiles, len(choices))
        elif self.step is TeaserStep.REVEAL:
            headline(view, title, tr(words_for(answered)), _HEADLINE, accent)
            verdict_picture(view, tiles, answered)
        else:
            headline(view, title, tr("attract.watch"), _HEADLINE, accent)
            emblem(view, tiles, "eye", accent)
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
            label = tr("attract.best", board=LEADERBOARDS[name].title, period=tr(f"leaderboard.{period}"))
            name_steps(view, best.centred(520), label, entries)

    def _build_foot(self, view: View, box: Box, tr: Translator) -> None:
        codes = list(dict.fromkeys((tr.code, *self.kiosk.languages)))
        price = brand.credit_line(self.kiosk, tr)
        if len(codes) > 1:
            most = 1 if price else 3
            names = " · ".join(language_name(code) for code in codes[:most])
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
