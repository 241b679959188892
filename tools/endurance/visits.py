"""Kiosk visits on a fast clock, with changes of language and size, and an error now and then."""

import io
from contextlib import redirect_stderr
from pathlib import Path
from random import Random

from game.config.error_log import LOG_NAME
from game.config.values import Config
from game.i18n import languages
from game.logic.players.player import TEXT_SIZES
from game.ui.scenes.kiosk.attract import PAGE_MS, VERDICT_MS
from tests.support import rush
from tests.support.driver import Driver
from tools.endurance.apart import expect
from tools.memory import memory_mb

_SIZES = ((800, 480), (480, 800), (1024, 768), (1280, 800), (900, 900))
_MOST_GROWTH = 0.05


def _gauges(game: Driver) -> dict[str, float]:
    return {
        "memory (MB)": memory_mb(),
        "widgets": len(game.app.context.widgets.manager.get_sprite_group().sprites()),
        "open files": len(list(Path("/proc/self/fd").iterdir())),
        "log (kB)": sum(log.stat().st_size for log in game.club.folder.glob(f"{LOG_NAME}*")) / 1000,
    }


def _visit(game: Driver, rng: Random) -> None:
    game.to_teaser()
    game.use("answer.1")
    game.wait(VERDICT_MS)
    game.use("language", rng.choice(languages()))
    if rng.random() < 0.05:
        game.use("eyes", f"text_size.{rng.choice(TEXT_SIZES)}", *["high_contrast"] * rng.randrange(2), "main")
    if rushes := rng.random() < 0.1:
        game.use("rush")
        rush.finish(game, score=rng.randrange(3))
    else:
        game.use(rng.choice(("easy", "medium")))
        game.finish_round(misses=rng.randrange(2))
    if "sign" in game.view.controls:
        game.use("sign", *(f"key.{rng.randrange(26)}" for _ in range(4)), "main")
    # Whoever let the Rush run out has been idle for a minute already.
    if not rushes and rng.random() < 0.1:
        game.wait(61_000)
        game.use("confirm", "experiment", "main")
        for _ in range(2):
            game.finish_round(misses=21)
            game.use("main")
    game.wait(80_000)
    expect(game.screen == "attract", "a visit did not end in the attract loop")
    game.wait(PAGE_MS)


def _plant_error(game: Driver, size: int) -> None:
    def broken() -> None:
        raise RuntimeError("planted " + "." * size)

    vars(game.app.stage.scene)["update"] = broken
    with redirect_stderr(io.StringIO()):
        game.app.frame([], game.now)
    game.app.frame([], game.now)


def run(folder: Path, visits: int, warm_up: int) -> str:
    """The peak of each gauge after the warm-up is compared with its peak during it."""
    game, rng = Driver(folder, _SIZES[0], kiosk=Config(languages=tuple(languages()))), Random(1)
    peaks: tuple[dict[str, float], dict[str, float]] = ({}, {})
    for count in range(visits):
        game.drawing = count % 5 == 0
        if count % 10 == 0:
            game.resize(_SIZES[count // 10 % len(_SIZES)])
        # Enough to take the log through its rotation during the warm-up.
        if count % max(1, warm_up // 100) == 0:
            _plant_error(game, 8000)
        _visit(game, rng)
        peak = peaks[count >= warm_up]
        for name, value in _gauges(game).items():
            peak[name] = max(peak.get(name, 0), value)
    report = ", ".join(f"{name} {early:.4g} to {peaks[1][name]:.4g}" for name, early in peaks[0].items())
    expect(all(peaks[1][name] < early * (1 + _MOST_GROWTH) for name, early in peaks[0].items()), report)
    return f"{visits} visits, peaks in the first {warm_up} and after: {report}"
