"""Prints each ratio beside its target, as a Markdown table."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random

import chess

from game.club import Club
from game.logic.position.generate import generate_position
from game.ui.engine.display import SDL_DEFAULTS, X11_DEFAULTS
from game.ui.engine.loop import FRAME_MS
from tests.support.rounds import seat
from tests.support.screen import virtual_screen
from tools.benchmark import imports
from tools.benchmark.lines import opening_ms
from tools.simulation import fill_history

Figures = dict[str, float]
_IMPORTS = {"fen": "FEN lines", "csv": "Lichess puzzles", "pgn": "PGN games"}


def _probe(module: str, *arguments: object) -> Figures:
    started = time.monotonic()
    output = subprocess.check_output(
        [sys.executable, "-m", f"tools.benchmark.{module}", *map(str, arguments)]
    )
    figures: Figures = json.loads(output.splitlines()[-1])
    if module == "launch":
        figures["start"] = (figures["answered"] - started) * 1000
    return figures


def _medians(runs: int, *calls: tuple[object, ...]) -> list[Figures]:
    """The calls take turns, so that a busy moment of the machine hits them alike."""
    rounds = [[_probe(str(call[0]), *call[1:]) for call in calls] for _ in range(runs)]
    return [
        {key: statistics.median(run[key] for run in series) for key in series[0]}
        for series in zip(*rounds, strict=True)
    ]


def _row(what: str, game: str, baseline: str, result: str, target: str, met: bool) -> str:
    return f"| {what} | {game} | {baseline} | {result} | {target} | {'met' if met else '**missed**'} |"


def _ratio(what: str, game: float, baseline: float, unit: str, target: float) -> str:
    ratio = game / baseline
    return _row(
        what,
        f"{game:.3g} {unit}",
        f"{baseline:.3g} {unit}",
        f"{ratio:.{2 if ratio >= 0.5 else 3}f}x",
        f"{target}x",
        ratio <= target,
    )


def start(scratch: Path) -> Iterator[str]:
    game, bare = _medians(21, ("launch", scratch), ("launch",))
    yield _ratio("Start to the first answered input", game["start"], bare["start"], "ms", 3.5)
    yield _ratio("Memory at the menu", game["memory"], bare["memory"], "MB", 2.5)


def drag(scratch: Path) -> Iterator[str]:
    for name, size in (("1080p", (1920, 1080)), ("4K", (3840, 2160))):
        (found,) = _medians(3, ("frames", "drag", *size))
        yield _ratio(f"A frame while dragging, {name}", found["game"], found["baseline"], "ms", 0.1)


def table(scratch: Path) -> Iterator[str]:
    (found,) = _medians(5, ("frames", "table"))
    yield _ratio("A frame while four drag in a duel, 1080p", found["game"], found["baseline"], "ms", 1)


def idle(scratch: Path) -> Iterator[str]:
    rows = {"menu": ("menu", 0.03), "result": ("result", 0.03), "pad": ("menu with a gamepad", 0.05)}
    medians = _medians(3, *(("frames", "idle", where) for where in rows))
    for (name, target), found in zip(rows.values(), medians, strict=True):
        yield _ratio(f"CPU on a still {name}", found["game"], found["baseline"], "%", target)


def taps(scratch: Path) -> Iterator[str]:
    found = _probe("frames", "taps")
    lost = found["sent"] - found["counted"]
    result = f"{found['late']} late, {lost} lost"
    yield _row(
        "Taps at 20 a second",
        f"{found['counted']} taps",
        f"{found['sent']} sent",
        result,
        "none",
        not found["late"] and not lost,
    )


def wake(scratch: Path) -> Iterator[str]:
    for what, probe in (("tap", "wake"), ("press of a gamepad", "wake_by_pad")):
        late = _probe("frames", probe)["slowest"]
        yield _row(f"First {what} on a still screen", f"{late:.1f} ms", "", "", "16.7 ms", late <= FRAME_MS)


def study(scratch: Path) -> Iterator[str]:
    for seconds in (1, 10, 60):
        found, asked = _probe("frames", "study", seconds), seconds * 1000
        shown, recorded = found["shown"], found["recorded"]
        met = max(abs(shown - asked), abs(shown - recorded)) <= FRAME_MS
        game = f"{shown:.0f} ms, recorded {recorded}"
        yield _row(
            f"Pieces on screen, {seconds} s", game, f"{asked} ms", f"{shown - asked:+.1f} ms", "16.7 ms", met
        )


def slowest(scratch: Path) -> Iterator[str]:
    (found,) = _medians(5, ("frames", "slowest"))
    yield _ratio("Slowest frame of a round, with saving", found["game"], found["baseline"], "ms", 5)


def late(scratch: Path) -> Iterator[str]:
    """One late frame in any run is a miss."""
    for name in ("visit", "duel"):
        runs = [_probe("frames", name) for _ in range(3)]
        found = {key: max(run[key] for run in runs) for key in runs[0]}
        yield _row(
            f"Frames later than 16.7 ms in a whole {name}, 1080p",
            f"slowest {found['slowest']:.1f} ms, most CPU {found['cpu']:.1f} ms",
            f"{found['frames']:.0f} frames",
            f"{found['late']} late",
            "none",
            not found["late"],
        )


def tour(scratch: Path) -> Iterator[str]:
    """The late frames are listed on stderr."""
    found = _probe("tour")
    yield _row(
        "Frames over 16.7 ms of CPU in the whole tour, 1080p",
        f"most CPU {found['cpu']:.1f} ms",
        f"{found['frames']} frames",
        f"{found['late']} late",
        "none",
        not found["late"],
    )


def history(scratch: Path) -> Iterator[str]:
    folders = {count: scratch / str(count) for count in (100_000, 1000)}
    for count, folder in folders.items():
        with closing(Club(folder)) as club:
            seat(club, "Åse")
            fill_history(seat(club).profile, count, a_day=50)
    large, small = _medians(7, *(("launch", folder) for folder in folders.values()))
    yield _ratio("Start, 100,000 rounds against 1,000", large["start"], small["start"], "ms", 2)
    large, small = _medians(5, *(("frames", "stored", folder) for folder in folders.values()))
    yield _ratio("Saving a round, likewise", large["save"], small["save"], "ms", 2)
    yield _ratio("Opening Progress, likewise", large["progress"], small["progress"], "ms", 2)


def generate(scratch: Path) -> Iterator[str]:
    rng = Random(1)
    fens = iter([generate_position(32, rng) for _ in range(10_000)])
    works = (lambda: generate_position(32, rng), lambda: chess.Board(next(fens)).is_valid())
    game, baseline = (min(timeit.repeat(work, number=2000, repeat=5)) / 2000 * 1e6 for work in works)
    yield _ratio("Generating 32 pieces", game, baseline, "µs", 4)


def importing(scratch: Path) -> Iterator[str]:
    for kind, name in _IMPORTS.items():
        imports.write_file(file := scratch / f"small.{kind}", 10_000)
        (found,) = _medians(1 if kind == "pgn" else 7, ("imports", file, "baseline"))
        yield _ratio(
            f"Importing 10,000 {name}", found["game"], found["baseline"], "s", 2 if kind == "csv" else 1.5
        )


def peaks(scratch: Path) -> Iterator[str]:
    """Nothing is timed here, so it runs beside the parts after it, which count only their own CPU time."""

    def peak(kind: str, count: int) -> float:
        imports.write_file(file := scratch / f"{count}.{kind}", count)
        return _probe("imports", file)["memory"]

    for kind, name in _IMPORTS.items():
        what = f"Peak memory, 100,000 {name} against 10,000"
        yield _ratio(what, peak(kind, 100_000), peak(kind, 10_000), "MB", 1.1)


def lines(scratch: Path) -> Iterator[str]:
    large, small = (opening_ms(scratch / str(count), count) for count in (5000, 50))
    yield _ratio("Opening a repertoire, 5,000 lines against 50", large, small, "ms", 1.2)


def opening(scratch: Path) -> Iterator[str]:
    """For each kind of data: the start, the screen that it slows the most, and any other that misses."""
    found = _probe("screens", scratch)
    base = {key.split()[1]: ms for key, ms in found.items() if key.startswith("base ")}
    for kind in ("decks", "rounds", "players"):
        ratios = {name: found[f"{kind} {name}"] / base[name] for name in base if name != "start"}
        misses = [name for name, ratio in ratios.items() if ratio > 2]
        for name in misses or [max(ratios, key=ratios.__getitem__)]:
            what = (
                f"Ten times the {kind}: `{name}`, {'one' if misses else 'the worst'} of {len(ratios)} screens"
            )
            yield _ratio(what, found[f"{kind} {name}"], base[name], "ms", 2)
        what = f"Ten times the {kind}: opening the folder and reading ahead"
        yield _ratio(what, found[f"{kind} start"], base["start"], "ms", 2)


PARTS: dict[str, Callable[[Path], Iterator[str]]] = {
    part.__name__: part
    for part in (
        start,
        drag,
        table,
        idle,
        taps,
        wake,
        study,
        slowest,
        late,
        history,
        generate,
        lines,
        importing,
        peaks,
        opening,
        tour,
    )
}


def _rows(part: str) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        return list(PARTS[part](Path(scratch)))


def _table(parts: list[str]) -> Iterator[str]:
    yield "| What | Game | Baseline | Result | Target | |\n|---|---|---|---|---|---|"
    beside = None
    with ThreadPoolExecutor(1) as pool:
        for part in sorted(parts, key=list(PARTS).index):
            if PARTS[part] is peaks:
                beside = pool.submit(_rows, part)
            else:
                yield from _rows(part)
    yield from beside.result() if beside else ()


def main() -> int:
    """The status is 1 if a target is missed."""
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    options = parser.parse_args()
    missed = False
    with virtual_screen("3840x2160") as screen:
        os.environ.update({**SDL_DEFAULTS, **X11_DEFAULTS, **screen, "PYGAME_HIDE_SUPPORT_PROMPT": "1"})
        # An installed game starts from compiled modules, as its libraries do.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for row in _table(options.only):
            print(row, flush=True)
            missed |= "missed" in row
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
