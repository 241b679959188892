"""Synthesise the game's sounds: `python tools/make_sounds.py [FOLDER]`.

Every sound is a sum of decaying sine waves, as a struck piece of wood or metal is. Nothing is random,
and the melodies keep to the C major pentatonic scale, so sounds that overlap do not clash.
"""

import argparse
import math
import struct
import wave
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

RATE = 44_100
FULL_SCALE = 32_767
FOLDER = Path(__file__).resolve().parent.parent / "sounds"
LOUDNESS_WINDOW = RATE // 10
FADE_SHARE = 0.3
EAR_CORNER = 738
"""Hz. Below this the ear, like a small loudspeaker, loses 6 dB an octave: the main pole of A-weighting."""

G3, C4, E4, G4, A4 = 196.00, 261.63, 329.63, 392.00, 440.00
C5, D5, E5, G5, A5 = 523.25, 587.33, 659.26, 783.99, 880.00
C6, D6, E6 = 1046.50, 1174.66, 1318.51
SCALE = (C5, D5, E5, G5, A5, C6, D6, E6)


@dataclass(frozen=True)
class Timbre:
    attack: float  # seconds
    partials: tuple[tuple[float, float, float], ...]  # pitch, gain and decay, relative to the note's


# Close, inharmonic partials that die fast are heard as a knock, not as a note.
WOOD = Timbre(
    0.0008,
    ((1, 1, 1), (1.58, 0.8, 0.8), (2.31, 0.75, 0.6), (3.43, 0.5, 0.4), (4.87, 0.35, 0.28), (7.1, 0.2, 0.18)),
)
MALLET = Timbre(0.003, ((1, 1, 1), (2, 0.12, 0.6), (3.98, 0.14, 0.22)))
FELT = Timbre(0.012, ((1, 1, 1), (2, 0.25, 0.6), (3, 0.06, 0.4)))
CHIME = Timbre(0.004, ((1, 1, 1), (1.003, 0.2, 1), (2, 0.2, 0.55), (3, 0.06, 0.3), (4.2, 0.03, 0.15)))


@dataclass(frozen=True)
class Note:
    timbre: Timbre
    pitch: float  # Hz
    decay: float  # seconds to fall to 1/e
    start: float = 0
    gain: float = 1


@dataclass(frozen=True)
class Sound:
    seconds: float
    loudness: float  # RMS of the loudest 100 ms as heard, in dB of full scale
    notes: tuple[Note, ...]


def run(timbre: Timbre, pitches: tuple[float, ...], decay: float, step: float) -> tuple[Note, ...]:
    """Notes played one after another, `step` seconds apart."""
    return tuple(Note(timbre, pitch, decay, index * step) for index, pitch in enumerate(pitches))


