"""The committed sounds are what tools/make_sounds.py makes, and are clean."""

import subprocess
import sys
import wave
from array import array
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "sounds"
NAMES = ["tap", "pick", "place", "remove", "tick", "go", "hide", "good", "poor", "perfect", "fanfare"]
NAMES += ["mark", "heart", *(f"star{step}" for step in range(1, 4)), *(f"note{step}" for step in range(1, 9))]
RATE = 44_100
FULL_SCALE = 32_767


def read(name: str, folder: Path = FOLDER) -> list[int]:
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes())).tolist()


def peak(samples: list[int]) -> float:
    return max(map(abs, samples)) / FULL_SCALE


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
