"""The committed sounds are what tools/make_sounds.py makes, and are clean."""

import math
import subprocess
import sys
import wave
from array import array
from itertools import accumulate, pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "sounds"
LEVELS = {
    **{"tap": -35, "pick": -31, "mark": -31, "remove": -30, "tick": -28, "place": -27},
    **{"poor": -25, "heart": -25, "hide": -24, "go": -23, "good": -22, "perfect": -20, "fanfare": -20},
    "magpie": -24,
    **{f"note{step}": -28 for step in range(1, 9)},
    **{f"star{step}": -23 for step in range(1, 4)},
}
"""A-weighted, over the loudest 100 ms, in dB of full scale."""
NAMES = list(LEVELS)
RATE = 44_100
FULL_SCALE = 32_767


def read(name: str, folder: Path = FOLDER) -> list[int]:
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes())).tolist()


def peak(samples: list[int]) -> float:
    return max(map(abs, samples)) / FULL_SCALE


def high_pass(samples, corner: float) -> list[float]:
    warp = math.tan(math.pi * corner / RATE)
    steps = (after - before for before, after in pairwise([0, *samples]))
    return list(accumulate(steps, lambda last, step: (step + (1 - warp) * last) / (1 + warp), initial=0))


def level(samples: list[int]) -> float:
    """The two poles of A-weighting that matter between 100 Hz and 6 kHz, and its 2 dB of gain."""
    energy = list(accumulate(value**2 for value in high_pass(high_pass(samples, 107.7), 737.9)))
    loudest = max(total - energy[max(0, end - RATE // 10)] for end, total in enumerate(energy))
    return 10 * math.log10(loudest / (RATE // 10) / FULL_SCALE**2) + 2


def treble(samples) -> float:
    """The peak above 10 kHz, where only a click or a harsh edge has any energy, as a share of the peak."""
    high = [0] * 8 + samples + [0] * 8
    for _ in range(6):
        high = high_pass(high, 10_000)
    return peak(high) / peak(samples)


def test_committed_files_match_the_script(tmp_path: Path) -> None:
    made = tmp_path / "sounds"
    subprocess.run([sys.executable, ROOT / "tools" / "make_sounds.py", made], check=True)
    for folder in (made, FOLDER):
        assert {path.stem for path in folder.glob("*.wav")} == set(NAMES)
    for name in NAMES:
        # sin and exp differ in their last digits between platforms.
        assert max(abs(a - b) for a, b in zip(read(name), read(name, made), strict=True)) <= 2, name


@pytest.mark.parametrize("name", NAMES)
def test_is_audible_and_does_not_clip(name: str) -> None:
    assert 0.05 < peak(read(name)) < 0.7


@pytest.mark.parametrize("name", NAMES)
def test_starts_and_ends_near_silence(name: str) -> None:
    samples = read(name)
    assert peak(samples[:3]) < 0.002
    assert peak(samples[-RATE // 1000 :]) < 0.002


@pytest.mark.parametrize("name", NAMES)
def test_is_short(name: str) -> None:
    assert len(read(name)) / RATE < (2 if name == "fanfare" else 1)


@pytest.mark.parametrize("name", NAMES)
def test_keeps_its_level(name: str) -> None:
    assert level(read(name)) == pytest.approx(LEVELS[name], abs=1)


@pytest.mark.parametrize("name", NAMES)
def test_has_no_click_as_it_would_if_cut_off(name: str) -> None:
    samples = read(name)
    assert treble(samples) < 0.005 < treble(samples[: samples.index(max(samples))])


@pytest.mark.parametrize(("family", "count"), [("note", 8), ("star", 3)])
def test_numbered_sounds_rise(family: str, count: int) -> None:
    starts = [read(f"{family}{step}")[: RATE // 5] for step in range(1, count + 1)]
    crossings = [sum(a < 0 <= b for a, b in pairwise(samples)) for samples in starts]
    assert all(lower < higher for lower, higher in pairwise(crossings))
