"""The base of a screen that is laid out around one board."""

from game.logic.commands import Leave
from game.logic.journey.levels import World, world_at
from game.logic.round.challenge import Rules
from game.ui import theme
from game.ui.board.layout import round_layout
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.view import View
from game.ui.panels.landscape import draw_scenery
from game.ui.shell.scene import Scene
from game.ui.widgets.dialog import stay_or


class BoardScene(Scene):
    """The base of the screens that show a round's chess board."""

    world: World | None = None
    """The world whose scenery it was built in. Outside the header, a text then needs a card under it."""

    def fading_areas(self, frame: Frame) -> list[Area]:
        """The areas around the board. To fade that would change the study time or give the answer away."""
        if self.world:
            return []  # the scenery stands still from one screen to the next
        (x, y, side, _), (width, height) = round_layout(frame).board, frame.size
        rim = frame.length(theme.RIM_WIDTH)
        top, right, bottom = y - rim, x + side + rim, y + side + rim
        beside = [(0, top, x - rim, bottom - top), (right, top, width - right, bottom - top)]
        return [(0, 0, width, top), *beside, (0, bottom, width, height - bottom)]

    def stop_mode(self) -> None:
        # A result may be a past one, opened while something else was in play.
        self.context.activity = self.context.rounds
        self.context.send(Leave())
        self.end_mode()

    def stop_between_rounds(self) -> None:
        """Leave the mode, after a question if that cuts a run short."""
        tr, mode = self.tr, self.session.mode
        if mode.is_run and not mode.finished:
            self.ask(stay_or(tr, "stop.title", tr(mode.stop_warning), "stop.confirm", self.stop_mode))
        else:
            self.stop_mode()

    def face_player(self, view: View, rules: Rules) -> None:
        """Begin a build: turn the board to the player's side, and draw the scenery if the round has one."""
        self.world = world_at(rules.world)
        if self.world:
            draw_scenery(view, view.frame.whole, self.world)
        if rules.black_side:
            view.settings = view.settings._replace(black_side=True)

    def draw_caption(self, view: View, box: Box, caption: str, colour: str = theme.MUTED) -> None:
        # A larger caption of one line takes its room from the margin above it.
        more = view.grown(theme.BODY) - theme.BODY if box.h < 2 * theme.BODY else 0
        view.text(box._replace(y=box.y - more, h=box.h + more), caption, theme.BODY, colour, wrap=True)
