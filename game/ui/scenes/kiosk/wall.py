"""The wall display: the live leaderboards, to be read across a room."""

from game.config.bindings import SHOULDER_STEPS, Action
from game.kiosk.wall_feed import WallFeed
from game.logic.kiosk.wall import MOST_ROWS, Wall, WallPage
from game.logic.leaderboard.boards import LEADERBOARDS, Entry
from game.logic.public_names import split_avatar
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.input.intents import Intent, Pointer, Touch
from game.ui.panels.avatar import show_avatar
from game.ui.panels.entry_name import entry_name
from game.ui.panels.table import MEDALS, short_score
from game.ui.scenes.kiosk.panels import brand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import dots, emblem
from game.ui.widgets.confetti import bursts
from game.ui.widgets.page import close_button
from game.wording import deciding_time

CLOSE_SHOWN_MS, QUESTION_MS = 5000, 20_000
_ROW = 92
_DRIFT = ((0, 0), (6, 3), (0, 6), (-6, 3), (-6, -3), (0, -6), (6, -3))
"""Each page stands a little aside, so that no edge burns into the screen."""
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1, **SHOULDER_STEPS}


class WallScene(Scene):
    screen = "wall"
    loops = True
    may_idle = False
    uses_banner = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._kiosk = context.kiosk
        self.wall = Wall()
        self._feed = WallFeed(context.policy, self.wall)
        self._pointed_at = -CLOSE_SHOWN_MS

    def enter(self) -> None:
        self._feed.update(self.context.now)

    def update(self) -> None:
        now = self.context.now
        self._feed.update(now)
        if self.wall.update(now):
            self.context.audio.play("fanfare")
        if self.dialog and now - self.started >= QUESTION_MS:
            self.close_dialog()

    def pulse(self) -> object:
        return self.wall.turns, self.wall.pages, self.wall.new_leader, self._offers_close

    @property
    def _offers_close(self) -> bool:
        return not self._kiosk and self.context.now - self._pointed_at < CLOSE_SHOWN_MS

    def close(self) -> None:
        if not self._kiosk:
            self.ask_to_quit()

    def act(self, action: Action) -> None:
        if action is Action.OPERATOR and self._kiosk:
            self.go(entrances.OPERATOR)

    def intercept(self, intent: Intent) -> bool:
        if self.dialog:
            return False
        if isinstance(intent, Action) and intent in _STEPS:
            self.wall.turn(self.context.now, _STEPS[intent])
            return True
        if isinstance(intent, Pointer):
            self._pointed_at = self.context.now
            if intent.touch is Touch.PRESS:
                self.wall.turn(self.context.now)
        return False

    def floating(self, view: View) -> None:
        if self.wall.new_leader:
            bursts(view, 3, self.context.now - self.wall.turned_at)

    def build(self, view: View) -> None:
        frame, wall = view.frame, self.wall
        if self._kiosk:
            brand.rays(view, self._kiosk)
        room = frame.whole.inset(24 if frame.compact else 40, 20 if frame.compact else 28).centred(1500)
        foot, body = room.moved(*_DRIFT[wall.turns % len(_DRIFT)]).cut_bottom(brand.HEIGHT, frame.gap)
        if wall.page:
            self._build_page(view, body, wall.page)
        elif wall.is_empty:
            self._build_invitation(view, body)
        if not self._kiosk:
            # It stands still, or it would move from under the finger that turns the page.
            if self._offers_close:
                close_button(view, room.cut_bottom(theme.TOUCH)[0].cut_right(theme.TOUCH)[0], self.close)
            foot = foot.inset(theme.TOUCH + 12, 0)
            view.text(foot, self.context.title, theme.FIGURE, theme.MUTED, bold=True, align="centre")
        else:
            brand.nameplate(view, foot, self._kiosk, self.tr)

    def _build_invitation(self, view: View, box: Box) -> None:
        picture, title, words = box.centred(1100, 560).rows((220, 190, 110), 20)
        emblem(view, picture, "trophy", self.context.widgets.accent)
        view.text(title, self.tr("wall.empty"), theme.HERO, bold=True, align="centre", wrap=True, title=True)
        view.text(words, self.tr("wall.invite"), theme.TITLE, align="centre", wrap=True, top=True)

    def _build_page(self, view: View, box: Box, page: WallPage) -> None:
        tr, frame, wall = self.tr, view.frame, self.wall
        if frame.wide:
            header, box = box.cut_top(92, frame.gap)
            title, period = header.columns((3, 2), 16)
        else:
            header, box = box.cut_top(156, frame.gap)
            title, period = header.rows((96, 60))
        name = tr(LEADERBOARDS[page.leaderboard].title)
        view.text(title, name, theme.HERO, bold=True, align="left" if frame.wide else "centre", title=True)
        when, accent = tr(f"leaderboard.{page.period}"), self.context.widgets.accent
        view.text(period, when, 52, accent, bold=True, align="right" if frame.wide else "centre")
        marks, box = box.cut_bottom(10, frame.gap)
        if len(wall.pages) > 1:
            dots(view, marks.centred(16 * len(wall.pages)), wall.index + 1, len(wall.pages), accent, 16 / 1.2)
        rows = box.rows(max(3, min(MOST_ROWS, int(box.h // _ROW))), 8)
        if leader := wall.new_leader:
            first, second, *rows = rows
            self._build_lead(view, first._replace(h=second.bottom - first.y), leader)
        shown = list(enumerate(page.entries, 1))[bool(leader) :]
        for at, row in enumerate(rows):
            if at < len(shown):
                self._build_row(view, row, *shown[at])
            else:
                view.card(row, theme.CARD, line=3)

    def _build_lead(self, view: View, box: Box, entry: Entry) -> None:
        view.card(box, self.context.widgets.accent)
        cup, rest = box.inset(24, 12).cut_left(min(box.h - 24, box.w / 7), 16)
        avatar, letters = split_avatar(entry.name)
        if avatar:
            show_avatar(view, cup, avatar, theme.CARD)
        else:
            view.icon(cup, "trophy", theme.ON_ACCENT)
        score, words = rest.cut_right(rest.w * 0.26, 12)
        text = self.tr("wall.lead", name=letters)
        view.text(words, text, 60, theme.ON_ACCENT, bold=True, wrap=True, foreign=True)
        view.text(
            score, short_score(entry), min(72, score.w / 2.6), theme.ON_ACCENT, bold=True, align="right"
        )

    def _build_row(self, view: View, box: Box, rank: int, entry: Entry) -> None:
        view.card(box, theme.BUTTON if rank in MEDALS else theme.CARD)
        view.join(box)
        size = min(box.h * 0.62, box.w / 15)
        place, rest = box.inset(18, 6).cut_left(size * 1.25, size / 2.5)
        if rank in MEDALS:
            view.card(place.square(), MEDALS[rank], place.w)
        ink = theme.ON_ACCENT if rank in MEDALS else theme.MUTED
        view.text(place, str(rank), size * 0.75, ink, bold=True, align="centre")
        if view.frame.wide:
            time, rest = rest.cut_right(size * 3.2, 12)
            view.text(time, self.tr.seconds(deciding_time(entry)), size * 0.65, theme.MUTED, align="right")
        score, name = rest.cut_right(size * 3, 12)
        entry_name(view, name, entry.name, size)
        view.text(score, short_score(entry), size, theme.GOOD, bold=True, align="right")
