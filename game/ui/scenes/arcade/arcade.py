"""The foot of the mountain: the player's best climb, and the button that starts another."""

from functools import partial

from game.logic.modes.climb import LIVES, Climb, ascent_to, best_climb
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.scenes.arcade.panels.mountain import Mountain, mountain_card
from game.ui.shell.hub_scene import HubLayout, HubScene
from game.ui.widgets.button import main_button
from game.ui.widgets.hearts import SIDE, hearts
from game.ui.widgets.page import action_row


class ArcadeScene(HubScene):
    screen = "arcade"
    part = "arcade"

    def enter(self) -> None:
        super().enter()
        self._best = best_climb(self.profile.player, self.achievements, self.club.leaderboards.read(own=True))

    def heading(self) -> tuple[str, str]:
        return self.tr("part.arcade"), ""

    def build_part(self, view: View, layout: HubLayout) -> None:
        frame, stage = view.frame, layout.stage
        main, _, body = action_row(frame, layout.body)
        if frame.wide:
            card = body.cut_right(main.w)[0].cut_bottom(340)[0]
            peak = stage._replace(w=card.x - stage.x).cut_top(layout.header.y)[1]
        else:
            card = body.cut_bottom(170)[0]
            peak = stage._replace(h=card.y - stage.y).cut_top(layout.header.bottom)[1]
        mountain = Mountain(peak, ascent_to(self._best))
        mountain.draw(view, stage, len(mountain.climbed))
        mountain.draw_climber(view, len(mountain.climbed), view.settings.avatar)
        self._build_card(view, card)
        main_button(view, main, self.tr("climb.start"), partial(self.play, Climb.name), "climb")

    def _build_card(self, view: View, box: Box) -> None:
        tr = self.tr
        mountain_card(view, box)
        inner = box.inset(20)
        best, rules = inner.rows(2, 16) if view.frame.wide else inner.columns(2, 16)
        if self._best:
            pieces = tr("unit.pieces", n=self._best)
            view.figure(best, tr("climb.best"), pieces, theme.ACCENT, 56, "centre")
        else:
            view.text(
                best, tr("climb.first"), theme.TITLE, theme.ACCENT, bold=True, align="centre", wrap=True
            )
        lives, words = rules.cut_top(SIDE, 4)
        hearts(view, lives, LIVES, LIVES)
        view.text(words, tr("about.climb"), theme.LARGE, align="centre", wrap=True)
