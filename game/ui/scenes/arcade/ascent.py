"""The end of a climb: the player hops up the mountain, beside the day's best."""

from functools import partial

from game.logic.leaderboard.boards import Entry, best_of_each, ranked
from game.logic.players.names import same_name
from game.logic.round.summary import ClimbEnd
from game.ui import theme
from game.ui.engine.layout import Box, Frame
from game.ui.engine.view import View
from game.ui.exits import Exit
from game.ui.panels.entry_name import entry_name
from game.ui.panels.links import leaderboard_link
from game.ui.scenes.arcade.panels.mountain import HOP_MS, Mountain, climber_of, mountain_card
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.button import main_button
from game.ui.widgets.confetti import confetti
from game.ui.widgets.page import action_row, close_button

FIRST_HOP_MS = 250
_ROW, _MOST_ROWS = 50, 4


class AscentScene(Scene):
    screen = "summary"
    in_game = True
    shows_score = True
    way_out = Exit.LEAVE

    def __init__(self, context: Context, ending: ClimbEnd) -> None:
        super().__init__(context)
        self._ending, self._ascent, self._from = ending, ending.ascent, context.now + FIRST_HOP_MS
        self._mountain: Mountain | None = None
        """Known once the screen is laid out."""
        self._heard = 0
        self._arrived = False

    def enter(self) -> None:
        placing, store = self.session.placing, self.club.leaderboards
        self._own = placing.entry if placing and self._ending.pieces else None
        self._is_best = bool(self._own and placing and placing.standing and placing.standing.personal_best)
        self._today: tuple[Entry, ...] = ()
        if own := self._own:
            # An entry without a name is not on the leaderboard yet.
            policy = self.context.policy
            today = best_of_each(ranked([own, *policy.of_period(store.read(), own.leaderboard, "today")]))
            self._own = next((best for best in today if same_name(best.name, own.name)), own)
            self._today = policy.shown(today)

    @property
    def _rows(self) -> int:
        return min(_MOST_ROWS, len(self._today))

    @property
    def _hops(self) -> float:
        most = len(self._mountain.climbed) if self._mountain else 0
        if self.context.settings.reduced_motion:
            return most
        return min(most, max(0, self.context.now - self._from) / HOP_MS)

    def pulse(self) -> int:
        return int(self._hops)

    def update(self) -> None:
        if not self._mountain or self._arrived:
            return
        if self._hops == len(self._mountain.climbed):
            self._arrived = True
            self.context.audio.play("fanfare" if self._ending.pieces else "poor")
        elif self.pulse() > self._heard:
            self._heard = self.pulse()
            self.context.audio.play(f"note{self._heard}")

    def build(self, view: View) -> None:
        frame = view.frame
        main, card, peak = self._layout(frame)
        self._mountain = mountain = Mountain(peak, self._ascent)
        mountain.draw(view, frame.whole, self.pulse())
        if self._today and self._today[0].pieces > self._ascent.reached:
            mountain.draw_flag(view, self._today[0].pieces, self.tr("climb.today_best"))
        self._build_card(view, card, mountain)
        main_button(view, main, self.tr("climb.again"), partial(self.play, self.session.mode.name), "retry")
        top = frame.area.cut_top(theme.TOUCH)[0]
        close_button(view, top.cut_right(theme.TOUCH)[0], self.close)

    def floating(self, view: View) -> None:
        if self._mountain:
            self._mountain.draw_climber(view, self._hops, climber_of(self.profile))
            if self._ending.pieces:
                arrival = self._from + HOP_MS * len(self._mountain.climbed)
                confetti(view, self._layout(view.frame)[2], self.context.now - arrival)

    def _layout(self, frame: Frame) -> tuple[Box, Box, Box]:
        """The main button, the card and the mountain."""
        main, _, body = action_row(frame, frame.area)
        if frame.wide:
            card = body.cut_right(main.w)[0].cut_top(theme.TOUCH, frame.gap)[1]
            wanted = 300 + (theme.TOUCH + 44 + _ROW * self._rows) * bool(self._own)
            return main, card.cut_bottom(min(card.h, wanted))[0], frame.whole._replace(w=card.x)
        card = body.cut_bottom(290 if frame.compact else 350)[0]
        top = frame.banner.h if frame.banner else 0
        return main, card, frame.whole._replace(y=top, h=card.y - top)

    def _build_card(self, view: View, box: Box, mountain: Mountain) -> None:
        mountain_card(view, box)
        score = inner = box.inset(view.frame.space)
        if self._own:
            if view.frame.wide:
                table, score = inner.cut_bottom(min(inner.h * 0.56, theme.TOUCH + 34 + _ROW * self._rows), 4)
            else:
                score, table = inner.columns((0.42, 0.58), 12)
            link, table = table.cut_bottom(theme.TOUCH, 8)
            self._build_table(view, table, self._own)
            leaderboard_link(view, self, link)
        self._build_score(view, score, [0, *mountain.climbed][self.pulse()])

    def _build_score(self, view: View, box: Box, height: int) -> None:
        tr, ending = self.tr, self._ending
        caption, rest = box.centred(h=260).cut_top(26)
        verdict, rest = rest.cut_bottom(48 if rest.h > 180 else 40)
        unit, figure = rest.cut_bottom(30)
        if self.club.saved:
            view.text(caption, tr("climb.reached"), theme.LARGE, theme.MUTED, align="centre")
        else:
            view.text(caption, tr("common.not_saved"), colour=theme.BAD, align="centre")
        view.text(figure, str(height), min(120, figure.h * 0.9), theme.ACCENT, bold=True, align="centre")
        view.text(unit, tr("climb.unit", n=height), theme.FIGURE, bold=True, align="centre")
        view.title = f"{tr('climb.reached')} {ending.pieces} {tr('climb.unit', n=ending.pieces)}"
        view.describe(box, view.title, instead=True)
        words, colour = (
            ("result.personal_best", theme.GOOD) if self._is_best else (ending.verdict, theme.MUTED)
        )
        view.say(tr(words), *(() if self.club.saved else (tr("common.not_saved"),)))
        view.text(verdict, tr(words), colour=colour, align="centre", wrap=True)

    def _build_table(self, view: View, box: Box, own: Entry) -> None:
        """The best of the day. The player's own row is always among them."""
        heading, box = box.cut_top(24, 2)
        view.text(heading.inset(14, 0), self.tr("leaderboard.today"), colour=theme.MUTED)
        count = max(1, min(self._rows, int(box.h // (_ROW - 8))))
        places = list(enumerate(self._today, 1))
        shown = [place for place in places if place[0] < count]
        shown += [place for place in places[count - 1 :] if place[1].id == own.id] or places[
            count - 1 : count
        ]
        for (rank, entry), row in zip(
            shown, box._replace(h=min(box.h, count * _ROW)).rows(count), strict=False
        ):
            is_own = entry.id == own.id
            ink = theme.ON_ACCENT if is_own else theme.TEXT
            if is_own:
                view.card(row, theme.ACCENT, 14)
            view.join(row)
            place, rest = row.inset(14, 2).cut_left(42, 2)
            pieces, name = rest.cut_right(36, 6)
            view.text(place, str(rank), theme.LARGE, ink, bold=True)
            who = self.tr("climb.you") if is_own else entry.name
            entry_name(view, name, who, theme.LARGE, ink)
            view.text(pieces, str(entry.pieces), theme.LARGE, ink, bold=True, align="right")
