"""The page of Settings that fits the game to a player's ears, eyes and hands."""

from game.logic.players.player import SPEECH_SPEEDS, Speech
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import to
from game.ui.panels import eyes
from game.ui.scenes.home.one_switch import OneSwitchScene
from game.ui.shell.scene import Scene
from game.ui.widgets import slider
from game.ui.widgets.badges import with_emblem
from game.ui.widgets.button import choice_row, main_button, switch

_HEADING = 48


class AccessScene(Scene):
    screen = "access"

    def pulse(self) -> object:
        return self.context.voice.available

    def build(self, view: View) -> None:
        frame = view.frame
        main, _, body = self.page(view, self.tr("access.title"))
        # Each card with its share of the height. In a wide window the first has a column to itself.
        cards = {self._build_speech: 3.3, self._build_eyes: 3, self._build_hands: 1}
        shares = tuple(cards.values())
        if frame.wide:
            first, rest = body.columns(2, frame.space)
            boxes = [first, *rest.rows(shares[1:], frame.space)]
        else:
            boxes = body.rows(shares, frame.space)
        for build, box in zip(cards, boxes, strict=True):
            view.card(box)
            build(view, box.inset(frame.padding))
        main_button(view, main, self.tr("common.done"), self.close)

    def _build_speech(self, view: View, box: Box) -> None:
        tr, settings = self.tr, view.settings
        stacked = len(Speech) if view.frame.wide else 1
        choice, speed, note = box.spread(_HEADING + 8 + stacked * theme.TOUCH + 1, slider.HEIGHT, 44)
        heading, choice = choice.cut_top(_HEADING, 8)
        view.text(
            with_emblem(view, heading, "speech", theme.ACCENT), tr("speech.title"), bold=True, spoken=""
        )
        levels = [(level.value, tr(f"speech.{level}")) for level in Speech]
        choice_row(view, "speech", choice, levels, settings.speech, self._set_level, tr("speech.title"))
        step, shown = SPEECH_SPEEDS.index(settings.speech_speed), tr("unit.percent", n=settings.speech_speed)
        steps = range(len(SPEECH_SPEEDS))
        slider.slider(view, "speech_speed", speed, tr("speech.speed"), step, steps, self._set_speed, shown)
        if self.context.voice.available is False:
            view.text(note, tr("speech.no_voice"), colour=theme.BAD, wrap=True)
        else:
            view.text(note, " ".join(self.key_hint("speech.key")), colour=theme.MUTED, wrap=True)

    def _build_eyes(self, view: View, box: Box) -> None:
        rows = box.spread(eyes.SIZE_HEIGHT, theme.TOUCH, theme.TOUCH)
        eyes.text_size_choice(view, rows[0], self.tr, self.setter("text_size"))
        eyes.contrast_switch(view, rows[1], self.tr, self.setter("high_contrast"))
        row = with_emblem(view, rows[2], "calm", theme.PINK).inset(-14, 0)
        text, on = self.tr("settings.reduced_motion"), view.settings.reduced_motion
        switch(view, "reduced_motion", row, text, on, self.setter("reduced_motion"))

    def _build_hands(self, view: View, box: Box) -> None:
        row = with_emblem(view, box.centred(h=theme.TOUCH), "target", theme.GREEN)
        self.link(view, "hands", row, "scan.title", to(OneSwitchScene), size=theme.LARGE)

    def _set_level(self, level: str) -> None:
        self.profile.change_settings(speech=level)
        self._give_sample()

    def _set_speed(self, step: int) -> None:
        self.profile.change_settings(speech_speed=SPEECH_SPEEDS[step])
        self._give_sample()

    def _give_sample(self) -> None:
        """Let the player hear the choice. With everything on, the control speaks for itself."""
        voice = self.context.voice
        voice.stop()
        if not voice.says_everything:
            voice.say(self.tr("help.study.text"))
