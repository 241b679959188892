"""The screens that Back retraces, from the first one on."""

from game.club import PlaySession
from game.ui.exits import Screen
from game.ui.shell.context import Context
from game.ui.shell.scene import Scene

ROUND_SCREENS = (
    *(Screen.INTRODUCTION, Screen.STUDY, Screen.MOVES, Screen.RECALL, Screen.RESULT, Screen.SUMMARY),
    *(Screen.LEVEL_INTRO, Screen.LEVEL_END, Screen.PRIZE, Screen.LINE_DRILL),
    *(Screen.DUEL, Screen.DUEL_WINNER, Screen.COINS),
)


class Trail:
    """It imports only the screen that it opens, so that the first frame waits for no other."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._kiosk = context.policy.kiosk
        self.scenes: list[Scene] = []

    def start(self) -> Scene:
        """The first screen, or the guided boards if they are due."""
        first = self.restart()
        if not self._context.policy.guided or self._context.policy.opens_on:
            return first
        from game.ui.scenes.home.guide import GuideScene

        self._context.club.first_run.begin_guide()
        return self.push(GuideScene(self._context))

    def restart(self) -> Scene:
        """The first screen, with a new session."""
        context = self._context
        context.take_back()
        if self._kiosk:
            self._kiosk.end_visit(context.session)
            context.session = self._kiosk.first_session()
        else:
            context.session = PlaySession(context.session.profile)
        self.scenes = [self._first_scene()]
        return self.scenes[0].open()

    def push(self, scene: Scene) -> Scene:
        """Open a scene. The screens of a round replace each other, so Back never leads into an old round."""
        if scene.screen in ROUND_SCREENS:
            self.unwind_to_before(*ROUND_SCREENS)
        self.scenes.append(scene)
        return scene.open()

    def unwind_to_before(self, *screens: Screen) -> None:
        places = (place for place, scene in enumerate(self.scenes) if scene.screen in screens)
        del self.scenes[next(places, len(self.scenes)) :]

    def _first_scene(self) -> Scene:
        if self._context.policy.is_wall:
            from game.ui.scenes.kiosk.wall import WallScene

            return WallScene(self._context, self._kiosk)
        if self._kiosk:
            from game.ui.scenes.kiosk.attract import AttractScene

            return AttractScene(self._context, self._kiosk)
        from game.ui.scenes.home.menu import MenuScene

        return MenuScene(self._context)
