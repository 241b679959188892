"""Have espeak-ng say the 64 squares and 12 pieces in English, and count what a speech model hears right.

    python -m tools.hear_squares [--model openai/whisper-small]

It needs espeak-ng, and `pip install chess scipy torch transformers` in an environment of its own.
"""

import argparse
import importlib
import re
import subprocess
import tempfile
from difflib import SequenceMatcher
from pathlib import Path
from random import Random
from typing import Any

import chess

from game import spoken
from game.i18n import translator

_MODEL_RATE = 16_000
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_DIGITS = dict(zip(_NUMBERS, chess.RANK_NAMES, strict=True))
_AT_ONCE = 16
"""As many as fit the thirty seconds that Whisper hears."""


def words_of(text: str) -> list[str]:
    """Without case and punctuation, and with numbers as digits."""
    return [_DIGITS.get(word, word) for word in re.findall(r"[a-z]+|\d+", text.lower())]


def missed(names: list[str], heard: str) -> list[str]:
    """The names whose two words were not written down in their turn. Another spelling is a miss."""
    blocks = SequenceMatcher(None, words_of(" ".join(names)), words_of(heard), False).get_matching_blocks()
    whole = {at for block in blocks for at in range(block.a, block.a + block.size - 1)}
    return [name for index, name in enumerate(names) if 2 * index not in whole]


def recording(text: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        subprocess.run(["espeak-ng", "-v", "en-us", "-w", str(path), text], check=True)
        rate, samples = importlib.import_module("scipy.io.wavfile").read(path)
    return importlib.import_module("scipy.signal").resample_poly(samples / 2**15, _MODEL_RATE, rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", default="openai/whisper-small")
    options, tr = parser.parse_args(), translator("en")
    transformers = importlib.import_module("transformers")
    processor = transformers.WhisperProcessor.from_pretrained(options.model)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(options.model)

    def transcribe(text: str) -> str:
        sound = processor(recording(text), sampling_rate=_MODEL_RATE, return_tensors="pt")
        tokens = model.generate(sound.input_features, language="en", task="transcribe", max_new_tokens=100)
        return str(processor.batch_decode(tokens, skip_special_tokens=True)[0])

    squares = [spoken.square(tr, at) for at in chess.SQUARES]
    for kind, ordered in (("squares", squares), ("pieces", list(spoken.piece_names(tr).values()))):
        # Shuffled, so that none can be guessed from the one before.
        names, misses = Random(0).sample(ordered, len(ordered)), []
        for first in range(0, len(names), _AT_ONCE):
            some = names[first : first + _AT_ONCE]
            heard = transcribe(said := ", ".join(some))
            print(f"said:  {said}\nheard: {heard.strip()}", flush=True)
            misses += missed(some, heard)
        print(f"{kind}: {len(names) - len(misses)} of {len(names)}; missed: {', '.join(misses)}", flush=True)


if __name__ == "__main__":
    main()
