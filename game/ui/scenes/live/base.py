"""What the screens of an open room share."""

from game.colours import avatar_colour
from game.config.bindings import Action
from game.logic.live.seating import SeatFace
from game.ui.engine.control import REST_MS
from game.ui.engine.view import Callback
from game.ui.exits import Exit
from game.ui.input.intents import Intent, Signal
from game.ui.panels.faces import Face
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.widgets.dialog import Dialog


class RoomScene(Scene):
    """The app advances the room, so these screens only draw it and give the host's commands."""

    in_room = True
    on_projector = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        assert context.host is not None
        self.host, self.room = context.host, context.host.room
        self._key = ""
        """The one that has just gone down. One that is held must not run through the steps."""

    @property
    def forward(self) -> Callback | None:
        """What a clicker's forward key does."""
        return None

    def is_forward(self, intent: Intent, key: str) -> bool:
        return intent is Action.NEXT_PIECE

    def intercept(self, intent: Intent) -> bool:
        key, self._key = self._key, intent.name if isinstance(intent, Signal) else ""
        if self.dialog or not (key and self.is_forward(intent, key) and (forward := self.forward)):
            return False
        if self.context.now - self.started >= REST_MS:
            forward()
        return True

    def face_of(self, face: SeatFace) -> Face:
        return Face(self.tr(face.name), face.avatar, avatar_colour(face.avatar))

    def free_all_names(self) -> None:
        self.confirm(self.tr("live.free_all"), "live.free_text", "common.ok", self.room.forget_all)

    def closing_question(self, title: str, answer: str, command: Callback, text: str = "") -> Dialog:
        tr = self.tr
        text = text or tr("live.close_text")
        return Dialog(tr(title), text, tr("quit.stay"), tr(answer), command)

    def close_window(self) -> None:
        text = "" if self.club.saved else self.tr("quit.unsaved")
        self.ask(self.closing_question("quit.title", "quit.confirm", lambda: self.go(Exit.QUIT), text))