# The more often a sound is heard, the shorter and quieter it is.
SOUNDS = {
    "tap": Sound(0.05, -35, (Note(MALLET, A5, 0.007),)),
    "pick": Sound(0.08, -31, (Note(WOOD, 520, 0.010),)),
    "place": Sound(0.15, -27, (Note(WOOD, 290, 0.017), Note(WOOD, 335, 0.009, 0.014, 0.25))),
    "remove": Sound(0.14, -30, (Note(WOOD, 440, 0.008), Note(FELT, 300, 0.018, 0.035, 0.9))),
    "tick": Sound(0.12, -28, (Note(MALLET, G5, 0.020),)),
    "mark": Sound(0.12, -31, (Note(MALLET, C5, 0.018),)),
    **{f"note{step}": Sound(0.25, -28, (Note(MALLET, pitch, 0.045),)) for step, pitch in enumerate(SCALE, 1)},
    **{
        f"star{step}": Sound(0.60, -23, (Note(CHIME, pitch, 0.11), Note(FELT, pitch / 2, 0.09, gain=0.4)))
        for step, pitch in enumerate((G5, C6, E6), 1)
    },
    # A crack, and the two halves falling.
    "heart": Sound(
        0.65,
        -25,
        (
            Note(WOOD, 560, 0.012, gain=0.55),
            Note(WOOD, 470, 0.010, 0.035, 0.45),
            Note(FELT, E4, 0.07, 0.08),
            Note(FELT, C4, 0.10, 0.22),
        ),
    ),
    # Her chatter, and a cheeky whistle.
    "magpie": Sound(
        0.95,
        -24,
        (
            *run(WOOD, (540, 660, 620, 660, 620, 560), 0.016, 0.065),
            Note(MALLET, A5, 0.04, 0.48, 0.6),
            Note(MALLET, E6, 0.04, 0.56, 0.6),
            Note(MALLET, C6, 0.07, 0.66, 0.6),
        ),
    ),
    "go": Sound(0.40, -23, run(MALLET, (G5, C6), 0.07, 0.07)),
    "hide": Sound(0.40, -24, run(FELT, (G5, D5, G4), 0.055, 0.055)),
    "good": Sound(0.60, -22, run(CHIME, (C5, E5, G5), 0.11, 0.08)),
    "poor": Sound(0.55, -25, run(FELT, (A4, G4), 0.10, 0.15)),
    "perfect": Sound(
        0.95,
        -20,
        (
            *run(CHIME, (C5, E5, G5), 0.12, 0.07),
            Note(CHIME, C6, 0.20, 0.21),
            Note(CHIME, E6, 0.18, 0.31, 0.55),
            Note(FELT, C4, 0.22, 0.21, 0.5),
        ),
    ),
    "fanfare": Sound(
        1.80,
        -20,
        (
            *run(MALLET, (G4, C5, E5, G5), 0.12, 0.11),
            Note(FELT, G3, 0.20, 0.33, 0.5),
            Note(MALLET, E5, 0.09, 0.55, 0.8),
            Note(MALLET, G5, 0.09, 0.66, 0.9),
            Note(FELT, C4, 0.34, 0.77, 0.6),
            Note(FELT, E4, 0.32, 0.78, 0.4),
            Note(CHIME, G5, 0.30, 0.79, 0.4),
            Note(CHIME, C6, 0.30, 0.77, 0.9),
        ),
    ),
}


def strike(note: Note, mix: list[float]) -> None:
    """Add a note to the mix."""
    first = round(note.start * RATE)
    for index in range(first, len(mix)):
        time = (index - first) / RATE
        level = note.gain * ease(time / note.timbre.attack)
        for pitch, gain, decay in note.timbre.partials:
            envelope = level * gain * math.exp(-time / (note.decay * decay))
            mix[index] += envelope * math.sin(math.tau * note.pitch * pitch * time)


def ease(progress: float) -> float:
    """Rise from 0 to 1 with no corner, which would be heard as a click, and stay there."""
    return 0.5 - 0.5 * math.cos(math.pi * min(progress, 1))


def as_heard(mix: list[float]) -> list[float]:
    """The mix with its low notes weakened as the ear does, and 1 kHz left as it is."""
    keep = 1 / (1 + math.tau * EAR_CORNER / RATE)
    steps = (after - before for before, after in pairwise(mix))
    gain = math.hypot(1, EAR_CORNER / 1000)
    return [gain * value for value in accumulate(steps, lambda last, step: keep * (last + step))]


def loudest_rms(mix: list[float]) -> float:
    energy = [0.0, *accumulate(value * value for value in mix)]
    loudest = max(total - energy[max(0, end - LOUDNESS_WINDOW)] for end, total in enumerate(energy))
    return math.sqrt(loudest / LOUDNESS_WINDOW)


def render(sound: Sound) -> list[int]:
    """The 16-bit samples of a sound."""
    mix = [0.0] * round(sound.seconds * RATE)
    for note in sound.notes:
        strike(note, mix)
    fade = FADE_SHARE * len(mix)
    mix = [value * ease((len(mix) - 1 - index) / fade) for index, value in enumerate(mix)]
    scale = FULL_SCALE * 10 ** (sound.loudness / 20) / loudest_rms(as_heard(mix))
    return [round(value * scale) for value in mix]


def write(path: Path, samples: list[int]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the game's sounds as WAV files.")
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER, help="default: %(default)s")
    folder: Path = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, sound in SOUNDS.items():
        write(folder / f"{name}.wav", render(sound))


if __name__ == "__main__":
    main()
