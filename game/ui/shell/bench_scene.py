"""The base of the screens on which one player sets pieces up."""

from game.config.bindings import Action
from game.ui.board.workbench import Workbench
from game.ui.input.intents import Intent, TextEdit
from game.ui.shell.scene import Scene


class BenchScene(Scene):
    """It passes keys on to its workbench. Back drops a half-typed piece first."""

    bench: Workbench

    @property
    def bench_takes_keys(self) -> bool:
        return not self.dialog

    @property
    def typing(self) -> bool:
        return bool(self.bench.typed)

    def back(self) -> None:
        if self.bench.typed:
            self.bench.typed = ""
        else:
            super().back()

    def intercept(self, intent: Intent) -> bool:
        self.bench.notice(intent)
        return False

    def act(self, action: Action) -> None:
        if self.bench_takes_keys:
            self.bench.act(action)

    def type_text(self, text: str) -> None:
        if self.bench_takes_keys:
            self.bench.type_text(text)

    def edit(self, edit: TextEdit) -> None:
        self.bench.typed = self.bench.typed[:-1]
