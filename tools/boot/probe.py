"""Runs in the guest, as the game's `sitecustomize`: reports on a serial port what each frame will show.

It only reads, so the trial finds controls by the game's own layout, and all input comes from the tablet.
"""

import json
import os
import termios
import tty

import pygame

from game.i18n import DEFAULT_LANGUAGE, translator
from game.logic import placement_of
from game.ui.app import App
from game.ui.board.geometry import Geometry


def describe(app: App) -> dict[str, object]:
    stage, session = app.stage, app.context.session
    view, (width, height) = stage.view, stage.frame.size

    def middle(area: pygame.Rect) -> tuple[float, float]:
        return round(area.centerx / width, 3), round(area.centery / height, 3)

    pieces = []
    if session.round and (board := view.controls.get("board")):
        area = board.area
        geometry = Geometry((area.x, area.y, area.w, area.h), view.settings.black_side)
        pieces = [
            (letter, middle(pygame.Rect(geometry.square_area(square))))
            for square, letter in placement_of(session.round.challenge.fen).items()
            if session.round.attempt.get(square) != letter
        ]
    record = session.result and session.result.played.record
    return {
        "process": os.getpid(),
        # The update trial begins on 1.1, where a screen is a member of an enum.
        "screen": getattr(stage.scene.screen, "name", stage.scene.screen).lower(),
        "title": app.context.title,
        "controls": {key: middle(control.area) for key, control in view.controls.items()},
        "question": " ".join(label.text for label in view.labels) if view.modal else "",
        "missing": pieces,
        "result": record and [record.challenge.fen, record.score.correct, record.solve_ms],
        "notices": list(map(translator(DEFAULT_LANGUAGE), app.context.club.notices)),
    }


def watch(port: int) -> None:
    draw, last = App.draw, None
    tty.setraw(port)

    def report_and_draw(self: App) -> list[pygame.Rect]:
        nonlocal last
        # Before the frame, so that nothing is ever on screen that the host has not heard of.
        if self.running and (state := describe(self)) != last:
            last = state
            os.write(port, f"\n{json.dumps(state)}\n".encode())
            termios.tcdrain(port)
        return draw(self)

    App.draw = report_and_draw  # type: ignore[method-assign]


if __name__ == "sitecustomize":
    watch(os.open("/dev/ttyS1", os.O_WRONLY | os.O_NOCTTY))
