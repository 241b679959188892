"""The letters that each language gives to the pieces."""

from collections.abc import Iterable
from functools import lru_cache

from game.importing.pgn.words import WrittenMove

ENGLISH = "English"
# King, queen, rook, bishop, knight. Cyrillic and Greek letters that look Latin are written in Latin.
_LANGUAGES = {
    ENGLISH: "K Q R B N",
    "German, Scandinavian, Croatian, Slovene": "K D T L S",
    "French": "R D T F C",
    "Spanish, Italian, Catalan": "R D T A C",
    "Portuguese": "R D T B C",
    "Dutch": "K D T L P",
    "Polish": "K H W G S",
    "Czech, Slovak": "K D V S J",
    "Hungarian": "K V B F H",
    "Romanian": "R D T N C",
    "Russian": "Kp Ф Л C K",
    "Russian in Latin letters": "Kr F L S K",
    "Ukrainian": "Kp Ф T C K",
    "Bulgarian": "Ц Д T O K",
    "Serbian, Macedonian": "K Д T Л C",
    "Finnish, Afrikaans": "K D T L R",
    "Icelandic": "K D H B R",
    "Estonian": "K L V O R",
    "Latvian": "K D T L Z",
    "Lithuanian": "K V B R Ž",
    "Turkish": "Ş V K F A",
    "Greek": "P B Π A I",
    "Albanian": "M D T F K",
    "Basque": "E D G A Z",
    "Irish": "R B C E D",
    "Welsh": "T B C E M",
    "Indonesian": "R M B G K",
    "Vietnamese": "V H X T M",
    "Chinese": "王 后 车 象 马",
}
_SETS = {name: dict(zip(letters.split(), "KQRBN", strict=True)) for name, letters in _LANGUAGES.items()}
_SETS[ENGLISH] |= {"P": "", "Kt": "N"}

Letters = dict[str, str]
"""From a file's letter to the English one."""


def letter_sets(moves: Iterable[WrittenMove]) -> list[tuple[Letters, frozenset[str]]]:
    """The different readings of these moves' letters, each with its languages. English is always first."""
    return _sets_for(frozenset(letter for move in moves for letter in (move.piece, move.promotion) if letter))


@lru_cache(maxsize=256)
def _sets_for(used: frozenset[str]) -> list[tuple[Letters, frozenset[str]]]:
    known = {name: len(used & letters.keys()) for name, letters in _SETS.items()}
    # With a stranger among the letters, as from a typing error, the nearest sets are tried.
    most = max(known.values())
    enough = most if most == len(used) else most - 1
    readings: dict[tuple[tuple[str, str], ...], set[str]] = {}
    for name, letters in _SETS.items():
        if name == ENGLISH or known[name] >= enough:
            reading = tuple((letter, letters[letter]) for letter in sorted(used & letters.keys()))
            readings.setdefault(reading, set()).add(name)
    return [({"": "", **dict(reading)}, frozenset(names)) for reading, names in readings.items()]
