"""Keeps the stage in step with the window's size, and with the player's text size and contrast."""

from game.club.window import remember_fullscreen
from game.ui.engine import high_contrast, paint
from game.ui.engine.display import Display
from game.ui.engine.layout import Frame, frame_for
from game.ui.shell.context import Context
from game.ui.shell.painter import Painter
from game.ui.shell.stage import Stage

_RESIZE_SETTLE_MS = 120


def frame_of(context: Context, size: tuple[int, int]) -> Frame:
    """The frame in which screens are laid out, for a canvas of this size."""
    return frame_for(size, context.policy.config.controls_height / 100, context.settings.text_size)


class Appearance:
    """How large and how plain the screens are drawn."""

    def __init__(self, context: Context, stage: Stage, display: Display, painter: Painter) -> None:
        self._context, self._stage, self._display, self._painter = context, stage, display, painter
        self._size, self._resized_at = stage.frame.size, 0
        self._shown: tuple[int, bool] | None = None
        self.follow_settings()

    def follow_fullscreen(self) -> None:
        if (wanted := self._context.fullscreen) != self._display.fullscreen:
            self._display.set_fullscreen(wanted)
            remember_fullscreen(self._context.club, wanted)
            self._painter.invalidate()

    def follow_window_size(self, now: int) -> None:
        """Lay out once when a resize has settled, not at every size on the way."""
        size = self._display.canvas.get_size()
        if size != self._size:
            self._size, self._resized_at = size, now
            self._painter.invalidate()
        elif size != self._stage.frame.size and now - self._resized_at >= _RESIZE_SETTLE_MS:
            self._stage.resize(frame_of(self._context, size))

    def follow_settings(self) -> None:
        """The text size and the contrast change in Settings, and with the player or the visitor."""
        settings, kiosk, stage = self._context.settings, self._context.kiosk, self._stage
        if (chosen := (settings.text_size, settings.high_contrast)) == self._shown:
            return
        self._shown, usual = chosen, kiosk.palette.backdrop if kiosk else None
        paint.set_backdrop(high_contrast.BACKDROP if settings.high_contrast else usual)
        if (frame := frame_of(self._context, stage.frame.size)) != stage.frame:
            stage.resize(frame)
        stage.refresh()
        self._painter.invalidate()
