"""Reads the lesson of the screen on show aloud."""

from game.ui.shell.context import Context
from game.ui.shell.scene import Scene
from game.ui.shell.stage import Stage


class Teacher:
    """Says a scene's `lesson` when it changes, and falls silent when the player moves on."""

    def __init__(self, context: Context, stage: Stage) -> None:
        self._context, self._stage = context, stage
        self._taught: tuple[Scene, tuple[str, ...]] | None = None
        self._audible = False
        self._named_the_key = False

    def update(self) -> None:
        scene, voice = self._stage.scene, self._context.voice
        lesson = scene.lesson if voice.is_on and not scene.dialog else ()
        if (scene, lesson) != self._taught:
            self._taught = (scene, lesson)
            # With everything on, the narrator says it among the rest.
            if not voice.says_everything:
                voice.recite(lesson)
        # Asking starts the voice, which takes a moment. Its button comes once it has answered.
        if (audible := bool(lesson and voice.available)) != self._audible:
            self._audible = audible
            self._stage.refresh()
        if audible and not (self._named_the_key or voice.says_everything) and voice.speaker.is_screen_reader:
            self._named_the_key = True
            voice.add(" ".join(self._stage.scene.key_hint("speech.key")))
