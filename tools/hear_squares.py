"""Have espeak-ng say the 64 squares and 12 pieces in English, and count what a speech model hears right.

    python -m tools.hear_squares [--model openai/whisper-small] [--speed PERCENT] [--seed 0] [--phrases]

It needs espeak-ng, and `pip install chess scipy torch transformers` in an environment of its own.
"""

import argparse
import importlib
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import chess

from game import spoken
from game.i18n import Translator, translator
from game.logic.players.player import Settings
from game.system.speech import in_turn

_MODEL_RATE = 16_000
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_DIGITS = dict(zip(_NUMBERS + _ROMAN, chess.RANK_NAMES * 2, strict=True))
_NAMES_AT_ONCE, _PHRASES_AT_ONCE = 16, 11
"""As many as fit the thirty seconds that Whisper hears."""
_USUAL_WORDS_A_MINUTE = 170
"""What Speech Dispatcher asks of espeak-ng at the game's default speed."""


def words_of(text: str) -> list[str]:
    """Without case and punctuation, and with numbers as digits. Whisper at times writes Roman ones."""
    return [_DIGITS.get(word, word) for word in re.findall(r"[a-z]+|\d+", text.lower())]


def missed(names: list[str], heard: str) -> list[str]:
    """The names whose two words were not written down in their turn. Another spelling is a miss."""
    blocks = SequenceMatcher(None, words_of(" ".join(names)), words_of(heard), False).get_matching_blocks()
    whole = {at for block in blocks for at in range(block.a, block.a + block.size - 1)}
    return [name for index, name in enumerate(names) if 2 * index not in whole]


def recording(text: str, speed: int) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "said.wav")
        pace = str(_USUAL_WORDS_A_MINUTE * speed // 100)
        subprocess.run(["espeak-ng", "-v", "en-gb", "-s", pace, "-w", str(path), text], check=True)
        rate, samples = importlib.import_module("scipy.io.wavfile").read(path)
    if len(samples) > 30 * rate:
        raise SystemExit("At this speed a recording is longer than the 30 s that Whisper hears.")
    return importlib.import_module("scipy.signal").resample_poly(samples / 2**15, _MODEL_RATE, rate)


def _shuffled(things: Sequence[Any], seed: int) -> list[Any]:
    """So that none can be guessed from the one before."""
    return Random(seed).sample(things, len(things))


def _names(tr: Translator) -> dict[str, list[str]]:
    squares = [spoken.square(tr, at) for at in chess.SQUARES]
    return {"squares": squares, "pieces": list(spoken.piece_names(tr).values())}


def _lists(tr: Translator, seed: int) -> Iterator[tuple[str, list[str]]]:
    """Each text to be said, with the names in it."""
    for kind in _names(tr).values():
        names = _shuffled(kind, seed)
        for first in range(0, len(names), _NAMES_AT_ONCE):
            some = names[first : first + _NAMES_AT_ONCE]
            yield in_turn([", ".join(some)]), some


def _phrases(tr: Translator, seed: int) -> Iterator[tuple[str, list[str]]]:
    """Each piece comes five or six times, and is missed if it is missed once."""
    letters = _shuffled(list(islice(cycle(spoken.piece_names(tr)), 64)), seed)
    phrases = [
        spoken.standing(tr, *each) for each in zip(_shuffled(chess.SQUARES, seed), letters[::-1], strict=True)
    ]
    for first in range(0, len(phrases), _PHRASES_AT_ONCE):
        some = phrases[first : first + _PHRASES_AT_ONCE]
        yield in_turn(some), ", ".join(some).split(", ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--model", default="openai/whisper-small")
    parser.add_argument("--speed", type=int, default=Settings().speech_speed, help="in percent")
    parser.add_argument("--seed", type=int, default=0, help="for the order of the names")
    parser.add_argument("--phrases", action="store_true", help="as the cursor says them: square, then piece")
    options, tr = parser.parse_args(), translator("en")
    transformers = importlib.import_module("transformers")
    processor = transformers.WhisperProcessor.from_pretrained(options.model)
    model = transformers.WhisperForConditionalGeneration.from_pretrained(options.model)

    def transcribe(text: str) -> str:
        sound = processor(recording(text, options.speed), sampling_rate=_MODEL_RATE, return_tensors="pt")
        tokens = model.generate(sound.input_features, language="en", task="transcribe", max_new_tokens=100)
        return str(processor.batch_decode(tokens, skip_special_tokens=True)[0])

    misses: set[str] = set()
    for said, names in (_phrases if options.phrases else _lists)(tr, options.seed):
        heard = transcribe(said)
        print(f"said:  {said}\nheard: {heard.strip()}", flush=True)
        misses.update(missed(names, heard))
    for kind, names in _names(tr).items():
        wrong = [name for name in names if name in misses]
        print(f"{kind}: {len(names) - len(wrong)} of {len(names)}; missed: {', '.join(wrong)}")


if __name__ == "__main__":
    main()
