"""The base of a screen that has an activity to itself."""

from typing import Generic, TypeVar

from game.club.activity import Activity
from game.logic.commands import Command, Leave
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene

ViewT = TypeVar("ViewT")


class ActivityScene(Scene, Generic[ViewT]):
    """Draws the first seat's view and sends its commands. The activity is left with the screen."""

    def __init__(self, context: Context, activity: Activity[ViewT]) -> None:
        super().__init__(context)
        self.activity, self.seen = activity, activity.view(0)

    def enter(self) -> None:
        self.context.activity = self.activity
        self.update()

    def leave(self) -> None:
        # The next screen is open by now, and may have put another activity in play.
        self.activity.send(0, Leave())
        self.activity.advance(self.context.now)

    def send(self, command: Command) -> None:
        self.context.send(command)
        self.update()

    def update(self) -> None:
        before, self.seen = self.seen, self.activity.view(0)
        if self.seen != before:
            self.react(before)

    def react(self, before: ViewT) -> None:
        """The view has changed: start the sounds and motions that go with that."""
        return
