"""The base of every screen."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from game.club import PlaySession, Profile
from game.club.activities import ACTIVITIES
from game.config.bindings import SHOULDER_STEPS, Action
from game.i18n import Translator
from game.logic.leaderboard.boards import LEADERBOARDS
from game.logic.message import Message
from game.logic.modes.base import Mode, ModeData
from game.logic.modes.table import MODES
from game.ui import entrances, theme
from game.ui.engine import clipboard
from game.ui.engine.control import Control
from game.ui.engine.layout import Area, Box, Frame
from game.ui.engine.motion import ease_out, progress
from game.ui.engine.view import Callback, View
from game.ui.exits import Exit, Way
from game.ui.input.intents import Intent, Press, TextEdit
from game.ui.shell.context import Context
from game.ui.shell.key_hints import key_hint
from game.ui.widgets.button import bright, button
from game.ui.widgets.dialog import Dialog, show_dialog, stay_or
from game.ui.widgets.page import ActionRow, Others, action_row, page

if TYPE_CHECKING:
    from game.kiosk.policy import KioskPolicy

Result = TypeVar("Result")


def cycled(options: Sequence[str], current: str, action: Action) -> str:
    """The option that a shoulder button leads to."""
    step = SHOULDER_STEPS.get(action, 0)
    return options[(options.index(current) + step) % len(options)]


class Scene(ABC):
    """One screen. `build` describes it, and runs again after any input and whenever `pulse` changes."""

    screen: ClassVar[str]
    """Its name, by which the tests and a kiosk's watch know it."""
    in_game = False
    """It replaces the game's earlier screens, so Back never leads into an old round."""
    shows_score = False
    """On the way out, a player whose entry waits for a name is asked for one."""
    may_idle = True
    """Time without input here counts towards a kiosk's time-out."""
    takes_files = False
    """A dropped file or a pasted text is imported from here."""
    spells = False
    """It has an on-screen keyboard."""
    seated = False
    """Several play on it at once, so keys and buttons come as a `Press` that names its device."""
    uses_banner = False
    """It draws on the part of a tall screen that is out of reach."""

    way_out: ClassVar[Way] = Exit.BACK
    """Where the X and Back lead."""
    tells_notices = False
    """What the club has to say is shown here, in a dialog."""
    shows_today = False
    """It is entered again when midnight has passed."""
    unlocked = False
    """The coach's PIN was given here, and is not asked for again until this screen leaves the trail."""
    on_projector = False
    """A whole room looks at it, so what a PIN has opened on the way to it is locked again."""
    in_room = False
    """The live room stays open while such a screen is on the trail."""
    loops = False
    """It changes for ever with nobody there, so speech follows it only after input."""
    needs_deck = False
    """It cannot do without the deck that it was opened for."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.club = context.club
        self.started = context.now
        """Buttons rest for a moment from here on."""
        self.dialog: Dialog | None = None
        self.exit: Way | None = None
        self.hurried = False
        self._next_step: Callback | None = None

    def open(self) -> Self:
        """Called each time that it comes on show: at first, and when Back returns to it."""
        self.started, self.dialog, self.exit, self._next_step = self.context.now, None, None, None
        self.enter()
        return self

    def go(self, way: Way, hurried: bool = False) -> None:
        """Leave by this way, as soon as all pending writes are stored, or at once if `hurried`."""
        self.exit, self.hurried = way, hurried

    def play(self, mode: str | Callable[[ModeData], Mode]) -> None:
        """Start an activity by its name, or a mode by what makes it."""
        if isinstance(mode, str) and (entrance := ACTIVITIES[mode].start):
            self.go(entrances.named(entrance))
            return

        def start() -> None:
            self.session.start_with(MODES[mode] if isinstance(mode, str) else mode)
            self.go(entrances.START)

        self.after_saving(start)

    def play_for(self, leaderboard: str) -> None:
        if not (row := LEADERBOARDS[leaderboard]).preset:
            self.play(row.mode)
            return

        def start() -> None:
            self.session.start_for(leaderboard)
            self.go(entrances.START)

        self.after_saving(start)

    def end_mode(self) -> None:
        """Leave the session's mode, by way of its summary if it has one."""
        self.after_saving(lambda: self.go(entrances.ENDING if self.session.summary else Exit.LEAVE))

    def after_saving(self, step: Callback) -> None:
        """Run a step that reads stored data once all pending writes are done. Frames go on meanwhile."""
        self._next_step = step

    def off_frame(self, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Run a slow job on the worker, and hand its result to `then` in a later frame."""
        results: list[Result] = []
        self.club.worker.run(lambda: results.append(job()))
        self.after_saving(lambda: then(results.pop()))

    @property
    def waiting(self) -> bool:
        """Whether an exit or an `after_saving` step is pending. The scene takes no input meanwhile."""
        return self.exit is not None or self._next_step is not None

    def take_next_step(self) -> None:
        while (step := self._next_step) and not self.club.worker.busy():
            self._next_step = None
            step()

    @property
    def session(self) -> PlaySession:
        return self.context.session

    @property
    def profile(self) -> Profile:
        return self.context.session.profile

    @property
    def kiosk(self) -> "KioskPolicy":
        """For the screens that only a kiosk has."""
        assert self.context.kiosk is not None
        return self.context.kiosk

    @property
    def tr(self) -> Translator:
        return self.context.tr

    @property
    def typing(self) -> bool:
        """Whether printable keys are text here, even those that are bound to an action."""
        return self.spells

    @property
    def lesson(self) -> tuple[str, ...]:
        """The sentences that are read aloud to a player who cannot read. It is asked for on every frame."""
        return ()

    @property
    def offers_lesson(self) -> bool:
        """Whether there is a lesson, and a voice for it."""
        return bool(self.context.voice.is_on and self.lesson and self.context.voice.available)

    def hear_again(self, view: View, box: Box) -> Control:
        """Draw the button that repeats the lesson."""
        repeat = partial(self.context.voice.recite, self.lesson)
        return button(view, "hear", box, "", repeat, icon="speech", look=bright(theme.BLUE))

    def key_hint(self, key: str) -> list[str]:
        return key_hint(self.tr, self.context.policy.config.bindings, key)

    def explain(self, view: View, key: str) -> None:
        """Have a text on playing by ear said, on the first screen that needs it."""
        if self.context.ear.explains(key, self):
            view.say(*self.key_hint(key))

    def explain_keys(self, view: View, key: str) -> None:
        if not self.context.on_stick:
            self.explain(view, key)

    @property
    def wake_at(self) -> int | None:
        """The time at which the next frame is needed even without input, if any."""
        return None

    @abstractmethod
    def build(self, view: View) -> None: ...

    def compose(self, view: View) -> None:
        self.build(view)
        if self.dialog:
            show_dialog(view, self.dialog, self.close_dialog)

    def page(
        self,
        view: View,
        title: str,
        caption: str = "",
        colour: str = theme.MUTED,
        *,
        foreign: bool = False,
        others: Others = "none",
    ) -> ActionRow:
        """Draw the heading with its X, and lay out the row of actions at the foot."""
        return action_row(view.frame, page(view, title, self.close, caption, colour, foreign), others)

    def link(
        self, view: View, key: str, box: Box, text: str, way: Way | None, icon: str = "", **style: Any
    ) -> None:
        """Draw a button that leads away, with the text of the key `text`. Without a way it is disabled."""
        button(view, key, box, self.tr(text), partial(self.go, way) if way else None, icon=icon, **style)

    def unless_unsaved(self, caption: str, colour: str = theme.MUTED) -> tuple[str, str]:
        """A caption with its colour, or in their place the warning that results are not saved."""
        return (caption, colour) if self.club.saved else (self.tr("common.not_saved"), theme.BAD)

    def setter(self, setting: str) -> Callable[[object], None]:
        """The command that gives one of the player's settings a new value."""
        return lambda value: self.profile.change_settings(**{setting: value})

    def ask(self, dialog: Dialog) -> None:
        self.dialog, self.started = dialog, self.context.now

    def confirm(self, title: str, text: str, answer: str, command: Callback) -> None:
        """Ask before a command that cannot be undone. `text` and `answer` are text keys."""
        self.ask(Dialog(title, self.tr(text), self.tr("common.cancel"), self.tr(answer), command))

    def tell(self, notice: Message, title: str = "notice.title") -> None:
        self.ask(Dialog(self.tr(title), self.tr(notice), self.tr("common.ok")))

    def close_dialog(self) -> None:
        self.dialog, self.started = None, self.context.now

    def back(self) -> None:
        if self.dialog:
            self.close_dialog()
        else:
            self.close()

    def close(self) -> None:
        self.go(self.way_out)

    def close_window(self) -> None:
        """Quit, unless results would be lost."""
        self.off_frame(
            self.club.retry_saving, lambda _: self.go(Exit.QUIT) if self.club.saved else self.ask_to_quit()
        )

    def ask_to_quit(self, text: str = "") -> None:
        """A warning of unsaved results takes the place of `text`."""
        tr = self.tr
        text = text if self.club.saved else tr("quit.unsaved")
        question = stay_or(tr, "quit.title", text, "quit.confirm", lambda: self.go(Exit.QUIT), "power")
        self.ask(question._replace(dismiss=tr("quit.stay")))

    def eased(self, start: int, length: int) -> float:
        """An animation's progress from 0 to 1; always 1 with reduced motion."""
        if self.context.settings.reduced_motion:
            return 1.0
        return ease_out(progress(self.context.now, start, length))

    def fading_areas(self, frame: Frame) -> list[Area]:
        """What slides and fades in when the screen opens."""
        return [(0, 0, *frame.size)]

    # A scene overrides those of the following that it needs.

    def enter(self) -> None:
        return

    def leave(self) -> None:
        return

    def update(self) -> None:
        """Called once a frame, before input."""
        if self.tells_notices and self.club.notices and not self.dialog:
            self.tell(self.club.notices.pop(0))

    def lock_again(self) -> None:
        """A screen for the projector has opened over this one."""
        return

    def scores_changed(self) -> None:
        """Shared leaderboards have changed. The worker is idle, so they can be read, and a build follows."""
        return

    def day_changed(self) -> None:
        """Midnight has passed: read again what is shown of today. At the least, that is today's scores."""
        (self.enter if self.shows_today else self.scores_changed)()

    def deck_gone(self) -> bool:
        """A deck that was in use is no more, and `open` follows. False if the screen cannot do without."""
        return not self.needs_deck

    def pulse(self) -> object:
        """A value that changes whenever the screen must be built again without input, as for a timer."""
        return None

    def floating(self, view: View) -> None:
        """Draw what moves on every frame over the screen, without building the screen again."""
        return

    def intercept(self, intent: Intent) -> bool:
        """See an intent before the controls do, and return True to keep it from them."""
        return False

    def press(self, press: Press, shared_main: bool) -> bool:
        """Give a press to its seat. False leaves it to the whole screen, which may have a `shared_main`."""
        return False

    def seat_focus(self) -> tuple[View, str | None] | None:
        """The view and the focus of the seat that speech follows."""
        return None

    def act(self, action: Action) -> None:
        return

    def type_text(self, text: str) -> None:
        return

    def show_composition(self, text: str) -> None:
        """An input method is making this text in the screen's field."""
        return

    def edit(self, edit: TextEdit) -> None:
        return

    def paste(self, text: str) -> None:
        if self.takes_files:
            self.bring([text])

    def paste_clipboard(self) -> None:
        self.paste(clipboard.get())

    def bring(self, sources: list[Path | str]) -> None:
        """Take dropped files or pasted texts. Whoever reads them empties the list."""
        self.go(entrances.IMPORT(self.held_for_pin(sources)))

    def held_for_pin(self, sources: list[Path | str]) -> list[Path | str]:
        """Where the pad may come first, the list is emptied now, or closing the pad would bring it back."""
        if not self.club.pin.is_set:
            return sources
        held = sources.copy()
        sources.clear()
        return held
