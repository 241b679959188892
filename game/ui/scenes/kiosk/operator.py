"""The operator's panel: the visits, the takings, the newest names and the machine."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game import __version__
from game.club import UnreadableError, folders
from game.club.calendar import local_time
from game.club.kiosk import visitors, visits
from game.config.bindings import Action
from game.kiosk.system import Power
from game.logic.kiosk.hours import span_text
from game.logic.message import Message, message
from game.ui import theme
from game.ui.engine.layout import Box, Frame
from game.ui.engine.view import View
from game.ui.exits import Exit, to
from game.ui.scenes.kiosk.cleaning import CleaningScene
from game.ui.scenes.kiosk.input_test import InputTestScene
from game.ui.scenes.kiosk.operator_names import NameRows
from game.ui.scenes.kiosk.panels.takings import takings_chart, takings_figures
from game.ui.scenes.kiosk.panels.visits import CHARTS, visit_chart, visit_figures
from game.ui.scenes.kiosk.scores import ScoresScene
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene, cycled
from game.ui.widgets import slider
from game.ui.widgets.button import button, choice_row, main_button
from game.ui.widgets.page import empty_state

_DAYS = 30
_Outcome = tuple[str, Message] | None
"""The key of a notice's title, and its text."""


class OperatorScene(Scene):
    screen = "operator"
    tells_notices = True
    way_out = Exit.RESTART

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab, self._chart = "visits", CHARTS[0]
        self._busy = ""
        """The key of what is under way."""
        self._outcome: Callable[[], _Outcome] | None = None
        """Gives how that has ended, once it has."""
        self._counted = False
        self._untold = self.kiosk.config_fault

    def enter(self) -> None:
        self._names = NameRows(self, self.kiosk.names)
        self.off_frame(self._count, lambda _: setattr(self, "_counted", True))

    def _count(self) -> None:
        self._days, self._sums = visits.last_days(self.club, _DAYS)
        self._rounds = visitors.rounds_since(self.club, self._days[0])
        self.kiosk.coin_box.meter.read()

    def _tabs(self) -> dict[str, Callable[[View, Box], None]]:
        box = self.kiosk.coin_box
        coins = {"coins": self._build_coins} if box.price or box.meter.coins else {}
        return {
            "visits": self._build_visits,
            **coins,
            "names": self._build_names,
            "machine": self._build_machine,
        }

    def leave(self) -> None:
        self.kiosk.save_volume()

    def update(self) -> None:
        if fault := self._untold:
            self._untold = None
            self.tell(fault, "operator.config_title")
        super().update()
        if self._outcome and not self.dialog and (outcome := self._outcome()):
            self._busy, self._outcome = "", None
            title, text = outcome
            self.tell(text, title)

    def pulse(self) -> object:
        return (
            self.club.clock() // 60_000,
            self.context.audio.works,
            self.kiosk.sync and self.kiosk.sync.status,
            self.kiosk.coin_box.credits,
        )

    def act(self, action: Action) -> None:
        self._tab = cycled(list(self._tabs()), self._tab, action)

    def build(self, view: View) -> None:
        tr = self.tr
        main, tabs, body = self.page(view, tr("operator.title"), *self._caption(), others="tools")
        options = [(name, tr(f"operator.tab.{name}")) for name in self._tabs()]
        choice_row(view, "tab", tabs, options, self._tab, partial(setattr, self, "_tab"))
        if self._counted:
            self._tabs()[self._tab](view, body)
        main_button(view, main, tr("common.done"), self.close)

    def _caption(self) -> tuple[str, str]:
        if self._busy:
            return self.tr(self._busy), theme.ACCENT
        version = self.tr("operator.version", version=__version__)
        if self.kiosk.config_fault:
            return self.unless_unsaved(f"{version} · {self.tr('operator.config_title')}", theme.BAD)
        return self.unless_unsaved(version)

    def _build_visits(self, view: View, box: Box) -> None:
        tr, frame = self.tr, view.frame
        figures, save, box = _report_layout(frame, box)
        visit_figures(view, figures, tr, self._days, self._sums)
        view.card(box)
        if self._sums.visits:
            tabs, chart = box.inset(frame.gap).cut_top(theme.TOUCH, frame.gap)
            options = [(name, tr(f"visits.by.{name}")) for name in CHARTS]
            choice_row(view, "chart", tabs, options, self._chart, partial(setattr, self, "_chart"))
            visit_chart(view, chart.inset(frame.gap, 0), tr, self._chart, self._days, self._sums)
        else:
            empty_state(view, box, "chart", tr("visits.none"))
        button(view, "save", save, tr("visits.save"), None if self._busy else self._save, icon="drive")

    def _build_coins(self, view: View, box: Box) -> None:
        tr, coin_box = self.tr, self.kiosk.coin_box
        figures, action, chart = _report_layout(view.frame, box)
        takings_figures(view, figures, tr, self._days, coin_box.meter)
        takings_chart(view, chart, tr, self._days, coin_box)
        give = self._give_credit if coin_box.price else None
        button(view, "service", action, tr("takings.give"), give, icon="coin")

    def _give_credit(self) -> None:
        self.kiosk.coin_box.give_service_credit()
        self.context.audio.play("star1")

    def _save(self) -> None:
        def read() -> str | Message:
            try:
                return visits.as_csv(self.club)
            except UnreadableError as error:
                return error.cause

        def write(text: str) -> Path | None:
            drives = [place.path for place in self.context.places() if place.kind is folders.ItemKind.DRIVE]
            return visits.save_on_drive(text, drives, self._days[-1])

        def start_writing(found: str | Message) -> None:
            if isinstance(found, Message):
                self._outcome = lambda: ("visits.not_saved", found)
            else:
                self._outcome = partial(_saved, folders.look_up(partial(write, found)))

        self._busy = "visits.saving"
        self.off_frame(read, start_writing)

    def _build_names(self, view: View, box: Box) -> None:
        boards, box = box.cut_bottom(theme.TOUCH + theme.LIP, view.frame.gap)
        self._names.build(view, box)
        if self.kiosk.leaderboards:
            self.link(view, "scores", boards, "operator.scores", to(ScoresScene), "trophy")

    def _build_machine(self, view: View, box: Box) -> None:
        tr, frame = self.tr, view.frame
        facts, tools = box.columns(2, frame.space) if frame.wide else box.rows(2, frame.space)
        self._build_facts(view, facts)
        buttons, volume = tools.cut_bottom(3 * (frame.main_height + 12) + 2 * frame.gap, frame.space)
        view.card(volume)
        slider.volume_slider(view, volume.inset(frame.padding, 4), tr, view.settings.volume, self._set_volume)
        care, power, leave = buttons.rows(3, frame.gap)
        tasks = (
            ("clean", "lock", partial(self.go, to(CleaningScene))),
            ("inputs", "flask", partial(self.go, to(InputTestScene))),
            (Power.RESTART.value, "retry", partial(self._ask_power, Power.RESTART)),
            (Power.SHUT_DOWN.value, "power", partial(self._ask_power, Power.SHUT_DOWN)),
            ("quit", "close", partial(self.ask_to_quit, tr("operator.quit_text"))),
        )
        cells = (*care.columns(2, frame.gap), *power.columns(2, frame.gap), leave)
        for (key, icon, command), cell in zip(tasks, cells, strict=True):
            button(view, key, cell, tr(f"operator.{key}"), None if self._busy else command, icon=icon)

    def _facts(self) -> list[tuple[str, str]]:
        tr, kiosk, now = self.tr, self.kiosk, local_time(self.club.clock())
        hours = tr("operator.always_open")
        if kiosk.config.hours:
            hours = ", ".join(map(span_text, kiosk.config.hours[now.weekday()])) or tr("operator.closed")
        facts = [
            (tr("operator.clock"), f"{tr.date(now.date())}, {now:%H:%M}"),
            (tr("operator.hours"), hours),
            (
                tr("operator.sound"),
                tr("operator.sound_works" if self.context.audio.works else "operator.no_sound"),
            ),
            (tr("operator.rounds", n=_DAYS), str(self._rounds)),
        ]
        if kiosk.coin_box.price or kiosk.coin_box.meter.coins:
            facts.append((tr("operator.coins"), str(kiosk.coin_box.meter.coins)))
        if kiosk.sync:
            facts.append((tr("operator.shared"), tr(kiosk.sync.status)))
        return facts

    def _build_facts(self, view: View, box: Box) -> None:
        view.card(box)
        facts, box = self._facts(), box.inset(view.frame.padding, view.frame.gap)
        for index, row in enumerate(box.rows(len(facts))):
            if index:
                view.card(row._replace(h=1.4), theme.BUTTON, 0)
            label, value = row.inset(0, 3).columns((2, 3), 8)
            view.text(label, facts[index][0], colour=theme.MUTED, wrap=True)
            view.text(value, facts[index][1], theme.LARGE, bold=True, align="right", wrap=True, foreign=True)

    def _set_volume(self, volume: int) -> None:
        self.kiosk.volume = volume
        self.profile.change_settings(volume=volume)
        self.context.audio.play("place")

    def _ask_power(self, change: Power) -> None:
        """All is saved before the question, so that it can warn of what could not be."""
        tr, key = self.tr, f"operator.{change}"

        def act() -> None:
            self._busy = f"{key}_busy"
            self._outcome = partial(_refusal, self.kiosk.system.power(change), key)

        def ask() -> None:
            self.confirm(tr(f"{key}_title"), f"{key}_text" if self.club.saved else "quit.unsaved", key, act)

        self.kiosk.save_volume()
        self.off_frame(self.club.retry_saving, lambda _: ask())


def _report_layout(frame: Frame, box: Box) -> tuple[Box, Box, Box]:
    """The places of a tab's figures, its button and its chart."""
    if frame.wide:
        top, chart = box.cut_top(frame.main_height + 16, frame.space)
        action, figures = top.cut_right(250, frame.space)
    else:
        figures, box = box.cut_top(2 * frame.main_height + 32, frame.space)
        action, chart = box.cut_bottom(frame.main_height, frame.space)
    return figures, action, chart


def _refusal(job: Future[Message | None], key: str) -> _Outcome:
    return (f"{key}_failed", cause) if job.done() and (cause := job.result()) else None


def _saved(job: Future[Path | None]) -> _Outcome:
    if not job.done():
        return None
    try:
        path = job.result()
    except OSError as error:
        return "visits.not_saved", message("visits.stick_refused", cause=str(error.strerror))
    if not path:
        return "visits.not_saved", message("visits.no_stick")
    return "visits.saved", message("visits.saved_text", file=folders.printable(path))
