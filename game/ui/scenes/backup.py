"""Writes or restores a backup on the worker, and says how it went."""

from functools import partial
from pathlib import Path

from game.club import BackupError
from game.club.backup import restore_backup, write_backup
from game.club.calendar import local_date
from game.club.folders import printable
from game.logic.message import Message, message, number
from game.logic.players.player import Player
from game.ui import entrances, theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.exits import Exit, to
from game.ui.shell.browser import BrowserScene, Errand
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.badges import emblem
from game.ui.widgets.button import main_button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.page import action_row, page
from game.ui.widgets.sweep import sweep, sweep_phase


class BackupScene(Scene):
    screen = "backup"
    tells_notices = True

    def __init__(self, context: Context, path: Path, restoring: bool) -> None:
        super().__init__(context)
        self._path, self._restoring = path, restoring
        self._working = True
        self._failed = self._offers_players = False
        self._new_players = 0
        self._new_rounds: int | None = None
        """Set once a backup is restored."""
        self._outcome = Message("backup.restoring" if restoring else "backup.writing")
        self._details: list[Message] = []
        self._counts: dict[str, int] = {}
        self._namesakes: list[tuple[Player, Player]] = []

    def enter(self) -> None:
        self.profile.save_settings()
        self.off_frame(self._work, lambda _: self._finish())

    def update(self) -> None:
        super().update()
        if self._namesakes and not (self._working or self.dialog):
            self._offer_merge(*self._namesakes.pop(0))

    def _offer_merge(self, resident: Player, arrival: Player) -> None:
        tr = self.tr

        def job() -> None:
            self.club.players.merge(resident, arrival)
            self.profile.up_to_date()

        def merge() -> None:
            self._new_players = max(0, self._new_players - 1)
            self.club.worker.run(job)

        title = tr("players.merge_question", other=arrival.name, name=resident.name)
        text = "\n".join(map(tr, ("backup.same_name", "backup.namesake", "players.merge_text")))
        self.ask(Dialog(title, text, tr("backup.keep_both"), tr("players.merge"), merge))

    def pulse(self) -> float:
        return sweep_phase(self.context.now, self._working and not self.context.settings.reduced_motion)

    def close(self) -> None:
        """After a failure the browser is still there, for another try."""
        self.go(Exit.BACK if self._failed else entrances.SETTINGS)

    def build(self, view: View) -> None:
        tr = self.tr
        close = None if self._working else self.close
        main, _, body = action_row(view.frame, page(view, tr("backup.title"), close))
        view.card(body)
        picture, rest = body.inset(view.frame.padding).centred(760, 360).cut_top(120, 12)
        headline, details = rest.cut_top(76, 12)
        view.text(headline, tr(self._outcome), theme.FIGURE, bold=True, align="centre", wrap=True)
        if self._working:
            sweep(view, picture, self.pulse())
            return
        emblem(view, picture, *(("close", theme.BAD) if self._failed else ("check", theme.GOOD)))
        if self._new_rounds is not None:
            self._build_counts(view, details, self._new_rounds)
        for detail, line in zip(self._details, details.rows(2, 8), strict=False):
            view.text(line, tr(detail), colour=theme.MUTED, align="centre", wrap=True, top=True, foreign=True)
        if self._offers_players:
            main_button(view, main, tr("players.title"), partial(self.go, entrances.PLAYERS))
        else:
            main_button(view, main, tr("common.ok"), self.close)

    def _build_counts(self, view: View, box: Box, rounds: int) -> None:
        """Two to a line, so that none is parted from its label."""
        counts = [self.tr(f"backup.added_{what}", n=count) for what, count in self._counts.items()]
        lines = [self.tr("backup.added", players=self._new_players, rounds=rounds)]
        lines += (" · ".join(counts[at : at + 2]) for at in range(0, len(counts), 2))
        for text, line in zip(lines, box.rows(max(4, len(lines))), strict=False):
            view.text(line, text, theme.LARGE, theme.MUTED, align="centre")

    def _work(self) -> None:
        try:
            self._report = (self._restore if self._restoring else self._back_up)(self._path)
        except BackupError as error:
            self._failed, self._report = True, [error.cause, number(printable(self._path))]

    def _back_up(self, folder: Path) -> list[Message]:
        path = folder / f"chess-memory-{local_date(self.club.clock())}.backup"
        kept = write_backup(self.club, path)
        notes = [message("backup.kept", file=printable(kept.name))] if kept else []
        return [Message("backup.written"), number(printable(path)), *notes]

    def _restore(self, file: Path) -> list[Message]:
        added = restore_backup(self.club, file)
        self.profile.up_to_date()
        self._new_players, self._new_rounds = added.players, added.rounds
        self._counts, self._namesakes = added.beyond_rounds(), list(added.namesakes)
        return [Message("backup.restored")]

    def _finish(self) -> None:
        self._outcome, *self._details = self._report
        self._working, self.started = False, self.context.now
        if self._new_players and not self.profile.player.name:
            self._offers_players = True
            self.context.session = self.context.policy.after_restore(self.session)


def choose_folder(context: Context) -> Scene:
    """The browser, for the folder to write a backup to."""
    return BrowserScene(context, Errand("backup", lambda folder: to(BackupScene, folder, restoring=False)))


def choose_file(context: Context) -> Scene:
    """The browser, for the backup to restore. One from the command line may have any name."""
    return BrowserScene(context, Errand("restore", lambda file: to(BackupScene, file, restoring=True), ("",)))
