"""Measurements in a real window. Each runs in a process of its own, so that its caches start cold."""

import gc
import json
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

import chess
import pygame

from game.config.values import Config
from game.logic.players.player import Settings
from game.logic.position.fen import placement_of
from game.logic.round.round_view import Phase
from game.ui import entrances
from game.ui.board.drawing import board_image
from game.ui.board.layout import round_layout
from game.ui.board.pieces import piece_image
from game.ui.engine.layout import frame_for
from game.ui.engine.loop import FRAME_MS, monotonic_ms, run
from tests.support import duels
from tests.support.driver import Driver, Point
from tests.support.tour.samples import fill_leaderboards
from tests.support.virtual_pad import virtual_pad
from tests.support.visitors import Finger

FULL_HD = (1920, 1080)
_IDLE_SECONDS = 6
_TAPS = 100
_STILL_SECONDS = (2.5, 2.1, 2.2, 2.3, 2.4)
"""They end at different moments of the loop's sleep."""
LONGEST_PAUSE_MS = 3200
"""It outlasts the 3-2-1 and the entry of a result."""


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def _plain_loop(size: Point) -> Callable[[], None]:
    """A frame of the baseline: clear, blit one cached board and 32 cached sprites, flip."""
    screen = pygame.display.get_surface()
    assert screen is not None
    x, y, side, _ = round_layout(frame_for(size)).board
    cell = side // 8
    sprites = [(board_image(cell, Settings()), (x, y))] + [
        (piece_image("classic", letter, cell), (x + square % 8 * cell, y + square // 8 * cell))
        for square, letter in placement_of(chess.STARTING_FEN).items()
    ]

    def frame() -> None:
        pygame.event.get()
        screen.fill(0x14181F)
        screen.blits(sprites)
        pygame.display.flip()

    return frame


def _plain_ms(size: Point) -> float:
    frame = _plain_loop(size)
    return statistics.median(timed(frame) for _ in range(120))


def _started(folder: Path, size: Point = FULL_HD, kiosk: Config | None = None, **settings: Any) -> Driver:
    game = Driver(folder, size, player="" if kiosk else "Åse", kiosk=kiosk)
    game.profile.change_settings(**settings)
    game.app.start_devices()
    # As the game's own loop does.
    gc.freeze()
    return game


class _Cost(NamedTuple):
    ms: float
    cpu_ms: float
    """The rest of `ms` went to the X server, another thread or the machine's other work."""


def _timed_from_now(game: Driver) -> list[_Cost]:
    """After 2 s on the first screen, pauses pass frame by frame; the list gets each frame's time."""
    frame, times = game.frame, list[_Cost]()

    def timed_frame(*events: pygame.Event, after: int = 16) -> None:
        cpu = time.thread_time()
        ms = timed(lambda: frame(*events, after=after))
        times.append(_Cost(ms, (time.thread_time() - cpu) * 1000))
        # As the real loop does, which is when the worker gets its turn. A still screen is hurried through.
        if ms > 1 or game.app.painter.arriving or game.club.worker.busy():
            time.sleep(max(0.0, (FRAME_MS - ms) / 1000))
        if events:
            wait(96)

    def wait(milliseconds: int = 320) -> None:
        end = game.now + milliseconds
        for _ in range(min(milliseconds, LONGEST_PAUSE_MS) // 16):
            timed_frame()
        timed_frame(after=max(0, end - game.now))

    vars(game).update(frame=timed_frame, wait=wait, waits_for_disk=False)
    wait(2000)
    times.clear()
    return times


def _lateness(times: list[_Cost]) -> dict[str, float]:
    return {
        "frames": len(times),
        "late": sum(cost.ms > FRAME_MS for cost in times),
        "slowest": max(cost.ms for cost in times),
        "cpu": max(cost.cpu_ms for cost in times),
    }


def _run_live(game: Driver, seconds: float) -> None:
    """The game's own loop, on the real clock."""
    timer = threading.Timer(seconds, game.app.stop)
    timer.start()
    game.app.running = True
    # They are started, and to open the mixer while a thread looks for a sound card would crash.
    vars(game.app)["start_devices"] = lambda: None
    run(game.app)
    timer.cancel()


def drag(folder: Path, width: int, height: int) -> dict[str, float]:
    game = _started(folder, (width, height), pieces=32)
    game.use("main")
    game.to_recall()
    game.place(placement_of(chess.STARTING_FEN))
    game.wait()
    x, y = game.where(chess.A2)
    game.frame(game.mouse(pygame.MOUSEBUTTONDOWN, (x, y)))
    moves = [
        game.mouse(pygame.MOUSEMOTION, (x + step * height // 400, y - step * height // 450))
        for step in range(300)
    ]
    times = [timed(lambda: game.frame(*pygame.event.get(), move)) for move in moves]  # noqa: B023
    return {"game": statistics.median(times[40:]), "baseline": _plain_ms((width, height))}


def table(folder: Path) -> dict[str, float]:
    """Four fingers each drag a piece across a full board, and all move in every frame."""
    game = _started(folder)
    duels.touch(game, "part.together", "duel", "table.4", *(f"seat{index}.main" for index in (0, 1, 2, 3, 3)))
    duels.to_recall(game)
    seats = [game.seat(index) for index in range(4)]
    for seat in seats:
        seat.place(placement_of(chess.STARTING_FEN))
    game.wait()
    game.frame(*(seat.finger(pygame.FINGERDOWN, chess.A2) for seat in seats))
    paths = [seat.drag(chess.A2, chess.H7, 150) + seat.drag(chess.H7, chess.A2, 150) for seat in seats]
    times = [timed(lambda: game.frame(*pygame.event.get(), *moves)) for moves in zip(*paths, strict=True)]  # noqa: B023
    game.frame(*(seat.finger(pygame.FINGERUP, chess.E4) for seat in seats))
    assert all(duels.panel(game, index).look().board[chess.E4] == "P" for index in range(4))
    return {"game": statistics.median(times[40:]), "baseline": _plain_ms(FULL_HD)}


def idle(folder: Path, where: str) -> dict[str, float]:
    """Per cent of one core, on the `menu`, on a `result`, or on the menu with a `pad`."""
    game = _started(folder)
    if where == "result":
        game.use("main")
        game.finish_round(misses=1)
    marks: list[tuple[float, float]] = []

    def mark() -> None:
        marks.append((time.process_time(), time.perf_counter()))

    def share() -> float:
        (cpu_start, start), (cpu_end, end) = marks[-2:]
        return 100 * (cpu_end - cpu_start) / (end - start)

    for moment in (3, 3 + _IDLE_SECONDS):
        threading.Timer(moment, mark).start()
    with virtual_pad(folder) if where == "pad" else nullcontext():
        _run_live(game, 3.2 + _IDLE_SECONDS)
    used, frame, clock = share(), _plain_loop(FULL_HD), pygame.time.Clock()
    mark()
    for _ in range(120):
        frame()
        clock.tick(60)
    mark()
    return {"game": used, "baseline": share()}


def taps(folder: Path) -> dict[str, float]:
    """Real clicks at 20 a second. A tap is late if the frame that reads it does not paint its square."""
    game = _started(folder)
    game.now = monotonic_ms() - 20_000
    game.use("main")
    game.to_recall()
    game.click("tile.K")
    current, frame, late = game.session.round, game.app.frame, 0
    assert current is not None
    present, painted = game.app.display.present, list[pygame.Rect]()

    def noting_present(patches: list[pygame.Rect]) -> None:
        present(patches)
        painted.extend(patches)

    def checked_frame(events: Iterable[pygame.Event], now: int) -> bool:
        nonlocal late
        painted.clear()
        lifted = [event.pos for event in events if event.type == pygame.MOUSEBUTTONUP]
        frame(events, now)
        late += sum(not any(patch.collidepoint(position) for patch in painted) for position in lifted)
        return bool(painted)

    vars(game.app)["frame"], vars(game.app.display)["present"] = checked_frame, noting_present
    left, top = pygame.display.get_window_position()
    # The first tap comes after the screen has stood still.
    script = ["sleep", "3"]
    for index in range(_TAPS):
        x, y = game.where(index % 64)
        script += [
            "mousemove",
            str(left + x),
            str(top + y),
            "mousedown",
            "1",
            "sleep",
            "0.02",
            "mouseup",
            "1",
        ]
        script += ["sleep", "0.029"]
    with subprocess.Popen(["xdotool", *script]):
        _run_live(game, 4.5 + _TAPS / 20)
    return {"sent": _TAPS, "counted": len(current.edits), "late": late}


def _slowest_wake(game: Driver, send: Callable[[], object]) -> dict[str, float]:
    """From when an input is sent to a still menu until the frame that shows it is on screen."""
    game.now = monotonic_ms()
    present, flips, waits = game.app.display.present, list[float](), list[float]()

    def noting_present(patches: list[pygame.Rect]) -> None:
        present(patches)
        flips.append(time.perf_counter())

    def send_now_and_then() -> None:
        for pause in _STILL_SECONDS:
            time.sleep(pause)
            flips.clear()
            send()
            sent = time.perf_counter()
            time.sleep(0.6)
            waits.append(max(0.0, flips[0] - sent) * 1000)

    vars(game.app.display)["present"] = noting_present
    threading.Thread(target=send_now_and_then).start()
    _run_live(game, sum(_STILL_SECONDS) + len(_STILL_SECONDS))
    assert len(waits) == len(_STILL_SECONDS)
    return {"slowest": max(waits)}


def wake(folder: Path) -> dict[str, float]:
    game = _started(folder)
    (left, top), (x, y) = pygame.display.get_window_position(), game.where("seconds.more")
    subprocess.run(["xdotool", "mousemove", str(left + x), str(top + y)], check=True)
    click = ["xdotool", "mousedown", "1", "mouseup", "1"]
    return _slowest_wake(game, lambda: subprocess.run(click, check=True))


def wake_by_pad(folder: Path) -> dict[str, float]:
    """The presses move the focus down and up."""
    game = _started(folder)
    buttons = cycle((pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_DPAD_UP))

    def press() -> None:
        move(button := next(buttons), True)
        threading.Timer(0.1, move, (button, False)).start()

    with virtual_pad(folder) as move:
        return _slowest_wake(game, press)


def study(folder: Path, seconds: int) -> dict[str, float]:
    """From the flip that shows the pieces to the flip that hides them."""
    game = _started(folder, pieces=32, seconds=seconds)
    game.now = monotonic_ms()
    game.use("main")
    current, present = game.session.round, game.app.display.present
    assert current is not None
    flips: dict[Phase, float] = {}

    def noting_present(patches: list[pygame.Rect]) -> None:
        present(patches)
        flips.setdefault(current.phase, time.perf_counter() * 1000)

    vars(game.app.display)["present"] = noting_present
    _run_live(game, seconds + 2.6)
    return {"shown": flips[Phase.RECALL] - flips[Phase.STUDY], "recorded": current.study_ms}


def slowest(folder: Path) -> dict[str, float]:
    """A first round of 20 pieces, from the menu to a settled result, saved to well-filled leaderboards."""
    fill_leaderboards(folder, each=199)
    game = _started(folder, pieces=20, seconds=2)
    times = _timed_from_now(game)
    game.click("main")
    game.to_recall()
    game.place(game.original)
    game.click("main")
    game.wait(LONGEST_PAUSE_MS)
    assert game.session.result is not None
    assert game.session.result.standing is not None
    return {"game": max(cost.ms for cost in times), "baseline": _plain_ms(FULL_HD)}


def visit(folder: Path) -> dict[str, float]:
    """A kiosk's first visitor, by touch, from the attract screen until it is back."""
    fill_leaderboards(folder, each=199)
    game = _started(folder, kiosk=Config())
    times, visitor = _timed_from_now(game), Finger(game)
    visitor.wake()
    duels.touch(game, "medium")
    game.to_recall()
    visitor.place(game.original)
    duels.touch(game, "main")
    game.wait(LONGEST_PAUSE_MS)
    duels.touch(game, "sign")
    duels.touch(game, *map(game.letter_key, "ada"), "main")
    game.wait()
    assert game.screen == "leaderboard"
    for pause in (61_000, 20_000, 2000):
        game.wait(pause)
    assert game.screen == "attract"
    return _lateness(times)


def duel(folder: Path) -> dict[str, float]:
    """Two players, by touch, from the menu to the winner."""
    game = _started(folder)
    times = _timed_from_now(game)
    duels.touch(game, "part.together", "duel", "seat0.main", "seat1.main", "seat1.main")
    while game.screen == "duel":
        duels.play_board(game, 0, 2)
        game.wait(2000)
        if game.screen == "duel":
            duels.move_on(game)
    game.wait(LONGEST_PAUSE_MS)
    assert game.screen == "duel_winner"
    return _lateness(times)


def stored(_: Path, folder: str) -> dict[str, float]:
    """Opening Progress and saving a round, on a folder that holds a history."""
    game = _started(Path(folder))
    game.use("part.train")
    game.wait()
    progress = timed(lambda: game.click("progress"))
    game.use("close", "part.play", "main")
    saves = []

    def save() -> None:
        game.session.submit(game.now)
        game.club.worker.wait()

    for _round in range(7):
        game.to_recall()
        game.place(dict(list(game.original.items())[1:]))
        saves.append(timed(save))
        game.app.stage.scene.go(entrances.RESULT(True))
        game.frame()
        game.use("main")
    return {"progress": progress, "save": statistics.median(saves)}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        arguments = [int(word) if word.isdecimal() else word for word in sys.argv[2:]]
        print(json.dumps(globals()[sys.argv[1]](Path(scratch), *arguments)))
