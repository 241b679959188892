"""Puts the stage in the window: the built screen, what floats over it, and a new screen's way in."""

from collections.abc import Callable

import pygame

from game.ui.engine.display import Display
from game.ui.engine.paint import Element
from game.ui.engine.picture_loader import PictureLoader, scenery_in
from game.ui.engine.renderer import Renderer
from game.ui.engine.slide import SLIDE_MS, slide_in
from game.ui.engine.view import View
from game.ui.shell.stage import Stage
from game.ui.shell.warm_up import WarmUp


class Painter:
    """Paints the stage once a frame, and brings each new scene in."""

    def __init__(self, stage: Stage, display: Display, on_top: Callable[[View], None]) -> None:
        self._on_top = on_top
        self._stage = stage
        self._context = stage.scene.context
        self._display = display
        self._renderer = Renderer()
        self._shown_at: int | None = None
        """When the screen began to come in, until it is in place."""
        self._backwards = False
        self._just_shown = False
        self._warm_up: WarmUp | None = None
        self._loader: PictureLoader | None = None
        self._holds = False
        """The loader's areas keep the last picture, where they would otherwise be empty."""
        self._drawn: View | None = None
        self._scenery: set[Element] = set()

    @property
    def arriving(self) -> bool:
        """Some pictures of the screen are still being made."""
        return self._loader is not None

    def work_ahead(self) -> None:
        """From now on, pictures are made before they are needed."""
        self._warm_up = WarmUp()

    def invalidate(self) -> None:
        self._renderer.invalidate()

    def start_over(self) -> None:
        """After an error, which any of the pictures that are still to be made could raise again."""
        self._loader, self._shown_at, self._just_shown = None, None, False
        self.invalidate()

    def bring_in(self, backwards: bool) -> None:
        """The stage has a new scene."""
        self._shown_at, self._backwards, self._just_shown = self._context.now, backwards, True

    def draw(self) -> list[pygame.Rect]:
        """Returns the rectangles that changed."""
        stage = self._stage
        built, over = stage.view, stage.blank_view()
        stage.draw_floating(over)
        self._on_top(over)
        elements, at_rest = built.elements, self._shown_at is None and built is self._drawn
        if self._just_shown:
            self._begin_arrival(elements)
        if built is not self._drawn:
            self._wait_for_scenery(elements)
        if self._loader and self._loader.advance():
            self._loader = None
        spare = self._loader.areas if self._loader and self._holds else ()
        if self._loader and self._shown_at is not None:
            self._shown_at = self._context.now
        if self._loader and not self._holds:
            elements = self._loader.standing(elements)
            over.elements = self._loader.standing(over.elements)
            if self._loader.is_overdue:
                self._slide(over, 0)
        elif not self._loader and self._shown_at is not None:
            self._slide(over, stage.scene.eased(self._shown_at, SLIDE_MS))
        if patches := self._renderer.draw(self._display.canvas, elements, over.elements, spare=spare):
            self._display.present(patches)
        if self._warm_up and at_rest and not self._loader:
            self._warm_up.step(stage)
        self._drawn = built
        return patches

    def _slide(self, over: View, share: float) -> None:
        if share < 1:
            for area in self._stage.scene.fading_areas(self._stage.frame):
                slide_in(over, area, share, self._backwards)
        else:
            self._shown_at = None

    def _begin_arrival(self, elements: list[Element]) -> None:
        if self._loader:
            self._scenery = set()
        self._just_shown, self._loader = False, None
        if self._warm_up:
            self._loader = PictureLoader(elements, self._stage.scene.fading_areas(self._stage.frame))
            self._holds = self._context.settings.reduced_motion

    def _wait_for_scenery(self, elements: list[Element]) -> None:
        """New scenery that does not fade in, as on a turned page, holds the picture until it is made."""
        known, self._scenery = self._scenery, scenery_in(elements)
        new = self._scenery - known
        if new and self._warm_up and not (self._loader and self._loader.makes(new)):
            self._loader, self._holds = PictureLoader(elements, [(0, 0, *self._stage.frame.size)]), True
